// A second process runs your code, so that a crash cannot end this one.
if (process.argv[2] !== "--child") return checkAllCases();

checkChild(checkLoad.call(exports));

// Your names stay inside this function, so they cannot hide any that the test uses.
// prettier-ignore
function checkLoad() {
// Paste your solution here, unchanged.

// The rest of this file tests your solution.
return function () { return bagOfTokensScore(...arguments); };
}

async function checkAllCases() {
  const cases = checkCases();
  const results = await checkRun(0, cases.length);
  const marks = results.map(({ output }, at) => checkMark(output, cases[at].score));
  const failed = marks.findIndex((mark) => mark !== ".");
  if (failed < 0) return console.log(`All ${cases.length} cases passed. (JavaScript)`);

  process.exitCode = 1;
  const [{ tokens, power, score }, { output, prints }] = [cases[failed], results[failed]];
  const puzzle = `tokens = [${tokens}]\npower = ${power}`;
  if (output !== "timeout" && (await checkRun(failed, failed + 1))[0].output === `${score}`) {
    console.log("A value survives from one call to the next. (JavaScript)");
    return console.log(`${puzzle}\nAlone: ${score}. After other cases: ${output}.`);
  }
  console.log(`${prints}\nOutput: ${output}\nExpected: ${score}\n${puzzle}\n`);
  console.log("Results for the page (JavaScript):");
  for (let start = 0; start < marks.length; start += 50) {
    console.log(marks.slice(start, start + 50).join(""));
  }
  console.log(`End of ${marks.length} results.`);
}

// Runs some cases in one new process. Each gets two seconds, and lines outside your function get four.
async function checkRun(from, to) {
  const stdio = ["ignore", "ignore", "pipe", "pipe"];
  const child = require("child_process").spawn(process.execPath, [__filename, "--child", from, to], {
    stdio,
  });
  const closed = require("events").once(child, "close");
  const stopAfter = (wait) => setTimeout(() => child.kill("SIGKILL"), wait);
  const results = [];
  let [timer, isReady, prints, errors] = [stopAfter(4000), false, "", ""];
  child.stderr.on("data", (data) => (errors = (errors + data).slice(0, 2000)));
  for await (const line of require("readline").createInterface({ input: child.stdio[3] })) {
    const [kind, text] = JSON.parse(line);
    if (kind === "set-up") checkGiveUp(text);
    if (kind === "print") {
      prints += text;
      continue;
    }
    if (kind === "done") results.push({ output: text, prints });
    clearTimeout(timer);
    [timer, isReady, prints] = [stopAfter(2000), true, ""];
  }
  await closed;
  clearTimeout(timer);
  if (!isReady) checkGiveUp("a line outside the function failed or did not end", errors);
  if (results.length < to - from) {
    results.push({ output: child.killed ? "timeout" : "crash", prints: `${prints}\n${errors}` });
  }
  return results;
}

function checkGiveUp(reason, errors = "") {
  console.log(`${errors}\nSet-up problem (JavaScript): ${reason}\nYour solution was not judged.`);
  process.exit(1);
}

// One mark for the page: . is right, a is 1 too low, B is 2 too high.
function checkMark(output, score) {
  if (output === "crash") return "!";
  if (output === "timeout") return "~";
  if (!/^-?\d{1,15}$/.test(output)) return "?";
  const off = output - score;
  if (off === 0) return ".";
  if (Math.abs(off) > 26) return `(${output})`;
  return String.fromCharCode(off < 0 ? 96 - off : 64 + off);
}

// This is the second process.
function checkChild(solution) {
  const send = (...message) => require("fs").writeSync(3, JSON.stringify(message) + "\n");
  let room = 0;
  process.stdout.write = process.stderr.write = (data) => {
    const text = String(data);
    const more = text.length >= room ? "\n(and more)\n" : "";
    if (room > 0) send("print", text.slice(0, room) + more);
    room -= text.length;
    return true;
  };

  send("ready");
  for (const { tokens, power } of checkCases().slice(...process.argv.slice(3))) {
    room = 2000;
    try {
      const output = solution(tokens, power);
      const text = require("util").inspect(output === 0 ? 0 : output);
      send("done", text.replace(/\s+/g, " ").slice(0, 40));
    } catch (error) {
      if (/is not defined|Cannot find module/.test(error?.message)) {
        send("set-up", error.message.split("\n")[0]);
        break;
      }
      send("print", `\n${String(error?.stack ?? error).split(/\n.*\n +at checkChild/)[0]}\n`);
      send("done", "crash");
    }
  }
  process.exit();
}

// Each case is tokens:power:score. The smallest come first.
function checkCases() {
  const text = `
1,2:3:2;
`;
  return Array.from(text.matchAll(/([^;]*):(\d+):(\d+);/g), ([, tokens, power, score]) => ({
    tokens: JSON.parse(`[${tokens}]`),
    power: Number(power),
    score: Number(score),
  }));
}
