import assert from "node:assert/strict";
import { test } from "node:test";
import { readRun } from "../../www/widget/modes/check/programs/read-run.js";

const CASES = [[], [1], [1, 2], [1, 2, 3]].map((tokens) => ({ tokens, power: 9, score: tokens.length }));
const PUZZLE = "Output: None\nExpected: 2\ntokens = [1,2]\npower = 9\n";
const RUN = `${PUZZLE}\nResults for the page (C++):\n..?(-40)\nEnd of 4 results.\n`;
const read = (text) => readRun(text, CASES);

test("the last run is read, whatever a terminal adds", () => {
  for (const text of [
    `All 4 cases passed. (Java)\n[1, 2] debug\n${RUN}me@home:~$ `,
    RUN.replaceAll("\n", "  \r\n"),
    RUN.replace("(-4", "(-4\n"),
    RUN.replace(/.+/g, "\x1b[32m$&\x1b[0m"),
    RUN.slice(0, -22) + RUN,
  ]) {
    assert.deepEqual(read(text), { kind: "run", language: "cpp", outputs: [0, 1, "not-a-number", -40] });
  }
});

test("the last event wins, and a run after a compiler's error is marked so", () => {
  const passed = "All 4 cases passed. (C++)\n";
  for (const [event, kind] of [
    ["check.cpp:50:3: error: expected ';' before '}' token", "compile-error"],
    ["check.cpp:1:10: fatal error: 'util.h' file not found", "compile-error"],
    ["C:\\My Code\\Solution.java:20: error: cannot find symbol", "compile-error"],
    ["error: file not found: Solution.java", "compile-error"],
    ["Line 9: error: missing return statement", "compile-error"],
    ["error[E0425]: cannot find value `x` in this scope", "compile-error"],
    ["IndentationError: unexpected indent", "compile-error"],
    ["SyntaxError: Missing parentheses in call to 'print'. Did you mean print(...)?", "python-2"],
    ["AddressSanitizer:DEADLYSIGNAL\n".repeat(9), "sanitizer"],
    [
      "/usr/bin/ld: cannot find -lasan: No such file\ncollect2: error: ld returned 1 exit status",
      "sanitizer",
    ],
  ])
    assert.deepEqual([read(passed + event).kind, read(`${event}\n${passed}`).kind], [kind, "run"], event);
  assert.equal(
    read(`Solution.java:20: error: ';' expected\n1 error\n$ java Check\n${passed}`).afterError,
    true,
  );
});

test("marks that are cut short or damaged are not used", () => {
  for (const text of [
    RUN.slice(0, -22),
    RUN.slice(-22),
    RUN.replace("..", "."),
    RUN.replace("?", "#"),
    "All 4 cases passed. (C++ #1x\n9k)",
  ]) {
    assert.equal(read(text).kind, "cut");
  }
});

test("only a language that compiles can run an old program after an error", () => {
  assert.deepEqual(read("SyntaxError: invalid syntax\nAll 4 cases passed. (Python #1x9k)"), {
    kind: "run",
    language: "python",
    fingerprint: "1x9k",
    outputs: [0, 1, 2, 3],
  });
});

test("a failure without its marks is not hidden by a pass above it", () => {
  assert.equal(read(`All 4 cases passed. (C++)\n${PUZZLE}`), null);
});

test("a recursion may only be too deep if it is the first failure, on a case of the largest size", () => {
  const isTooDeep = (marks) =>
    "tooDeep" in read(`Results for the page (Python):\n${marks}\nEnd of ${marks.length} results.`);
  assert.deepEqual(["...^", "..^", ".a.^", "...!"].map(isTooDeep), [true, false, false, false]);
});
