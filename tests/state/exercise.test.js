import assert from "node:assert/strict";
import { test } from "node:test";
import { startChallenge } from "../../www/widget/modes/play/challenges.js";
import { CHALLENGES, EXAMPLES } from "../../www/widget/puzzle/presets.js";
import { rulesFor } from "../../www/widget/session/exercise.js";
import { user } from "../support/session.js";

const PLAIN = {
  ...{ nohints: false, readonly: false, modes: ["watch", "play"], ending: null },
  ...{ puzzle: EXAMPLES.peak, given: EXAMPLES.peak, origin: "host", edited: false },
};
const nohints = true;
const won = { ending: { handedIn: false, helped: false, atMaximum: true } };
const ended = (changes) => ({ ending: { ...won.ending, ...changes } });
const example = { origin: "lesson", puzzle: EXAMPLES.several };
const challenge = { origin: "lesson", puzzle: CHALLENGES.spend };

/** The facts that differ from the plain ones, and all that then holds of the game. */
const TABLE = {
  "a game under way": [{}, ""],
  "no hints": [{ nohints }, "locked"],
  "no hints, and no Play": [{ nohints, modes: ["watch"] }, ""],
  "no hints, and a bad field": [{ nohints, origin: "lesson", puzzle: null }, "locked"],
  "an example beside an exercise": [{ nohints, ...example }, ""],
  "that example, edited": [{ nohints, ...example, edited: true }, "locked"],
  "that example, won": [{ nohints, ...example, ...won }, "isWin"],
  "the host's puzzle, loaded by a mode": [{ nohints, origin: "lesson" }, "locked"],
  "a challenge beside the host's puzzle": [{ nohints, ...challenge }, ""],
  "a challenge, if the host gave no puzzle": [{ nohints, ...challenge, given: null }, "locked"],
  "an own win": [won, "reportsGame isWin"],
  "an own loss, with help": [ended({ atMaximum: false, helped: true }), "reportsGame"],
  "a win from a link": [ended({ handedIn: true }), ""],
  "a win from a link, with help": [ended({ handedIn: true, helped: true }), "helped"],
  "an exercise with no hints, won": [{ nohints, ...won }, "reportsGame isWin offersResultLink notHelped"],
  "its result link": [{ nohints, ...ended({ handedIn: true }) }, "offersResultLink notHelped"],
  "an exercise with Watch open, won": [{ readonly: true, ...won }, "reportsGame isWin offersResultLink"],
  "an exercise with Play alone, won": [
    { readonly: true, modes: ["play"], ...won },
    "reportsGame isWin offersResultLink notHelped",
  ],
};

for (const [name, [facts, expected]] of Object.entries(TABLE))
  test(`the rules for ${name}`, () => {
    const rules = rulesFor({ ...PLAIN, ...facts });
    const held = ["locked", "reportsGame", "isWin", "offersResultLink"].filter((rule) => rules[rule]);
    assert.equal([...held, rules.help ?? ""].join(" ").trim(), expected);
  });

const press = ({ session }, level) => startChallenge({ session, focus() {}, bringIntoView() {} }, level);

test("a game that comes in finished is only shown", () => {
  const opened = user({ ...CHALLENGES.spend, mode: "play", moves: "u1,u3,u0", done: true });
  opened.session.openMode("watch");
  const pasted = user({ ...CHALLENGES.spend, mode: "play" });
  pasted.paste("#tokens=30,10,60,20&power=60&mode=play&moves=u1,u3,u0&done=1");
  for (const { session, news } of [opened, pasted])
    assert.deepEqual([session.states.play.result.score, session.wins, news.at(-1).finish], [3, [], null]);
});

test("leaving Play for a new puzzle is no help on that puzzle", () => {
  const [hosted, pasted] = [user({ mode: "play" }), user({ mode: "play" })];
  hosted.set({ tokens: [1, 2], power: 3, mode: "watch" });
  pasted.paste("#tokens=1,2&power=3&mode=watch");
  assert.deepEqual([hosted.session.summary.helped, pasted.session.summary.helped], [false, false]);
});

test("with no hints, a challenge whose power is changed stays locked, and is reported", () => {
  const me = user({ nohints });
  press(me, 0);
  me.power("61");
  assert.equal(me.session.rules.locked, true);
  me.session.act(() => me.session.states.play.stop());
  assert.equal(me.news.at(-1).finish.power, 61);
});

test("a challenge goes on with its game, and begins again only after its end", () => {
  const me = user();
  press(me, 4);
  me.move(me.session.states.play, 0, "up");
  for (const level of [5, 4]) press(me, level);
  assert.equal(me.session.summary.moves.length, 1);
  me.session.act(() => me.session.states.play.stop());
  press(me, 4);
  assert.deepEqual(me.session.summary.moves, []);
});

test("a quiz stays a quiz on a puzzle that was stepped through", () => {
  const me = user({ tokens: [100, 200], power: 200, step: 1 });
  me.load({ tokens: [100, 200], power: 2 });
  me.session.act(() => me.session.states.watch.startQuiz());
  const secrets = ["20", "200", "2000"].map((text) => (me.power(text), me.session.secret));
  me.back();
  assert.deepEqual([...secrets, me.session.secret], [true, true, true, true]);
});

test("an action that also changes a setting loses nothing", () => {
  const { session } = user({ mode: "play" });
  session.edit(
    () => session.set("code", "java"),
    (states) => states.play.stop(),
  );
  assert.deepEqual([session.summary.code, session.summary.done], ["java", true]);
});
