import assert from "node:assert/strict";
import { test } from "node:test";
import { testCases } from "../../www/api/index.js";
import { readColumn, readPanel } from "../../www/widget/modes/check/panel.js";
import { isUnreadable, readOutput } from "../../www/widget/modes/check/read-output.js";

const puzzle = { tokens: [5, 15, 25], power: 20 };
const NAMED = "tokens =\n[5,15,25]\npower =\n20";
const LINE = "tokens = [5,15,25], power = 20";
const BARE = "[5,15,25]\n20";

function reads(text, outputs, sure, language = null) {
  for (const pasted of [text, text.replaceAll("\n", "\r\n"), text.replaceAll("\n", "\n\n")])
    assert.deepEqual(
      { text, ...readPanel(pasted) },
      { text, kind: "result", puzzle, outputs, sure, language },
    );
}

for (const [name, text] of Object.entries({
  "LeetCode's Run": `Testcase\nTest Result\nWrong Answer\nRuntime: 0 ms\nCase 1\nCase 2\nInput\n${NAMED}\nOutput\n1\nExpected\n2\nContribute a testcase`,
  "LeetCode's Submit": `Wrong Answer\n9 / 147 testcases passed\nInput\nUse Testcase\n${NAMED}\nOutput\n1\nExpected\n2`,
  "LeetCode's Submit, with its button below": `Wrong Answer\nInput\n${NAMED}\nUse Testcase\nOutput\n1\nExpected\n2`,
  "the old Run": `Wrong Answer\nRuntime: 40 ms\nYour input\n${BARE}\nstdout\n7\nOutput\n1\nDiff\nExpected\n2`,
  "the old Submit": `Input: ${BARE}\nOutput: 1\nExpected: 2\nStdout: output: 9\nInput: [3], 4`,
  "leetcode.cn": `解答错误\n9 / 147 个通过的测试用例\n输入\n${NAMED}\n标准输出\n7\n输出\n1\n预期结果\n2`,
  Programmers:
    "테스트 1\n입력값 〉\t[5, 15, 25], 20\n기댓값 〉\t2\n실행 결과 〉\t실행한 결괏값 1이 기댓값 2과 다릅니다.\n출력 〉\t7",
  "Korean words": `입력: ${LINE}\n출력: 1\n예상 출력: 2`,
  "VS Code's Submit": `Wrong Answer\n9/147 cases passed (N/A)\nTestcase\n${BARE}\nAnswer\n1\nExpected Answer\n2`,
  "VS Code's Test": `Finished\nYour Input\n${BARE}\nOutput (4 ms)\n1\nExpected Answer\n2\nStdout\nAnswer\n8`,
  leetgo:
    " ✘ Wrong Answer\n\nPassed cases:  3/147\nLast case:     [5,15,25]↩ 20\nOutput:        1\nExpected:      2",
  "leetcode-cli":
    "  ✘ Wrong Answer\n  ✘ 3/147 cases passed (N/A)\n  ✘ Testcase: '[5,15,25]\\n20'\n  ✘ Answer: 1\n  ✘ Expected Answer: 2\n  ✘ Stdout: ''",
  "leetcode.nvim":
    "Wrong Answer | 3/147 testcases passed\nInput\n │ tokens =\n │ [5,15,25]\n │ power =\n │ 20\nOutput\n │ 1\nExpected\n │ 2",
  "prints that look like a panel": `Input\n${NAMED}\nStdout\nInput\n[1,2]\npower: 3\noutput: 9\nanswer 4\nIndexError\nOutput\n1\nExpected\n2`,
  "two kinds of output": `${LINE}\nYour output: 1\nExpected output: 2`,
  "the expected output first": `${LINE}\nExpected output: 2\nOutput: 1`,
  "one line": `Input: ${LINE} Output: 1 Expected: 2`,
  Markdown: `**Input:** ${LINE}\n**Output:** 1\n**Expected:** 2`,
  "a sentence": `${LINE}: expected 2 but got 1`,
  "a sentence with the puzzle last": `expected 2 but got 1 for ${LINE}`,
  JUnit: `${LINE}\nexpected: <2> but was: <1>`,
  Jest: `${LINE}\nExpected: 2\nReceived: 1`,
  "a released test program": "[9, 9] 4\nOutput: 1\nExpected: 2\ntokens = [5,15,25]\npower = 20",
}))
  test(`the learner's output is found in: ${name}`, () => reads(text, [1], true));

