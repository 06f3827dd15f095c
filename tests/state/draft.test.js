import assert from "node:assert/strict";
import { test } from "node:test";
import { CHALLENGES, EXAMPLES } from "../../www/widget/puzzle/presets.js";
import { user } from "../support/session.js";

test("a list pasted on a puzzle that was not typed replaces it, and keeps the power", () => {
  const me = user();
  me.power("30");
  for (const list of ["10, 20, 30", "5, 6,", "7 8"]) {
    me.paste(list);
    assert.deepEqual(me.fields(), [list, "30"]);
  }
});

test("a paste into typed text joins no number, and splits none", () => {
  for (const [typed, pasted, start, end, result] of [
    ["1, 200", "5, 6", 6, 6, "1, 200, 5, 6"],
    ["1, 200", "5, 6", 0, 0, "5, 6, 1, 200"],
    ["1, 200", "5, 6", 4, 4, "1, 200, 5, 6"],
    ["1, 200", "5", 6, 6, "1, 200, 5"],
    ["1, 200", "5", 3, 6, "1, 5"],
    ["1, 200", " 5, 6\n", 6, 6, "1, 200, 5, 6"],
    ["1, 200", ", 8", 6, 6, "1, 200, 8"],
    ["1\n200", "5\n6", 5, 5, "1\n200\n5\n6"],
    ["200", "5 6", 3, 3, "200, 5, 6"],
    ["1, 200", "5\n6", 6, 6, "1, 200, 5, 6"],
    ["100,200", "300", 7, 7, "100,200,300"],
    ["100, 200", "500", 4, 4, "100, 500, 200"],
    ["２００", "５", 3, 3, "２００, ５"],
  ]) {
    const me = user();
    me.type(typed);
    me.paste(pasted, start, end);
    assert.deepEqual(me.fields(), [result, "200"]);
  }
});

test("a whole puzzle replaces typed text too, even when it has a typing error", () => {
  for (const whole of ["[5, 6]", "[5, x], 7", "5 6 8\n7"]) {
    const me = user();
    me.type("1, 2");
    me.paste(whole);
    assert.equal(me.fields()[0], whole);
  }
});

test("a list in brackets replaces the tokens and keeps the power, whatever is selected", () => {
  const { length } = user().fields()[0];
  for (let start = 0; start <= length; start++)
    for (let end = start; end <= length; end++) {
      const me = user();
      me.paste("[15,25,45]", start, end);
      assert.deepEqual(me.fields(), ["[15,25,45]", "200"]);
    }
});

test("a whole puzzle is split at once, and what was skipped is still told after a reload", () => {
  const me = user();
  me.paste("Example 2:\nInput: tokens = [200,100], power = 150\nOutput: 1");
  const again = me.reloaded();
  assert.deepEqual([again.fields(), again.session.draft.skipped], [["200, 100", "150"], "“Example 2:”"]);
  again.type("200, 1000");
  assert.equal(again.session.draft.skipped, "");
});

test("a power in typed text is used while it is there, and then the field's own comes back", () => {
  const me = user();
  me.power("15");
  me.paste("[10,20,30]");
  const powers = (...texts) => texts.map((text) => (me.type(text), me.fields()[1]));
  assert.deepEqual(powers("[10,20,30],40", "[10,20,30],4", "[10,20,30]"), ["40", "4", "15"]);
  assert.deepEqual(powers("[1], power = 50 ", "[1], power = 5 ", "[1], power =  "), ["50", "5", "15"]);
});

test("a power that is typed in the place of the text's outlasts a slip, and a paste into the list", () => {
  const me = user();
  me.enter("tokens = [100,200], power = 150", "70");
  for (const list of ["1o0,200", "100,200"]) me.type(`tokens = [${list}], power = 150`);
  assert.deepEqual([me.session.summary.power, me.session.draft.otherPower], [70, 150]);
  me.paste("50,", 10);
  assert.deepEqual(me.fields(), ["50, 100, 200", "70"]);
});

test("a pasted power is used, also if the same number was overruled in an earlier text", () => {
  const me = user({ tokens: "[1,2], power = 50", power: 7 });
  me.type("[8,9]");
  me.paste("50");
  assert.deepEqual(me.fields(), ["8, 9", "50"]);
});

test("a host's text keeps its power, which stays when the user takes it out", () => {
  const me = user({ tokens: "[1,2], 5" });
  assert.deepEqual(me.fields(), ["[1,2], 5", "5"]);
  me.type("[1,2]");
  assert.deepEqual(me.fields(), ["[1,2]", "5"]);
});

