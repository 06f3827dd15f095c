import assert from "node:assert/strict";
import { test } from "node:test";
import { testCases } from "../../www/api/index.js";
import { LISTINGS } from "../../www/widget/parts/listings/index.js";
import {
  changeCode,
  endTry,
  pasteOutputs,
  pasteReport,
  replaceReport,
  typeOutput,
  typeReport,
  undoReport,
  watch,
} from "../../www/widget/modes/check/actions.js";
import { fingerprintOf } from "../../www/widget/modes/check/programs/solution.js";
import { readingOf } from "../../www/widget/modes/check/reading.js";
import { trialsOn, verdictOf } from "../../www/widget/modes/check/trials.js";
import { fragmentOf, valuesOf } from "../../www/page/address.js";
import { user } from "../support/session.js";

const { quick, full } = testCases();

const panel = ({ tokens, power }, output) =>
  `Wrong Answer\nInput\ntokens =\n[${tokens}]\npower =\n${power}\nOutput\n${output}\nExpected\n1`;

/** The last lines of a test program. */
const ran = (marks) => `Results for the page (Python):\n${marks}\nEnd of ${marks.length} results.\n`;
const passed = (source) => `All ${full.length} cases passed. (Python #${fingerprintOf(source)})`;

function learner(settings) {
  const me = user({ mode: "mistakes", ...settings });
  const state = () => me.session.states.mistakes;
  const found = () => state().evidence.finding(me.session.chosenCode);
  const code = (source) => changeCode(me.session, state(), source);
  const typeInBox = (text) => typeReport(me.session, state(), text);
  return {
    ...me,
    state,
    found,
    code,
    typeInBox,
    box: (text) => pasteReport(me.session, state(), text),
    clear: () => replaceReport(me.session, state(), ""),
    enterOutput: (puzzle, text) => typeOutput(me.session, state(), puzzle, text),
    undoInBox: (way = "back") => undoReport(me.session, state(), way),
    outputs: () => state().evidence.observations.map(({ output }) => output),
    suspects: () => found().suspects.map(({ name }) => name),
  };
}

test("a mistake's outputs on the eight name it", () => {
  for (const [at, { name }] of trialsOn(quick[0]).entries()) {
    const me = learner();
    const outcomes = quick.map((puzzle) => trialsOn(puzzle)[at].outcome);
    me.box(
      outcomes.map((outcome) => ({ overrun: "crash", endless: "timeout" })[outcome] ?? outcome).join("\n"),
    );
    // It takes seventeen tokens to show the comparator.
    if (name === "comparator") assert.deepEqual([me.found().run, me.found().smallest], [8, null]);
    else assert.ok(me.suspects().includes(name), `${name}: ${me.suspects()}`);
  }
});

test("code chooses its language, outlasts the next paste, and stays out of the link", () => {
  for (const [code, { source }] of Object.entries(LISTINGS)) {
    const me = learner();
    me.code(source);
    assert.deepEqual([me.session.code, me.found().run], [code, 0]);
    me.box(`All ${full.length} cases passed.`);
    assert.deepEqual([me.state().evidence.source, me.found().run, me.suspects()], [source, full.length, []]);
    assert.doesNotMatch(fragmentOf(valuesOf(me.session)), /left/);
  }
});

test("code is never read as an output", () => {
  for (const comment of [
    "# fixed the IndentationError",
    `# ${passed("")}`,
    "# Compile Error",
    "# Code",
    "Code\nPython3",
  ])
    assert.equal(readingOf(`${comment}\n${LISTINGS.python.source}`).kind, "code");
});

test("a panel that goes on with its Code section is read as that panel", () => {
  const accepted = "Accepted\n147 / 147 testcases passed\nRuntime\n3\nms\nBeats\n71.25%\nMemory\n17.80\nMB";
  for (const heading of ["Code\nPython3", "Code | C++", "CodeJava", "Code"])
    for (const text of [panel({ tokens: [7], power: 7 }, 0), accepted]) {
      const reading = readingOf(`${text}\n${heading}\n${LISTINGS.python.source}`);
      assert.deepEqual(reading, readingOf(text));
      assert.equal(reading.kind, text === accepted ? "accepted" : "result");
    }
});

