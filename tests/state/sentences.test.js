import { nothing } from "lit-html";
import assert from "node:assert/strict";
import { test } from "node:test";
import { en } from "../../www/widget/locales/en/index.js";
import { commentary } from "../../www/widget/modes/play/commentary.js";
import { invitation } from "../../www/widget/modes/play/challenges.js";
import { remark } from "../../www/widget/modes/watch/sentences.js";
import { sentences } from "../../www/widget/parts/exchange/sentences.js";
import { CHALLENGES, EXAMPLES, levelOf } from "../../www/widget/puzzle/presets.js";
import { user } from "../support/session.js";

function said({ session }) {
  const { play } = session.states;
  return commentary({ session, t: en }, play, levelOf(play.puzzle)).join(" ");
}

function win(me) {
  const { play } = me.session.states;
  const { steps, peak, order } = play.puzzle.solution;
  for (const { index, face } of steps.slice(0, peak)) me.move(play, order.indexOf(index), face);
  me.session.act(() => play.stop());
}

test("Watch says why it takes the smallest and the largest, once each", () => {
  const { puzzle } = user(EXAMPLES.several).session.states.watch;
  const steps = [0, ...puzzle.solution.steps.map((_, at) => at + 1)];
  const saying = (words) => steps.filter((step) => remark(en, puzzle, step).includes(words));
  assert.deepEqual([saying(en.watch.whySmallest), saying(en.watch.whyLargest)], [[1], [2]]);
});

test("help is named in an exercise and on its result, and not after an ordinary game", () => {
  const afterRetry = (settings) => {
    const me = user({ ...EXAMPLES.trade, mode: "play", ...settings });
    me.session.states.play.stop();
    me.session.states.play.retry();
    win(me);
    return me;
  };
  assert.doesNotMatch(said(afterRetry().reloaded()), /hint|help/i);
  assert.match(said(afterRetry({ nohints: true })), /A hint or the answer/);
  const linked = (more) => said(user({ ...EXAMPLES.trade, moves: "u1", done: true, ...more }).reloaded());
  assert.match(linked({ nohints: true }), /No help was shown in this game's browser tab/);
  assert.doesNotMatch(linked(), /help/);
});

test("with no move left, every sentence says so, and none asks for a move", () => {
  const me = user({ ...CHALLENGES.spend, mode: "play", moves: "u2,d1" });
  const { play } = me.session.states;
  assert.match(said(me), /No move is left: undo, or stop/);
  for (const face of ["up", "down"]) {
    me.move(play, 1, face);
    assert.match(said(me), /No move is left: undo, or stop/);
    assert.doesNotMatch(said(me), /face-up first/);
  }
});

test("a hint says first that the maximum is out of reach, if it is", () => {
  const hinted = (moves) => {
    const me = user({ ...CHALLENGES.spend, mode: "play", moves });
    me.session.states.play.hint();
    return said(me);
  };
  assert.match(hinted("u2"), /^Step 1 put the maximum out of reach.*Otherwise, play 30 face-down/);
  assert.match(hinted("u2"), /Undo 1 step to/);
  assert.match(hinted("u2,d0,u1"), /^Step 1 put the maximum out of reach\. Undo 3 steps to get it back/);
  assert.match(hinted("u1"), /^Hint: play 20 face-up/);
});

test("a change that drops trades says that their points come back", () => {
  const { exchange, line } = user({ ...CHALLENGES.spend, moves: "u0,u1,d2,d3" }).session.states.play;
  exchange.goTo(line.moves, exchange.stage(line.moves).changes);
  assert.match(sentences(en, exchange.stage(line.moves), 60)[1], /^Each dropped trade.*rises to 3/);
});

test("the way to the first challenge is not offered beside the user's own puzzle", () => {
  const isOffered = ({ session }) => invitation({ session, t: en }) !== nothing;
  const [pasted, linked] = [user(), user({ tokens: [1], power: 1 })];
  pasted.paste("[1, 2], 3");
  assert.deepEqual([user(), pasted, linked].map(isOffered), [true, false, false]);
});

test("the closing word comes with the sixth win, in any order", () => {
  const me = user({ mode: "play" });
  const closings = Object.values(CHALLENGES)
    .reverse()
    .map((puzzle) => (me.load(puzzle, "lesson"), win(me), said(me).includes(en.play.closing)));
  assert.deepEqual(closings, [false, false, false, false, false, true]);
});
