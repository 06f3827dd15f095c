import assert from "node:assert/strict";
import { test } from "node:test";
import { openLink } from "../../www/widget/session/link.js";
import { user } from "../support/session.js";

const CLASSIC = { tokens: [100, 200, 300, 400], power: 200 };

test("a typing error hides the game, and mending it brings the game back", () => {
  const me = user({ ...CLASSIC, mode: "play", moves: "u0" });
  me.type("100, 200, 300, 400x");
  assert.deepEqual([me.session.summary, me.session.shown], [null, null]);
  me.type("100, 200, 300, 400");
  assert.deepEqual(me.session.summary.moves, [{ index: 0, face: "up" }]);
});

test("a new puzzle starts every mode afresh, but keeps the speed", () => {
  const me = user({ ...CLASSIC, step: 2, moves: "u0" });
  me.session.states.watch.stepper.setSpeed(4);
  me.power("300");
  const { step, moves } = me.session.summary;
  assert.deepEqual([step, moves, me.session.states.watch.stepper.speed], [0, [], 4]);
});

test("the wait between steps follows the speed", () => {
  const { stepper } = user(CLASSIC).session.states.watch;
  stepper.togglePlaying();
  stepper.seek(1);
  const waits = [0.5, 1, 20].map((speed) => (stepper.setSpeed(speed), stepper.wait));
  assert.deepEqual(waits, [2800, 1400, 70]);
});

test("a quiz is still there after a look at another tab, with its answer hidden", () => {
  const me = user(CLASSIC);
  me.session.states.watch.startQuiz();
  me.move(me.session.states.watch.quiz, 0, "up");
  me.session.openMode("play");
  assert.equal(me.session.secret, true);
  me.session.openMode("watch");
  assert.deepEqual([me.session.secret, me.session.states.watch.quiz.marks], [true, [true]]);
});

test("a read between two settings changes nothing", () => {
  for (const [name, between, back] of [
    ["mode", "why", "play"],
    ["tokens", [1], CLASSIC.tokens],
    ["power", 5, 200],
    ["moves", "", "u0"],
    ["step", 0, 2],
  ]) {
    const [me, reader] = [0, 1].map(() => user({ ...CLASSIC, mode: "play", moves: "u0", step: 2 }));
    const before = me.session.snapshot;
    reader.session.set(name, between);
    assert.notDeepEqual(reader.session.summary, me.session.summary, name);
    reader.set({ [name]: back });
    assert.deepEqual(reader.session.snapshot.work, before.work, name);
  }
});

test("the log returns to the current row's page at any step, in Watch and in Play", () => {
  const me = user({ tokens: new Array(2500).fill(1), power: 2500 });
  const { watch, play } = me.session.states;
  for (const [state, away] of [
    [watch, () => (watch.stepper.goTo(2500), watch.stepper.goTo(0))],
    [play, () => (me.move(play, 0, "up"), play.rewind(0))],
  ]) {
    state.logPages.turnTo(6);
    assert.equal(state.logPages.window(2500, 0, false).page, 6);
    away();
    assert.equal(state.logPages.window(2500, 0, false).page, 0);
  }
});

test("a second press after an answer neither spends a question nor hides the verdict", () => {
  const me = user(CLASSIC);
  me.session.states.watch.startQuiz();
  const { quiz } = me.session.states.watch;
  me.move(quiz, 1, "up");
  quiz.play("up");
  assert.deepEqual([quiz.step, quiz.verdict.kind, quiz.needsPick], [1, "as-good", true]);
  quiz.pick(2);
  assert.equal(quiz.needsPick, false);
});

test("an ending is reported once, and not when the way back or a tab brings it into view", () => {
  const me = user({ tokens: [10], power: 10, mode: "play" });
  me.move(me.session.states.play, 0, "up");
  me.move(me.session.states.play, 0, "up");
  me.session.openMode("why");
  me.session.openMode("play");
  me.load(CLASSIC);
  me.back();
  assert.equal(me.session.states.play.finished, true);
  assert.deepEqual(
    me.news.flatMap(({ finish }) => finish?.score ?? []),
    [1],
  );
});

test("a link is read as typed values, and a name is checked against the widget's lists", () => {
  const { settings, lang, damage } = openLink("tokens=1,2&power=3&mode=dance&moves=u0&lang=ko");
  assert.deepEqual(
    [settings.tokens, settings.power, settings.mode, settings.moves, lang],
    [[1, 2], 3, null, [{ index: 0, face: "up" }], "ko"],
  );
  assert.deepEqual(damage, [
    { key: "mode", fault: "malformed", found: "dance", needs: ["watch", "play", "why", "mistakes"] },
  ]);
});

test("a game counts as helped after a hint, the answer, another tab, or an earlier verdict", () => {
  const helps = {
    nothing: () => {},
    hint: (me, game) => game.hint(),
    answer: (me, game) => game.reveal(),
    tab: (me) => (me.session.openMode("why"), me.session.openMode("play")),
    verdict: (me, game) => (game.stop(), game.rewind(0)),
  };
  for (const [name, help] of Object.entries(helps)) {
    const me = user({ ...CLASSIC, mode: "play" });
    const { play } = me.session.states;
    help(me, play);
    me.session.act(() => play.stop());
    me.session.openMode("why");
    assert.deepEqual(
      [play.result.helped, me.session.summary.helped],
      [name !== "nothing", name !== "nothing"],
      name,
    );
  }
});

test("without hints, the other tabs and the score wait for the end of each try", () => {
  const me = user({ ...CLASSIC, nohints: "", mode: "why" });
  const seen = () => [me.session.mode, me.session.secret];
  const { play } = me.session.states;
  assert.deepEqual(seen(), ["play", true]);
  me.session.act(() => play.stop());
  assert.deepEqual(seen(), ["play", false]);
  me.session.act(() => play.rewind(0));
  assert.deepEqual(seen(), ["play", true]);
});

test("`done` stops a game in any order of settings, and a new game clears it", () => {
  const me = user({ done: true, helped: true, moves: "u0", ...CLASSIC });
  assert.deepEqual([me.session.states.play.result.score, me.session.summary.done, me.news], [1, true, []]);
  me.set({ moves: "" });
  assert.deepEqual([me.session.summary.done, me.session.summary.helped], [false, false]);
});
