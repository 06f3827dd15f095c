import { ABOUT_DATA, aboutMarks } from "./program.js";

// The solution runs in a second process, since Node cannot catch running out of memory. An argument tells the
// two apart: `process.send` cannot, since `node --watch` sets it too.
/** @type {import("./program.js").Program} */
export const javascript = {
  file: "check.cjs",
  commands: ["node check.cjs"],
  comment: "//",
  // Node cannot run a function with TypeScript's types.
  signature:
    /\bfunction\s+bagOfTokensScore\s*\((?!\w+:)|\bbagOfTokensScore\s*=\s*(function\b|\([^()]*\)\s*(:\s*\w+\s*)?=>)/,
  released: /^if \(process\.send\) \{/,
  adapt: (solution) => solution.replace(/^export (default )?(?=function|const|let|var)/gm, ""),
  above: `// A second process runs your code, so that a crash cannot end this one.
if (process.argv[2] !== "--child") return checkAllCases();`,
  below: (data) => String.raw`checkChild();

function checkAllCases() {
  const cases = checkCases();
  const child = require("child_process").spawnSync(
    process.execPath,
    [__filename, "--child"],
    { stdio: ["ignore", "ignore", "pipe", "pipe"], maxBuffer: Infinity },
  );
  const lines = String(child.output?.[3] ?? "").split("\n").slice(0, -1);
  const messages = lines.map((line) => JSON.parse(line));
  const errors = String(child.stderr ?? child.error).slice(0, 2000);
  process.exitCode = 1;
  if (!messages.shift()) {
    console.log(errors);
    const reason = errors.match(/^\w*Error\b.*/m)?.[0];
    return checkGiveUp(reason ?? "your code ended before the first case");
  }
  // If the messages end too early, the process has crashed.
  messages.push(["print", "\n" + errors], ["stopped", "crash"]);

  const marks = [];
  let prints = "";
  let failure = "";
  for (const [kind, text] of messages) {
    if (kind === "set-up") return checkGiveUp(text);
    if (kind === "print") {
      prints += text;
      continue;
    }
    const [tokens, power, score] = cases[marks.length];
    const mark = checkMark(text, score);
    marks.push(mark);
    if (mark !== "." && !failure) {
      failure = prints + "\nOutput: " + text + "\nExpected: " + score;
      failure += "\ntokens = [" + tokens + "]\npower = " + power + "\n";
    }
    prints = "";
    if (kind === "stopped" || marks.length === cases.length) break;
  }

  if (!failure) {
    process.exitCode = 0;
    return console.log("All " + cases.length + " cases passed. (JavaScript)");
  }
  console.log(failure + "\nResults for the page (JavaScript):");
  for (let start = 0; start < marks.length; start += 50) {
    console.log(marks.slice(start, start + 50).join(""));
  }
  console.log("End of " + marks.length + " results.");
}

function checkGiveUp(reason) {
  console.log("Set-up problem (JavaScript): " + reason);
  console.log("Your solution was not judged.");
}

${aboutMarks("//")}
function checkMark(output, score) {
  if (output === "crash") return "!";
  if (output === "timeout") return "~";
  if (!/^-?\d{1,15}$/.test(output)) return "?";
  const off = output - score;
  if (off === 0) return ".";
  if (Math.abs(off) > 26) return "(" + output + ")";
  return String.fromCharCode(off < 0 ? 96 - off : 64 + off);
}

// This is the second process.
function checkChild() {
  const fs = require("fs");
  const vm = require("vm");
  const send = (...message) => fs.writeSync(3, JSON.stringify(message) + "\n");
  const context = vm.createContext();
  const options = { timeout: 2000, displayErrors: false };
  let room = 0;
  process.stdout.write = process.stderr.write = (data) => {
    const text = String(data);
    const more = text.length >= room ? "\n(and more)\n" : "";
    if (room > 0) send("print", text.slice(0, room) + more);
    room -= text.length;
    return true;
  };

  send("ready");
  for (const [tokens, power] of checkCases()) {
    room = 2000;
    context.run = () => bagOfTokensScore(tokens, power);
    try {
      const output = vm.runInContext("run()", context, options);
      const text = require("util").inspect(output === 0 ? 0 : output);
      send("done", text.replace(/\s+/g, " ").slice(0, 40));
    } catch (error) {
      if (error?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT") {
        send("stopped", "timeout");
        break;
      }
      if (/is not defined|Cannot find module/.test(error?.message)) {
        send("set-up", error.message.split("\n")[0]);
        break;
      }
      const text = String(error?.stack ?? error);
      send("print", "\n" + text.split(/\n +at context\.run/)[0] + "\n");
      send("done", "crash");
    }
  }
  process.exit();
}

// ${ABOUT_DATA}
function checkCases() {
  const text = ${"`"}
${data.join("\n")}
${"`"};
  return text.split(";").slice(0, -1).map((one) => {
    const [tokens, power, score] = one.split(":");
    return [JSON.parse("[" + tokens + "]"), Number(power), Number(score)];
  });
}
`,
};
