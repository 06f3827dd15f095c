// What the page keeps.

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { valuesOf } from "../../www/page/address.js";
import { keep, kept } from "../../www/page/storage.js";
import { CHALLENGES, EXAMPLES } from "../../www/widget/puzzle/presets.js";
import { open, reload } from "../support/page.js";

const CLASSIC = "tokens=100,200,300,400&power=200";
const EXERCISE = `${CLASSIC}&modes=play,why&readonly=1&nohints=1`;

beforeEach(() => Object.assign(globalThis, { localStorage: {}, sessionStorage: {} }));

function win({ session, move, game }) {
  const { play } = session.states;
  const { steps, peak, order } = play.puzzle.solution;
  for (const { index, face } of steps.slice(0, peak)) move(play, order.indexOf(index), face);
  if (!play.finished) game("stop");
}

test("won challenges and the theme are there on another day, whichever tab won them", () => {
  const tabs = [open("mode=play"), open("mode=play")];
  keep({ theme: "dark" });
  for (const [at, puzzle] of Object.values(CHALLENGES).entries()) {
    tabs[at % 2].load(puzzle, "lesson");
    win(tabs[at % 2]);
  }
  assert.deepEqual([open(CLASSIC).session.wins, kept().theme], [Object.keys(CHALLENGES), "dark"]);
});

test("a reload keeps a finished quiz, the outputs in Check, and the step behind a typing error", () => {
  let me = open(CLASSIC);
  me.session.act(() => me.session.states.watch.stepper.goTo(3));
  me.type("100, 200, 300, 4o0");
  me = reload();
  me.type("100, 200, 300, 400");
  assert.equal(me.session.summary.step, 3);
  me.paste("Output: 0\nExpected: 1\ntokens = [7]\npower = 7");
  me.session.states.watch.startQuiz();
  me.move(me.session.states.watch.quiz, 0, "up");
  const { watch, mistakes } = reload().session.states;
  assert.deepEqual(
    [watch.result, mistakes.evidence.observations.length],
    [{ kind: "quiz", right: 1, asked: 1 }, 1],
  );
});

test("what the user left is there after a reload that lost the saved state, but not behind a new link", () => {
  const me = open(CLASSIC);
  me.type("1, 2");
  me.session.draft.type("tokens", "1, 2, 3");
  const { state } = history;
  const after = (...loads) => {
    history.state = state;
    me.keeper.saveOnLeaving({ lang: null, theme: null });
    return loads.map((isReload) => open(CLASSIC, null, isReload).fields()[0]);
  };
  assert.deepEqual(after(true), ["1, 2, 3"]);
  // A phone discards the tab with the new link in it, and loads it again.
  assert.deepEqual(after(false, true), ["100, 200, 300, 400", "100, 200, 300, 400"]);
});

test("a game comes back with its puzzle after a reload, also on the first example", () => {
  for (const fragment of [`${CLASSIC}&mode=play`, "mode=play"]) {
    const me = open(fragment);
    win(me);
    const { result } = me.session.states.play;
    me.load(EXAMPLES.peak);
    const later = reload();
    later.back();
    assert.deepEqual([later.session.states.play.result, later.finishes()], [result, []]);
  }
});

test("an exercise keeps its moves and its help when its host is reloaded", () => {
  for (const link of [EXERCISE, `${CLASSIC}&modes=play&readonly=1`]) {
    let me = open(link);
    me.move(me.session.states.play, 0, "up");
    // The frame alone, and then its host.
    reload().game("stop");
    me = open(link);
    assert.deepEqual(me.session.summary.moves, [{ index: 0, face: "up" }]);
    me.game("rewind", 0);
    me = open(link);
    win(me);
    assert.deepEqual(
      me.finishes().map(({ score, helped }) => [score, helped]),
      [[2, true]],
    );
  }
});

test("any other link wins over what is stored, and so does a link to a result", () => {
  for (const link of [`${CLASSIC}&mode=play&moves=u0`, `${EXERCISE}&moves=u0&done=1`]) {
    const { summary } = open(link).session;
    reload().game("rewind", 0);
    reload().game("stop");
    assert.deepEqual(open(link).session.summary, summary);
  }
});

test("help stays with its puzzle when the power is typed again", () => {
  const me = open(`${CLASSIC}&mode=play&nohints=1`);
  me.game("stop");
  me.game("rewind", 0);
  for (const text of ["20", "2", "", "2", "20", "200"]) me.power(text);
  assert.deepEqual([me.session.summary.helped, me.session.rules.locked], [true, true]);
});

test("an example that a tab loads after an exercise is not locked, and posts no result", () => {
  for (const [link, example] of [
    [EXERCISE, EXAMPLES.several],
    ["modes=play,why&nohints=1", EXAMPLES.several],
    [`${CLASSIC}&mode=play&nohints=1`, CHALLENGES.spend],
  ]) {
    win(open(link));
    let me = reload();
    me.session.openMode("why");
    me.load(example, "lesson");
    me = reload();
    assert.deepEqual(
      [me.session.mode, me.session.secret, valuesOf(me.session).nohints],
      ["why", false, false],
    );
    me.session.openMode("play");
    me.game("stop");
    me.back();
    assert.deepEqual([me.finishes(), me.session.states.play.result.score], [[], 2]);
    me.game("rewind", 0);
    assert.equal(me.session.rules.locked, true);
  }
});

test("a link too long to write back keeps its lock, its game and its language", () => {
  const me = open(`tokens=${new Array(9000).fill(1000)}&power=1000&nohints=1&readonly=1&lang=ko`);
  me.move(me.session.states.play, 0, "up");
  assert.equal(location.hash, "");
  const { session, lang } = reload();
  assert.deepEqual(
    [session.rules.locked, session.readonly, session.summary.moves.length, lang],
    [true, true, 1, "ko"],
  );
});

test("with storage that is absent, full or rubbish, the link still opens and follows the user", () => {
  const refuse = () => assert.fail("full");
  const holding = (text) => new Proxy({}, { get: () => text });
  const rubbish = ["{", "null", "[]", '{"version":1,"won":[7],"theme":"pink"}', '{"snapshot":{"version":2}}'];
  for (const store of [undefined, new Proxy({}, { set: refuse }), ...rubbish.map(holding)]) {
    Object.assign(globalThis, { localStorage: store, sessionStorage: store });
    const me = open(EXERCISE, store && { fragment: EXERCISE, draft: [7], snapshot: "?" });
    me.move(me.session.states.play, 0, "up");
    assert.deepEqual([reload().session.summary.moves.length, kept().theme], [1, undefined]);
  }
});