test("a number that may not be the learner's is never sure", () => {
  reads(`Example 1:\nInput: ${LINE}\nOutput: 2\nExplanation: Play 5 and 15.`, [2], false);
  reads(`Input\n${BARE}\nOutput\n1\nAnswer\n2`, [1, 2], false);
  reads(`Input\n${BARE}\nStdout\nOutput\n7\nOutput\n1\nExpected\n2`, [7, 1], false);
  reads(`Input: ${LINE}\nStdout: got 7\nOutput: 1\nExpected: 2`, [7, 1], false);
  reads(`${LINE}\nAssertionError: 1 != 2`, [1, 2], false);
  reads(`${LINE}\n  left: 1\n right: 2`, [1, 2], false);
  reads(`Input\n${BARE}\nOutput\nExpected\n2`, [], false);
  reads("[5,15,25], 20", [], false);
});

test("an ending without a number is read, and a trace tells the language", () => {
  const last = `\nLast Executed Input\nUse Testcase\n${NAMED}`;
  for (const limit of ["Time", "Memory", "Output"])
    reads(`${limit} Limit Exceeded${last}`, ["timeout"], true);
  reads(`Time Limit Exceeded | 3/147 testcases passed${last}`, ["timeout"], true);
  for (const value of ["None", "null", "undefined"])
    reads(`Input\n${NAMED}\nOutput\n${value}\nExpected\n2`, ["not-a-number"], true);
  for (const [language, trace] of Object.entries({
    python:
      "IndexError: pop from empty list\n    power += tokens[0]\nLine 7 in bagOfTokensScore (Solution.py)",
    java: "java.lang.ArrayIndexOutOfBoundsException: Index 3 out of bounds for length 3",
    cpp: "Line 1037: Char 9: runtime error: reference binding to null pointer (stl_vector.h)",
    javascript: "Line 4 in solution.js\nRangeError: Maximum call stack size exceeded",
    rust: "Line 6: Char 9: attempt to subtract with overflow (solution.rs)",
  }))
    reads(`Runtime Error\n${trace}${last}`, ["crash"], true, language);
  const none = "TypeError: None is not valid value for the expected return type integer";
  reads(`Runtime Error\n${none}${last}`, ["not-a-number"], true);
});

test("a panel with nothing to judge says why", () => {
  const message = "NameError: name 'SortedList' is not defined";
  assert.deepEqual(readPanel(`Runtime Error\n${message}\nInput\n${BARE}`), { kind: "set-up", message });
  assert.equal(readPanel("Accepted\n147 / 147 testcases passed\nRuntime\n3 ms").kind, "accepted");
  for (const failure of [
    "Time Limit Exceeded",
    "Wrong Answer Python3 N/A",
    "Runtime Error",
    "IndexError: x",
    "解答错误",
  ])
    for (const text of [`${failure}\nAccepted`, `Accepted\n${failure}`])
      assert.equal(readPanel(text).kind, "mixed", text);
  assert.equal(readPanel("Compile Error\nLine 3: error: ';' expected").kind, "compile-error");
  assert.deepEqual(readPanel("Output\n1\nExpected\n2"), { kind: "no-puzzle", error: null });
  assert.equal(readPanel("Wrong Answer\nInput\n[5,x]\n20\nOutput\n1\nExpected\n2").error.line, 3);
  for (const text of ["", "hello", "1\n2", "My solution is not getting accepted", "我的代码无法通过"])
    assert.equal(readPanel(text), null);
});

test("the eight cases give a column, and other cases give the first wrong one", () => {
  const { quick } = testCases();
  const input = quick.map(({ tokens, power }) => `[${tokens}]\n${power}`).join("\n");
  const outputs = [0, 1, 0, 2, 0, 3, 2, 1];
  const text = `Your input\n${input}\nOutput\n${outputs.join("\n")}\nExpected\n0`;
  assert.deepEqual(readPanel(text), { kind: "column", outputs });
  reads(`Your input\n[9]\n1\n${BARE}\nOutput\n0\n1\nExpected\n0\n2`, [1], true);
});

test("a column holds outputs and nothing else", () => {
  assert.deepEqual(readColumn("0\r\n\r\nNone\r\nRuntime Error\r\n"), [0, "not-a-number", "crash"]);
  assert.deepEqual(readColumn("0, -1 TLE"), [0, -1, "timeout"]);
  for (const text of ["", "1", "[1, 2]", "Output\n1\n2", "Runtime Error\nKeyError: 3"])
    assert.equal(readColumn(text), null, text);
});

test("a typed output is a number or an ending", () => {
  const typed = ["２", "−1", "2.0", "1.5", "hangs", "change"];
  assert.deepEqual(typed.map(readOutput), [2, -1, 2, "not-a-number", "timeout", null]);
  assert.deepEqual(["", "-", "x"].map(isUnreadable), [false, false, true]);
});
