import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { test } from "node:test";
import { isBagError, parse, solve } from "bag-of-tokens";
import * as score from "bag-of-tokens/score";
import * as slim from "bag-of-tokens/slim";
import { attempt } from "../../www/widget/puzzle/attempt.js";
import { wasm } from "../../www/widget/puzzle/wasm.js";

const required = createRequire(import.meta.url)("bag-of-tokens");

function thrownBy(call) {
  try {
    call();
  } catch (error) {
    return error;
  }
  assert.fail("It did not throw.");
}

const errors = [
  () => solve([1, -5], 1),
  () => parse("[1,"),
  () => required.solve(),
  () => score.bagOfTokensScore([-1], 0),
  () => slim.solve([], 0),
].map(thrownBy);

test("isBagError knows the errors of every entry, and nothing else", () => {
  const others = [
    null,
    undefined,
    "negative",
    1,
    { code: "negative" },
    { ...errors[0] },
    Object.assign(new Error(), { code: "missing" }),
  ];
  for (const is of [isBagError, score.isBagError, slim.isBagError, required.isBagError]) {
    assert.deepEqual(errors.filter(is), errors);
    assert.deepEqual(others.filter(is), []);
  }
});

test("JSON keeps an error's message and code", () => {
  for (const error of errors) {
    const { message, code } = JSON.parse(JSON.stringify(error));
    assert.deepEqual([message, code], [error.message, error.code]);
  }
});

test("attempt gives our errors as values, and throws all others", () => {
  assert.equal(attempt(() => solve([-1], 0)).error.code, "negative");
  for (const other of [new DOMException("No."), Object.assign(new Error(), { code: "missing" })]) {
    const fail = () => {
      throw other;
    };
    assert.equal(
      thrownBy(() => attempt(fail)),
      other,
    );
  }
});

test("replay refuses a name that is neither a mistake nor the right program", () => {
  assert.equal(wasm().replay("right", [10], 10).outcome, 1);
  assert.equal(wasm().replay("strict-power", [10], 10).outcome, 0);
  assert.throws(() => wasm().replay("strict", [10], 10), { message: 'There is no mistake named "strict".' });
});