test("a run says which code it tested, whatever came first", () => {
  const [me, right, wrong] = [
    learner(),
    LISTINGS.python.source,
    "def bagOfTokensScore(bag, power): return 0",
  ];
  const doubtWith = (source) => (me.code(source), me.state().evidence.doubt);
  me.code(wrong);
  me.box(passed(right));
  assert.deepEqual([wrong, right, `${right}\n\n`, ""].map(doubtWith), ["otherCode", null, null, null]);
  me.box(`All ${full.length} cases passed. (Python)`);
  assert.deepEqual([doubtWith(wrong), me.found().run], [null, full.length]);
});

test("the box for what happened never changes the code, and typing there moves nothing", () => {
  for (const trace of [
    "#1 0x55 in Solution::bagOfTokensScore(std::vector<int>&, int)",
    "at bagOfTokensScore (file:///home/me/solution.js:3:9)",
    "at bagOfTokensScore (C:\\me\\solution.js:3:9)",
  ])
    for (const source of ["", LISTINGS.cpp.source]) {
      const me = learner();
      me.code(source);
      me.box(`Runtime Error\n${trace}\nInput\n[5]\n9`);
      assert.deepEqual([me.state().evidence.source, me.found().symptom], [source, "crash"], trace);
    }
  const me = learner();
  me.typeInBox("my function bagOfTokensScore fails");
  assert.equal(me.state().evidence.source, "");
  me.code(LISTINGS.cpp.source);
  me.box(LISTINGS.java.source);
  assert.deepEqual(
    [me.state().evidence.source, me.state().evidence.reading.kind],
    [LISTINGS.cpp.source, "code"],
  );
});

test("a failed test in both boxes gives a finding, also after a reload", () => {
  const [me, text] = [learner(), panel({ tokens: [7], power: 7 }, 0)];
  me.code(text);
  me.box(text);
  assert.equal(me.reloaded().session.states.mistakes.evidence.observations.length, 1);
});

test("the learner's choice of a language outlasts an edit of the code", () => {
  const me = learner();
  me.code(LISTINGS.java.source);
  me.session.act(() => me.session.set("code", "cpp"));
  me.code(`${LISTINGS.java.source}\n`);
  assert.equal(me.session.code, "cpp");
});

test("a change of the code marks the outputs as earlier, until a paste takes their place", () => {
  const me = learner();
  const seen = ({ session }) => {
    const { doubt, observations } = session.states.mistakes.evidence;
    return [doubt === "earlier", observations.map(({ output }) => output)];
  };
  me.box(panel({ tokens: [7], power: 7 }, 5));
  me.code(LISTINGS.python.source);
  assert.deepEqual(seen(me), [false, [5]]);
  me.code("# mended");
  assert.deepEqual(seen(me.reloaded()), [true, [5]]);
  me.code(LISTINGS.python.source);
  assert.deepEqual(seen(me), [false, [5]]);
  me.code("# mended");
  me.enterOutput({ tokens: [8], power: 9 }, "1");
  me.typeInBox(`${me.state().evidence.saved.text}\n`);
  assert.deepEqual(seen(me), [true, [1, 5]]);
  me.box(panel({ tokens: [7], power: 7 }, 0));
  assert.deepEqual(seen(me), [false, [0]]);
});

test("outputs that are all typed again are no longer from earlier code", () => {
  const me = learner();
  me.code(LISTINGS.python.source);
  for (const puzzle of quick) me.enterOutput(puzzle, "1");
  me.code("# mended");
  const doubts = quick.map((puzzle) => (me.enterOutput(puzzle, "0"), me.state().evidence.doubt));
  assert.deepEqual(doubts, [...new Array(7).fill("earlier"), null]);
});

test("a panel gives the same result in the tokens field, with its language", () => {
  for (const text of [
    "Runtime Error\njava.lang.ArrayIndexOutOfBoundsException: Index 1\nLast Executed Input\ntokens =\n[10]\npower =\n20",
    "Wrong Answer\nLast case: [10,20]↩ 30\nOutput: 1\nExpected: 2",
    "Input\ntokens =\n[10,20]\npower =\n30\nStdout\npower: 20\nOutput\n1\nExpected\n2",
  ]) {
    const [boxed, pasted] = [learner(), learner()];
    boxed.box(text);
    pasted.paste(text);
    assert.equal(boxed.found().failed, 1);
    assert.deepEqual([pasted.found(), pasted.session.summary], [boxed.found(), boxed.session.summary]);
  }
});

