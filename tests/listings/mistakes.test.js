import assert from "node:assert/strict";
import { test } from "node:test";
import { CHANGES } from "../../www/widget/parts/listings/changes.js";
import { wasm } from "../../www/widget/puzzle/wasm.js";
import { runChange, skipChange } from "../support/changes.js";
import { seeded } from "../support/random.js";

const known = wasm().trials([], 0);

test("the Rust and the listings know the same mistakes", () => {
  assert.deepEqual(
    known.map(({ name }) => name),
    Object.keys(CHANGES),
  );
});

known.forEach(({ name, failsOn }, at) => {
  test(`the changed lines of ${name} do what the Rust says`, { skip: skipChange(name) }, async () => {
    const { below, pick } = seeded(15 + at);
    const random = () => ({
      tokens: Array.from({ length: below(9) }, () => below(pick([4, 30, 120]))),
      power: below(40),
    });
    const puzzles = [failsOn, ...Array.from({ length: 300 }, random)];
    const outcomes = puzzles.map(({ tokens, power }) => wasm().trials(tokens, power)[at].outcome);
    assert.deepEqual(
      await runChange(name, puzzles),
      outcomes.map((outcome) => ({ overrun: "crash", endless: "timeout" })[outcome] ?? outcome),
    );
  });
});
