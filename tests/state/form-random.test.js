// The form's rules, under seeded runs of keys, pastes, Undo and Redo.

import assert from "node:assert/strict";
import { test } from "node:test";
import { seeded } from "../support/random.js";
import { user } from "../support/session.js";

const numbersIn = (...texts) => texts.flatMap((text) => text.match(/\d+/g) ?? []).map(Number);

/** Each action makes one change, and asserts what must hold of it. */
function actionsOf(me, { below, pick }, seen) {
  const number = () => 100 + below(900);
  const list = () => [0, 1, 2].map(number).join(pick([",", ", ", " ", "\n"]));
  const whole = () =>
    pick([
      `[${list()}]\n${number()}`,
      `tokens: ${list()}\npower: ${number()}`,
      `P = ${number()}, [${list()}]`,
    ]);
  const caret = () => pick([me.fields()[0].length, below(me.fields()[0].length + 1)]);
  const type = (text) => {
    const own = me.session.draft.saved.fields.power;
    me.type(text);
    if (own !== null) assert.equal(me.session.draft.saved.fields.power, own, "Typing changed the power.");
    seen.add(`${me.fields()}`);
  };
  const erase = (from) => type(me.fields()[0].slice(0, Math.max(from, 0)) + me.fields()[0].slice(from + 1));
  const travel = (way) => () => {
    way();
    assert.ok(seen.has(`${me.fields()}`), "That state was never there.");
  };
  return {
    type: () => type(pick([whole, list])()),
    power: () => pick([me.power, me.pasteInPower])(`${number()}`),
    example: () => me.load({ tokens: [number()], power: number() }),
    backspace: () => erase(caret() - 1),
    delete: () => erase(caret()),
    undo: travel(me.undo),
    redo: travel(me.redo),
    typeAndErase() {
      const [before, from, word] = [me.fields(), caret(), pick([",40", "7", "x", "] 55", ", power = 9"])];
      const withLetters = (count) =>
        type(before[0].slice(0, from) + word.slice(0, count) + before[0].slice(from));
      for (let count = 1; count <= word.length; count++) withLetters(count);
      for (let count = word.length - 1; count >= 0; count--) withLetters(count);
      assert.deepEqual(me.fields(), before);
    },
    paste() {
      const pasted = pick([whole(), list(), `[${list()}]`, `${number()}`, `,${number()}`, `${number()},`]);
      const before = me.fields();
      const known = numbersIn(...before, pasted, me.session.draft.saved.fields.power ?? "");
      me.paste(pasted, caret());
      const made = numbersIn(...me.fields()).filter((found) => !known.includes(found));
      assert.deepEqual(made, [], `${JSON.stringify(pasted)} joined or split a number.`);
      if (`${me.fields()}` === `${before}`) return;
      assert.deepEqual((me.undo(), me.fields()), before);
      me.redo();
    },
  };
}

test("Undo shows only states that were there, erasing takes typing back, and no paste makes a new number", () => {
  for (let seed = 1; seed <= 400; seed++) {
    const random = seeded(seed * 7919);
    const me = user(random.pick([{}, { tokens: "[10,20], 15" }, { tokens: "[10,20], 15", power: 9 }]));
    const seen = new Set();
    const actions = Object.entries(actionsOf(me, random, seen));
    for (let turn = 0; turn < 40; turn++) {
      const [before, [name, action]] = [me.fields(), random.pick(actions)];
      seen.add(`${before}`);
      assert.doesNotThrow(action, `seed ${seed}, ${name} on ${JSON.stringify(before)}`);
    }
  }
});