test("a paste, an example or a run of typing in one field is one step of Undo", () => {
  const me = user();
  const seen = [me.fields()];
  for (const step of [
    () => me.keys("tokens", "1", "1,", "1,2", "1,22"),
    () => me.type(""),
    () => me.paste("[10, 20, 30]"),
    () => me.paste("450"),
    () => me.keys("power", "45", "455"),
    () => me.pasteInPower("456"),
    () => me.load(EXAMPLES.peak),
    () => me.back(),
  ])
    seen.push((step(), me.fields()));
  for (const fields of seen.slice(0, -1).reverse()) assert.deepEqual((me.undo(), me.fields()), fields);
  assert.deepEqual(me.session.draft.history.back, []);
  for (const fields of seen.slice(1)) assert.deepEqual((me.redo(), me.fields()), fields);
});

test("Undo does not take back a host's setting, and outlasts its echo", () => {
  const me = user({ tokens: [1], power: 1 });
  me.type("1, 2");
  for (const power of [1, "1"]) me.set({ tokens: [1, 2], power });
  assert.deepEqual((me.undo(), me.fields()), ["1", "1"]);
  me.type("1, 2");
  me.set({ tokens: [7] });
  assert.deepEqual((me.undo(), me.fields()), ["7", "1"]);
});

test("a paste that passes over a number and gives no power empties the power", () => {
  const me = user();
  me.paste("Starting energy 25\n[10, 20, 30]");
  assert.deepEqual([me.fields()[1], me.session.summary], ["", null]);
  me.back();
  me.paste("Costs\n10\n20");
  assert.equal(me.fields()[1], "200");
});

test("the way back passes every replacement, and the way forward returns to later work", () => {
  const me = user();
  me.enter("1, 2", "3");
  me.load(EXAMPLES.peak);
  me.power("9");
  me.load(EXAMPLES.stuck);
  me.paste("[4], 5");
  const seen = [];
  while (me.session.draft.history.back.length) seen.push((me.back(), me.fields()));
  assert.deepEqual(seen, [
    ["71, 55, 82", "54"],
    ["200, 100", "9"],
    ["1, 2", "3"],
  ]);
  seen.forEach(me.forward);
  assert.deepEqual(me.fields(), ["4", "5"]);
});

test("what a pasted puzzle replaces can be had back, one press for each", () => {
  const me = user();
  for (const text of ["5, 6, 7", ", 8, 9", "[100]\n50", "tokens = [2, 1], power = 3"]) me.paste(text);
  for (const field of ["100", "5, 6, 7, 8, 9"]) {
    me.backToMine();
    assert.equal(me.fields()[0], field);
  }
});

test("after many random puzzles, one press leads to my own at its step, and Redo leads back", () => {
  const me = user();
  me.enter("1, 2", "3");
  me.session.act(() => me.session.states.watch.stepper.goTo(2));
  for (let power = 0; power < 50; power++) me.load({ tokens: [7], power });
  assert.equal(me.session.draft.history.stepsToOwn("back"), 9);
  me.backToMine();
  assert.deepEqual([me.fields(), me.session.summary.step], [["1, 2", "3"], 2]);
  while (me.session.draft.history.forward.length) me.forward();
  assert.deepEqual(me.fields(), ["7", "49"]);
});

test("the power follows the text until the user types one for this puzzle", () => {
  const spell = (me, text) => [...text].forEach((_, at) => me.type(text.slice(0, at + 1)));
  const starts = {
    example: () => user(),
    link: () => user({ tokens: [1, 2], power: 9 }),
    "earlier puzzle": () => ((me) => (me.enter("1, 2", "9"), me))(user()),
  };
  for (const [name, start] of Object.entries(starts)) {
    const [typist, paster] = [start(), start()];
    spell(typist, "tokens = [100], power = 50");
    paster.paste("tokens = [200,1o0], power = 50");
    paster.type("tokens = [200,100], power = 50");
    assert.deepEqual([typist.session.summary.power, paster.session.summary.power], [50, 50], name);
    paster.type("tokens = [200,100], power = 150");
    assert.equal(paster.session.summary.power, 150, name);
  }
});

test("a paste over part of the text, or inside my own list, edits it", () => {
  const link = () => user({ tokens: [10, 20, 30, 40, 50], power: 25 });
  const pasted = (text) => () => ((me) => (me.paste(text), me))(user());
  for (const [start, text, from, to, result] of [
    [link, "21, 31", 4, 10, "10, 21, 31, 40, 50"],
    [link, "15", 2, 2, "10, 15, 20, 30, 40, 50"],
    [link, "[1, 2], 3", 4, 10, "1, 2"],
    [link, "[1, 2]", 4, 6, "[1, 2]"],
    [link, "1, 2", 18, 18, "1, 2"],
    [link, "60", 18, 18, "10, 20, 30, 40, 50, 60"],
    [link, "5", 0, 0, "5, 10, 20, 30, 40, 50"],
    [user, "1, 2", 5, 8, "300, 1, 2, 400, 200"],
    [user, "1, 2", 5, 5, "1, 2"],
    [pasted("[10, 3o], 5"), "30", 5, 7, "10, 30"],
    [pasted("[10, 30]"), "40", 7, 7, "[10, 30, 40]"],
    [pasted("tokens = [1]"), "[2, 3]", 9, 12, "[2, 3]"],
    [pasted("tokens = [100, 200, 300], power = 150"), "50", 4, 4, "100, 50, 200, 300"],
    [pasted("[100,200]\n200"), "150", 8, 8, "100, 200, 150"],
  ]) {
    const me = start();
    me.paste(text, from, to);
    assert.equal(me.fields()[0], result);
  }
});