test("a mistake of one language is not named for another", () => {
  const failed = panel({ tokens: [20, 100], power: 20 }, 0);
  const named = (settings, source) => {
    const me = learner(settings);
    me.code(source ?? "");
    me.box(failed);
    me.enterOutput({ tokens: [20, 10], power: 10 }, "1");
    return me.suspects().includes("text-sort");
  };
  assert.deepEqual(
    [named({ code: "javascript" }), named({ code: "python" }), named({}, LISTINGS.java.source)],
    [true, false, false],
  );
});

test("a correction by hand changes one of the eight outputs, whatever else is typed", () => {
  const me = learner();
  me.code(LISTINGS.python.source);
  me.box("1\n".repeat(8));
  me.code(`${LISTINGS.python.source} `);
  me.enterOutput(quick[0], "0");
  me.typeInBox("1\n".repeat(8) + "\n");
  assert.deepEqual(quick.map((puzzle) => me.state().evidence.entryOn(puzzle)).join(""), "01111111");
  assert.equal(me.outputs().join(""), "01111111");
});

test("any paste can be undone whole, with the typed outputs, their mark and the puzzle, but never the code", () => {
  for (const slip of [
    "oops",
    LISTINGS.java.source,
    "[100,200]\n150",
    panel({ tokens: [7], power: 7 }, 0),
    "",
  ]) {
    const me = learner({ tokens: [4, 5], power: 6 });
    me.code(LISTINGS.java.source);
    for (const puzzle of quick) me.enterOutput(puzzle, "1");
    slip ? me.box(slip) : me.clear();
    const after = [me.outputs(), me.fields()];
    me.code("// mended");
    me.undoInBox();
    const { doubt, source, saved } = me.state().evidence;
    assert.deepEqual(
      [me.outputs().join(""), saved.text, doubt, source, me.fields(), me.state().open.outputs],
      ["11111111", "", "earlier", "// mended", ["4, 5", "6"], true],
    );
    me.undoInBox("forward");
    assert.deepEqual([me.outputs(), me.fields()], after);
  }
});

test("a replay ends with its finding", () => {
  for (const change of [
    (me) => me.clear(),
    (me) => me.enterOutput(quick[0], "0"),
    (me) => pasteOutputs(me.session, me.state(), quick, [0, 1]),
    (me) => me.undoInBox(),
  ]) {
    const me = learner();
    me.enterOutput(quick[0], "1");
    watch(me.session, "no-pay", { tokens: [10, 10], power: 10 });
    me.undoInBox("forward");
    assert.equal(me.state().replay.name, "no-pay");
    change(me);
    assert.equal(me.state().replay, null);
  }
});

test("a typed output clears a run, in one step of Undo", () => {
  for (const enter of [
    (me) => me.enterOutput(full[6], "0"),
    (me) => pasteOutputs(me.session, me.state(), [full[6]], [0]),
  ]) {
    const me = learner();
    me.box(ran("......~"));
    me.enterOutput(quick[0], " ");
    assert.equal(me.found().run, 7);
    enter(me);
    assert.deepEqual([me.state().evidence.saved.text, me.outputs()], ["", [0]]);
    me.undoInBox();
    assert.deepEqual([me.found().run, me.found().symptom], [7, "timeout"]);
  }
});

test("a panel and eight typed outputs give one finding, from all nine", () => {
  const me = learner();
  me.box(panel({ tokens: [7], power: 7 }, 0));
  for (const puzzle of quick) me.enterOutput(puzzle, `${puzzle.score}`);
  assert.deepEqual([me.found().run, me.found().failed, me.found().smallest.tokens], [9, 1, [7]]);
});

test("a text that is no result ends the last text's finding, and leaves the typed outputs and box 1", () => {
  for (const text of [
    LISTINGS.python.source,
    `${LISTINGS.python.source}\n${panel({ tokens: [8], power: 8 }, 0)}`,
    "why does it fail?",
    "I got 3, and what is the answer",
    "[100,200]\n150",
    "Time Limit Exceeded\nAccepted",
  ]) {
    const me = learner();
    me.box(panel({ tokens: [7], power: 7 }, 5));
    for (const puzzle of quick) me.enterOutput(puzzle, "1");
    me.box(text);
    const { saved, source } = me.state().evidence;
    assert.deepEqual([me.outputs().join(""), saved.text, source], ["11111111", text, ""]);
    me.undoInBox();
    assert.equal(me.outputs().join(""), "111111115");
  }
});

