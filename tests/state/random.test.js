import assert from "node:assert/strict";
import { test } from "node:test";
import { bagOfTokensScore, parse, parsePower } from "../../www/api/index.js";
import { attempt } from "../../www/widget/puzzle/attempt.js";
import { seeded } from "../support/random.js";
import { user } from "../support/session.js";

const TEXTS = [
  "",
  "5",
  "1, 2",
  "[3, 4",
  "7o",
  "[10, 20], 15",
  "Week 3\n8\n9",
  ", 6",
  "4,",
  "x = [2] power = 9",
];

/** What the views draw from, read without the saved forms. */
function seen({ session, fields }) {
  const { summary, mode, secret, rules, wins, states, draft } = session;
  const { watch, play, why, mistakes } = states ?? {};
  return {
    ...{ fields: fields(), summary, mode, secret, rules, wins },
    ways: ["back", "forward"].map((way) => [draft.history[way].length, draft.history.stepsToOwn(way)]),
    watch: [watch?.stepper.speed, watch?.quiz?.marks, watch?.result],
    play: [play?.result, play?.secret],
    why: why?.proof,
    check: [mistakes?.evidence.observations, mistakes?.replay?.name, mistakes?.replay?.stepper.step],
  };
}

test("after any actions, the score is that of the fields, a reload changes nothing, and nothing typed is lost", () => {
  for (let seed = 1; seed <= 200; seed++) {
    const { below, pick } = seeded(seed * 7919);
    let me = user(pick([{}, { tokens: [10, 20, 30, 40], power: 20, nohints: pick([true, false]) }]));
    const replaced = new Set();
    let isTyped = false;
    /** Notes what the user typed, if the action takes it out of the fields. An emptied field is not owed. */
    const leaving = (action) => () => {
      const [before, wasTyped] = [JSON.stringify(me.fields()), isTyped && me.fields()[0] !== ""];
      action();
      isTyped = me.session.draft.edited;
      if (wasTyped && !isTyped) replaced.add(before);
    };
    /** Typing is the user's own change to a puzzle, so the earlier form is not owed. */
    const typing = (action) => () => {
      replaced.delete(JSON.stringify(me.fields()));
      action();
      isTyped = true;
    };
    const inTab = (action) => () => me.session.states && me.session.act(() => action(me.session.states));
    const move = (player) => {
      const count = player?.puzzle.tokens.length;
      if (count) (player.pick(below(count)), player.play(pick(["up", "down"])));
    };
    const actions = [
      typing(() => me.type(pick(TEXTS))),
      typing(() => me.power(pick(["", "7", "30", "x"]))),
      leaving(() =>
        me.paste(
          pick(["[1, 9], 4", "[8]", "Day 2\n5\n6", "Output: 0\nExpected: 1\ntokens = [7]\npower = 7"]),
        ),
      ),
      typing(() => me.session.draft.origin === "typed" && me.paste(pick(["5, 6", ", 8"]), below(6))),
      leaving(() =>
        me.load({ tokens: [below(50), below(50), 9], power: below(50) }, pick(["menu", "lesson"])),
      ),
      leaving(() => pick([me.back, me.backToMine, me.forward])()),
      () => me.session.openMode(pick(["watch", "play", "why", "mistakes"])),
      inTab(({ watch }) => (watch.quiz ? move(watch.quiz) : watch.stepper.goTo(below(4)))),
      inTab(({ watch }) =>
        pick([() => watch.startQuiz(), () => watch.endQuiz(), () => watch.stepper.setSpeed(4)])(),
      ),
      inTab(({ play }) => move(play)),
      inTab(({ play }) => (play.finished ? play.retry() : play[pick(["stop", "hint", "reveal"])]())),
      inTab(({ why }) => why.setTrades(0)),
      inTab(({ mistakes }) => (mistakes.replay ? mistakes.replay.stepper.goTo(1) : mistakes.watch("no-pay"))),
      () => {
        const before = seen(me);
        me = me.reloaded();
        assert.deepEqual(seen(me), before, `seed ${seed}`);
      },
    ];
    for (let turn = 0; turn < 60; turn++) {
      pick(actions)();
      isTyped &&= me.session.draft.edited;
      const [tokens, power] = me.fields();
      const expected = attempt(() => bagOfTokensScore(parse(tokens).tokens, parsePower(power))).value;
      assert.equal(me.session.shown?.puzzle.solution.score ?? null, expected, `seed ${seed}`);
    }
    me.load({ tokens: [999], power: 999 });
    while (me.session.draft.history.back.length) replaced.delete((me.back(), JSON.stringify(me.fields())));
    assert.deepEqual([...replaced], [], `seed ${seed}`);
  }
});