test("a paste in the power takes that field, or both if it is a puzzle", () => {
  const me = user();
  me.pasteInPower("50\n");
  assert.deepEqual(me.fields(), ["300, 100, 400, 200", "50"]);
  me.pasteInPower("[1, 2]\n3");
  assert.deepEqual(me.fields(), ["1, 2", "3"]);
});

test("a power pasted after its list goes to the power field", () => {
  for (const [list, power] of [
    ["[100,200]", "150"],
    ["100, 200", "power =\n150"],
    ["[100,200]\n", ",150"],
    ["tokens =\n[100,200]", "power =\n150"],
  ]) {
    const me = user();
    me.paste(list);
    me.paste(power);
    assert.deepEqual(me.fields(), ["100, 200", "150"]);
  }
});

test("a number pasted after a power never joins it", () => {
  for (const text of ["[100,200]\n200", "[1 2], 200", "[1,x], 200", "[1,2], power = 1,500"])
    for (const pasted of ["150", ",150"]) {
      const me = user();
      me.type(text);
      me.paste(pasted);
      assert.deepEqual([me.fields()[0], me.session.summary], [`${text}, 150`, null]);
    }
});

test("a list with commas, pasted after a list in brackets, is no power", () => {
  for (const enter of ["paste", "type"]) {
    const me = user();
    me[enter]("[10,20,30]");
    me.paste("100,200,300");
    assert.deepEqual(me.fields(), ["100,200,300", "200"], enter);
  }
});

test("Back to my puzzle leads only to a whole puzzle of the user's", () => {
  const starts = {
    "an emptied field": (me) => (me.type(""), me.paste("[1], 2")),
    "a list before its power": (me) => (me.paste("[1, 2]"), me.paste("3")),
    "a refused text": (me) => (me.paste("[1, x]"), me.paste("[1], 2")),
  };
  for (const [name, start] of Object.entries(starts)) {
    const me = user();
    start(me);
    assert.equal(me.session.draft.history.stepsToOwn("back"), 0, name);
  }
});

test("the way back never leads to an emptied field, but does to an empty bag that was pasted", () => {
  const emptying = [
    (me) => me.type(""),
    (me) => me.type(" "),
    (me) => me.load({ tokens: "", power: "2" }, "typed"),
    (me) => (me.type(""), me.back()),
  ];
  for (const empty of emptying) {
    const me = user();
    me.paste("[1], 2");
    empty(me);
    me.paste("[3], 4");
    while (me.session.draft.history.back.length) assert.match((me.back(), me.fields()[0]), /\d/);
  }
  const me = user();
  for (const text of ["[], 2", "[3], 4"]) me.paste(text);
  assert.deepEqual((me.back(), me.fields()), ["", "2"]);
});

test("only the last 20 puzzles and 2 MB are kept, of the texts and of the work", () => {
  const kept = ({ session: { snapshot } }) => [snapshot.draft.back.length, snapshot.work.shelf.length];
  const stepped = (me, enter, count) => {
    for (let power = 1; power <= count; power++) {
      enter(power);
      me.session.act(() => me.session.states.watch.stepper.goTo(1));
    }
    return kept(me);
  };
  const [small, large, typist] = [user(), user(), user({ tokens: [1], power: 99 })];
  const long = `[${"1,".repeat(30_000)}1]`.padEnd(900_000);
  // The shelf also has the work on the puzzle in the fields.
  assert.deepEqual(
    stepped(small, (power) => small.paste(`[1], ${power}`), 30),
    [20, 21],
  );
  assert.deepEqual(
    stepped(large, (power) => (large.paste(long + " ".repeat(power)), large.power(`${power}`)), 5),
    [2, 5],
  );
  assert.deepEqual(
    stepped(typist, (power) => typist.power(`${power}`), 30),
    [0, 21],
  );
  assert.deepEqual(
    [9, 15].map((power) => (small.paste(`[1], ${power}`), small.session.summary.step)),
    [0, 1],
  );
});

test("puzzles with no work on them push no game out", () => {
  for (const enter of [
    (me) => me.load(CHALLENGES.twice, "lesson"),
    (me) => me.paste("[300, 100, 400, 200], 200"),
  ]) {
    const me = user({ mode: "play" });
    enter(me);
    me.move(me.session.states.play, 0, "up");
    for (let power = 0; power < 30; power++) me.load({ tokens: [7], power });
    enter(me);
    assert.equal(me.session.summary.moves.length, 1);
  }
});
