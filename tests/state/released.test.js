// What a release stored must open in every later one. Add to these; never change the data.
// `stored-v2.json` was written by commit 0d3a5c0, `stored-v2-on-leaving.json` by commit b9212b1,
// `stored-v2-power-in-text.json` by commit f1a17e1, and `stored-v2-fingerprints.json` by commit a26fa13.

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { kept } from "../../www/page/storage.js";
import { CHALLENGES } from "../../www/widget/puzzle/presets.js";
import { read } from "../support/docs.js";
import { open } from "../support/page.js";

const V2 = JSON.parse(read("tests/state/stored-v2.json"));
const LEFT = JSON.parse(read("tests/state/stored-v2-on-leaving.json"));
const IN_TEXT = JSON.parse(read("tests/state/stored-v2-power-in-text.json"));
const PRINTED = JSON.parse(read("tests/state/stored-v2-fingerprints.json"));

beforeEach(() => Object.assign(globalThis, { localStorage: {}, sessionStorage: {} }));

test("`history.state` of version 1 opens whole", () => {
  const fragment = "tokens=10,20&power=15&mode=play&step=1&moves=u0&helped=1";
  const draft = [
    { origin: "typed", edited: true, tokens: "45, 7o", power: "33" },
    { origin: "typed", edited: true, tokens: "[10 20], 5", power: "15" },
  ];
  const me = open(fragment, { fragment, draft, inQuiz: false });
  const { step, moves, helped } = me.session.summary;
  assert.deepEqual([me.fields(), step, moves.length, helped], [["[10 20], 5", "15"], 1, 1, true]);
  me.back();
  assert.deepEqual(me.fields(), ["45, 7o", "33"]);
  const quiz = fragment.replace("play", "watch");
  const { session } = open(quiz, { fragment: quiz, draft, inQuiz: true });
  assert.deepEqual([session.secret, session.summary.step, session.summary.moves.length], [true, 0, 1]);
  const mistyped = { fragment: "mode=why", draft: draft.slice(0, 1) };
  assert.deepEqual(open("mode=why", mistyped).fields(), ["45, 7o", "33"]);
});

test("`history.state` of version 2 opens whole", () => {
  const me = open(V2.historyState.fragment, V2.historyState);
  const { session } = me;
  const { watch, mistakes } = session.states;
  assert.deepEqual(
    [me.fields(), me.lang, session.mode, session.chosenCode, session.summary.helped, session.wins],
    [["tokens = [10,20,30], power = 15", "15"], "ko", "watch", "python", true, ["spend"]],
  );
  assert.deepEqual([watch.quiz.marks, watch.stepper.speed], [[true, false], 4]);
  assert.deepEqual(
    [
      mistakes.evidence.observations,
      mistakes.replay.name,
      mistakes.replay.stepper.step,
      mistakes.open.catalogue,
    ],
    [
      [
        { tokens: [7], power: 7, output: "crash" },
        { tokens: [10, 20, 30], power: 15, output: 0 },
      ],
      "no-sort",
      2,
      true,
    ],
  );
  assert.match(mistakes.evidence.source, /^def bagOfTokensScore/);

  session.act(() => watch.endQuiz());
  assert.deepEqual(
    [me.forward, me.back, me.back, me.back].map((go) => (go(), me.fields()[0])),
    ["[5], 6", "tokens = [10,20,30], power = 15", "45, 7o", "100, 200, 300, 400"],
  );
  const { play, why } = session.states;
  const { step, moves, done, helped } = session.summary;
  assert.deepEqual([step, moves, done, helped], [3, [{ index: 1, face: "up" }], true, true]);
  assert.deepEqual(
    [
      why.trades,
      ...[play, why].map(({ exchange }) => exchange.stage(moves)).map(({ isOwn, number }) => [isOwn, number]),
    ],
    [0, [true, 2], [false, 1]],
  );
  me.load(CHALLENGES.spend);
  assert.equal(session.states.play.result.score, 3);
});

test("a power in the tokens' text stays there, and so does one that was typed in its place", () => {
  const me = open(IN_TEXT.historyState.fragment, IN_TEXT.historyState);
  const example = (power) => `Example 2:\nInput: tokens = [200,100], power = ${power}\nOutput: 1`;
  assert.deepEqual([me.fields(), me.session.summary.step], [[example(150), "150"], 1]);
  me.type(example(160));
  assert.equal(me.session.summary.power, 160);
  me.back();
  assert.deepEqual(
    [me.fields(), me.session.draft.otherPower],
    [["tokens = [10,20,30], power = 15", "40"], 15],
  );
  me.back();
  assert.deepEqual(me.fields(), ["[5,6], power = 70", "70"]);
});

test("a learner's code in version 2 is still their code", () => {
  const { evidence } = open(V2.historyStateWithCode.fragment, V2.historyStateWithCode).session.states
    .mistakes;
  assert.match(evidence.source, /^class Solution/);
  assert.equal(evidence.saved.text, "");
});

test("an exercise in `sessionStorage` opens with its game, its help and its lock", () => {
  globalThis.sessionStorage = { ...V2.sessionStorage };
  const { rules, readonly, modes, summary } = open(Object.keys(sessionStorage)[0].split("#")[1]).session;
  assert.deepEqual(
    [rules.locked, readonly, modes, summary.moves, summary.helped],
    [true, true, ["play", "why"], [{ index: 0, face: "up" }], true],
  );
});

test("the wins and the theme in `localStorage` are kept", () => {
  globalThis.localStorage = { ...V2.localStorage };
  assert.deepEqual([open("").session.wins, kept().theme], [["spend"], "dark"]);
});

test("the copy that was saved on leaving opens whole, also after a reload that lost `history.state`", () => {
  for (const state of [LEFT.historyState, null]) {
    Object.assign(
      globalThis,
      structuredClone({ localStorage: LEFT.localStorage, sessionStorage: LEFT.sessionStorage }),
    );
    const me = open(LEFT.historyState.fragment, state, state === null);
    const { evidence } = me.session.states.mistakes;
    assert.deepEqual(
      [me.session.summary.tokens.length, me.fields()[1], me.lang, kept().lang, me.session.wins],
      [15, "12", "ko", "ko", ["spend"]],
    );
    assert.deepEqual(
      [evidence.source.endsWith("0 + 1"), evidence.doubt, evidence.observations.map(({ output }) => output)],
      [true, "earlier", [1, 0]],
    );
    me.backToMine();
    assert.equal(me.session.states.play.result.score, 3);
  }
});

test("a panel and typed outputs with their fingerprints open whole, and know of the mend after them", () => {
  const { evidence } = open(PRINTED.historyState.fragment, PRINTED.historyState).session.states.mistakes;
  assert.deepEqual(evidence.saved, PRINTED.historyState.snapshot.work.carried.mistakes.evidence);
  assert.deepEqual(
    [evidence.doubt, evidence.observations.map(({ tokens, output }) => `[${tokens}] ${output}`)],
    ["earlier", ["[] 0", "[0] 0", "[100] 0", "[7] 0"]],
  );
  evidence.writeCode(evidence.source.replace(" + 1", ""));
  assert.equal(evidence.doubt, null);
});

test("an output that was typed beside a run stays, and does not hide the run's failure", () => {
  const stored = PRINTED.historyStateWithRun;
  const { evidence } = open(stored.fragment, stored).session.states.mistakes;
  assert.deepEqual(
    [evidence.entryOn({ tokens: [100], power: 0 }), evidence.finding(null).symptom],
    ["0", "timeout"],
  );
});