test("the mark for earlier outputs ends with the last of them, and outlasts a correction", () => {
  const me = learner();
  const doubtAfter = (...texts) => (texts.forEach((text) => me.typeInBox(text)), me.state().evidence.doubt);
  me.code(LISTINGS.python.source);
  me.box("1\n".repeat(8));
  me.code("# mended");
  assert.equal(doubtAfter("1\n".repeat(7), `${"1\n".repeat(7)}2`), "earlier");
  assert.equal(doubtAfter("", "0\n".repeat(8)), null);
  me.code("# mended again");
  assert.equal(doubtAfter("0", "0\n".repeat(8)), null);
});

test("my puzzle comes back after replays of mistakes on their own puzzles", () => {
  for (const start of [
    () => {},
    (me) => me.enter("4, 5", "6"),
    (me) => me.box(panel({ tokens: [7], power: 7 }, 0)),
  ]) {
    const me = learner();
    start(me);
    const mine = me.fields();
    watch(me.session, "no-pay", { tokens: [10, 10], power: 10 });
    watch(me.session, "endless", { tokens: [10, 20], power: 10 });
    me.state().tryText("power", "0");
    endTry(me.session, me.state());
    assert.deepEqual([me.fields(), me.state().tried], [mine, {}]);
  }
});

test("a command that failed is not read as a puzzle, and ends the last run", () => {
  for (const text of [
    "bash: javac: command not found",
    "python3: can't open file '/home/me/check.py': [Errno 2] No such file or directory",
    "Error: Could not find or load main class Check\nCaused by: java.lang.ClassNotFoundException: Check",
  ]) {
    const me = learner();
    me.box(`All ${full.length} cases passed.`);
    me.box(text);
    assert.deepEqual([me.state().evidence.reading.kind, me.outputs()], ["unknown", []], text);
  }
});

test("a paste ends all earlier outputs, in its box or in the tokens field", () => {
  const me = learner();
  const { outputs } = me;
  for (const paste of [me.box, me.paste]) {
    me.box("1\n".repeat(8));
    me.enterOutput({ tokens: [8], power: 9 }, "1");
    paste(panel({ tokens: [7], power: 7 }, 5));
    assert.deepEqual([outputs(), me.session.summary.tokens], [[5], [7]]);
  }
  me.box(ran("!"));
  assert.deepEqual(outputs(), ["crash"]);
  me.box(ran("..C"));
  assert.deepEqual(
    [outputs(), me.session.summary.tokens],
    [[full[0].score, full[1].score, full[2].score + 3], full[2].tokens],
  );
});

test("a report that is typed leaves no output of its half-typed forms", () => {
  const me = learner();
  const text = "Your output: 1\nExpected output: 2\ntokens = [10,20], power = 300";
  for (let end = 1; end <= text.length; end++) me.typeInBox(text.slice(0, end));
  assert.deepEqual(me.state().evidence.observations, [{ tokens: [10, 20], power: 300, output: 1 }]);
});

test("the problem's own example is not taken for the learner's output", () => {
  const me = learner();
  me.box("Input: tokens = [100], power = 50\nOutput: 0");
  assert.deepEqual([me.found().run, me.session.summary.power], [0, 50]);
});

test("a report pasted as the puzzle fills in its output, which outlasts the puzzle", () => {
  const me = learner();
  me.paste(panel({ tokens: [7], power: 7 }, 0));
  me.load({ tokens: [1, 2], power: 3 });
  assert.deepEqual(me.found().smallest, { tokens: [7], power: 7, score: 1, output: 0 });
  assert.deepEqual(me.found().suspects[0].shownOn, { tokens: [7], power: 7 });
});

test("the comparator only may fail", () => {
  const trial = trialsOn({ tokens: new Array(17).fill(5), power: 5 }).find(
    ({ name }) => name === "comparator",
  );
  assert.equal(verdictOf(trial), "mayFail");
});

test("a replay knows where it first differs, and whether it fails for that", () => {
  for (const [name, tokens, power, differsAt, fails] of [
    ["strict-power", [100, 200, 300, 400], 200, 4, true],
    ["no-sort", [0, 50, 0], 0, 2, true],
    ["no-pay", [10, 10], 10, 1, true],
    ["no-pay", [10], 10, 1, false],
    ["endless", [10, 20], 10, 2, true],
    ["last-score", [10, 20], 10, 3, true],
    ["empty-bag", [], 0, 1, true],
    ["trade-cheapest", [5, 5, 5], 5, null, false],
    ["right", [10, 20], 10, null, false],
  ]) {
    const me = learner();
    watch(me.session, name, { tokens, power });
    assert.deepEqual([me.state().replay.differsAt, me.state().replay.fails], [differsAt, fails], name);
  }
});
