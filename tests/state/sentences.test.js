import assert from "node:assert/strict";
import { test } from "node:test";
import { en } from "../../www/widget/locales/en/index.js";
import { commentary } from "../../www/widget/modes/play/commentary.js";
import { remark } from "../../www/widget/modes/watch/sentences.js";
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
  assert.match(linked({ nohints: true }), /No help was used/);
  assert.doesNotMatch(linked(), /help/);
});

test("the closing word comes with the sixth win, in any order", () => {
  const me = user({ mode: "play" });
  const closings = Object.values(CHALLENGES)
    .reverse()
    .map((puzzle) => (me.load(puzzle, "lesson"), win(me), said(me).includes(en.play.closing)));
  assert.deepEqual(closings, [false, false, false, false, false, true]);
});
