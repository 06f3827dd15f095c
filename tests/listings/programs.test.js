import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { testCases } from "bag-of-tokens";
import { LISTINGS } from "../../www/widget/parts/listings/index.js";
import { readingOf } from "../../www/widget/modes/check/reading.js";
import { languageOf, testProgram } from "../../www/widget/modes/check/programs/index.js";
import { readRun } from "../../www/widget/modes/check/programs/read-run.js";
import { fingerprintOf } from "../../www/widget/modes/check/programs/solution.js";
import { FAULTS } from "./faults.js";
import { runProgram, runSolution } from "./learner.js";
import { missing } from "./toolchains.js";

const { full } = testCases();

/** The faults strike at power 13, so the second case is the first to fail. */
const CASES = [
  { tokens: [], power: 0, score: 0 },
  { tokens: [30, 10, 20], power: 13, score: 1 },
  { tokens: [5], power: 13, score: 1 },
  { tokens: [5, 6], power: 11, score: 2 },
];

/** A solution that needs what LeetCode does not give, or that does not compile. */
const UNDEFINED = {
  python: ["SortedList()", "set-up"],
  javascript: ["_.sortBy(tokens);", "set-up"],
  java: ["new Missing();", "compile-error"],
  cpp: ["missing();", "compile-error"],
  rust: ["missing();", "compile-error"],
};

for (const [code, { name, lines, source }] of Object.entries(LISTINGS)) {
  const { top, when, wrong, hangs, crashes } = FAULTS[code];

  /** The fault comes after the sort, so the solution has already changed the tokens. */
  const runWith = (fault, more = "") => {
    const body = lines.flatMap(({ text, tag }) => (tag === "sort" ? [text, when(fault)] : text));
    return runSolution(code, [more, top, ...body].join("\n"), CASES);
  };

  function assertReports({ status, stdout, stderr }, ...outputs) {
    assert.deepEqual(readRun(stdout, CASES)?.outputs.slice(0, outputs.length), outputs, stdout + stderr);
    assert.ok(
      stdout.includes(`Output: ${outputs[1]}\nExpected: 1\ntokens = [30,10,20]\npower = 13\n`),
      stdout,
    );
    assert.equal(status, 1);
  }

  test(`${name} is known by its signature, and a pasted program is not put inside another`, () => {
    const program = testProgram(code, CASES, source);
    assert.deepEqual([languageOf(source), languageOf(program)], [code, code]);
    const again = testProgram(code, CASES, `\`\`\`\r\n${program.replaceAll("\n", "\r\n")}\`\`\``);
    assert.equal(again.split("Each case is").length, 2);
    assert.ok(again.includes(source));
  });

  describe(`the ${name} test program`, { skip: missing(code), concurrency: 2 }, () => {
    test("passes the listing on every case, and prints one line", async () => {
      const ran = await runSolution(code, source);
      assert.deepEqual(ran, {
        status: 0,
        stdout: `All ${full.length} cases passed. (${name} #${fingerprintOf(source)})\n`,
        stderr: "",
      });
      assert.deepEqual(readingOf(ran.stdout), {
        kind: "run",
        language: code,
        fingerprint: fingerprintOf(source),
        outputs: full.map(({ score }) => score),
      });
    });

    test("goes on after a wrong number, and shows the prints of one case", async () => {
      const ran = await runWith(wrong);
      assertReports(ran, 0, -7, -7, 2);
      assert.equal(ran.stdout.match(/debug/g).length, 1);
    });

    test("stops at an endless loop", async () => {
      assertReports(await runWith(hangs), 0, "timeout", null, null);
    });

    for (const [at, [kind, fault]] of Object.entries(crashes).entries()) {
      test(`reports ${kind}${at ? "" : ", with the prints before it, and goes on"}`, async () => {
        const ran = await runWith(wrong.replace("print!", "println!").replace(/return -7;?/, fault));
        assertReports(ran, 0, "crash", ...(at ? [] : ["crash", 2]));
        assert.match(ran.stdout, /debug/);
      });
    }

    test("names a value that survives between calls, and blames no puzzle", async () => {
      const { status, stdout, stderr } = await runWith(...FAULTS[code].survives);
      assert.deepEqual([status, readRun(stdout, CASES)?.kind], [1, "survives"], stdout + stderr);
    });

    for (const [kind, line] of Object.entries(FAULTS[code].outside ?? {}))
      test(`gives up on a line outside the function that ${kind}`, async () => {
        const { status, stdout, stderr } = await runSolution(code, `${source}\n${line}`, CASES);
        assert.deepEqual([status, readRun(stderr + stdout, CASES)?.kind], [1, "outside"], stdout + stderr);
      });

    test("blames no puzzle for a name that is not defined", async () => {
      const [fault, kind] = UNDEFINED[code];
      const { status, stdout, stderr } = await runWith(fault);
      assert.deepEqual([status, readingOf(stdout + stderr).kind], [1, kind], stdout + stderr);
    });
  });
}

test("Python has LeetCode's deep recursion and its names", { skip: missing("python") }, async () => {
  const top = "def down(n): return n and down(n - 1)\ndown_again = lambda: down(10000)\n";
  const names =
    "down_again(), sys.maxsize, operator.add, copy.copy, random.random, re.sub, string.digits, statistics.mean";
  const solution = top + LISTINGS.python.source.replace("tokens.sort()", `tokens.sort(); ${names}`);
  assert.equal((await runSolution("python", solution, CASES)).status, 0);
});

test("a run is read through wrapping and colours, the last of two counts, and a cut one is refused", () => {
  const run = (marks) => `debug\r\nResults for the page (Rust):\r\n${marks}\r\nEnd of 4 results.\r\n$ `;
  assert.deepEqual(
    readRun(run("!!!!") + "\n" + run("\x1b[31m.a\r\n(99)B\x1b[0m"), CASES).outputs,
    [0, 0, 99, 4],
  );
  for (const text of [run(".a"), run("....").slice(0, 40), run("....").slice(35)])
    assert.equal(readRun(text, CASES).kind, "cut", text);
});

test(
  "in Python, an endless recursion ends the run, and any print is safe",
  { skip: missing("python") },
  async () => {
    const source =
      'def bagOfTokensScore(bag, power):\n  print("파워")\n  return bagOfTokensScore(bag, power)';
    const { stdout, stderr } = await runProgram(
      testProgram("python", CASES, source),
      "PYTHONIOENCODING=cp1252 python3 check.py",
    );
    assert.deepEqual(readRun(stdout, CASES)?.outputs, ["crash", null, null, null], stderr);
  },
);

test(
  "in Python, a recursion that fails only on the largest case may be too deep",
  { skip: missing("python") },
  async () => {
    const cases = [[1], [1, 2]].map((tokens) => ({ tokens, power: 9, score: 1 }));
    const source =
      "def bagOfTokensScore(bag, power):\n  return 1 if len(bag) < 2 else bagOfTokensScore(bag, power)";
    assert.equal(readRun((await runSolution("python", source, cases)).stdout, cases).tooDeep, true);
  },
);

test("in C++, a function with no return does not compile", { skip: missing("cpp") }, async () => {
  const { stderr } = await runSolution("cpp", LISTINGS.cpp.source.replace("return best;", ""), CASES);
  assert.equal(readingOf(stderr).kind, "compile-error");
});
