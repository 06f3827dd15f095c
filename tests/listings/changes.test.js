import assert from "node:assert/strict";
import { test } from "node:test";
import { bagOfTokensScore } from "bag-of-tokens";
import { CHANGES } from "../../www/widget/parts/listings/changes.js";
import { LISTINGS } from "../../www/widget/parts/listings/index.js";
import { runChange, skipChange, wrongSource } from "../support/changes.js";

const zeros = (count) => Array(count).fill(0);

/** The tokens, the power, what the mistake gives, and a puzzle that it gets right if the usual one is not. */
const FAILURES = {
  "strict-power": [[10], 10, 0],
  "strict-start": [[10], 10, 0],
  "past-end": [[10, 20], 30, "crash"],
  endless: [[10, 20, 20], 10, "timeout"],
  "empty-bag": [[], 0, "crash"],
  "zero-power": [[0], 0, 0],
  "down-at-zero": [[10, 10, 30], 0, 1],
  comparator: [zeros(17), 0, "crash"],
  "no-sort": [[20, 10], 10, 0],
  "text-sort": [[20, 100], 20, 0],
  "strict-loop": [[10], 20, 0],
  "last-score": [[10, 20], 10, 0],
  "trade-cheapest": [[10, 20, 20, 40], 10, 1],
  "never-trade": [[10, 20, 20, 40], 10, 1],
  "no-break": [[20], 10, "timeout", { tokens: [20], power: 30 }],
  "no-pay": [[10, 10], 10, 2],
};

for (const name of Object.keys(CHANGES)) {
  test(`${name} is wrong on a small puzzle, and right on the next`, { skip: skipChange(name) }, () => {
    const [tokens, power, output, next = { tokens: [20], power: 10 }] = FAILURES[name];
    assert.notEqual(output, bagOfTokensScore(tokens, power));
    assert.deepEqual(runChange(name, [{ tokens, power }, next]), [
      output,
      bagOfTokensScore(next.tokens, next.power),
    ]);
  });

  test(`${name} changes the lines that it shows, and no others`, () => {
    const { code, tag, right, wrong } = CHANGES[name];
    const { lines } = LISTINGS[code];
    const trimmed = (texts) => texts.map((text) => text.trim());
    const before = trimmed(lines.map(({ text }) => text));
    const after = trimmed(wrongSource(name).split("\n"));
    assert.deepEqual([...after, ...right].sort(), [...before, ...trimmed(wrong)].sort());
    if (right.length > 0) assert.equal(lines[before.indexOf(right[0])].tag, tag);
  });
}

test("comparator is right on up to sixteen tokens", { skip: skipChange("comparator") }, () => {
  const puzzles = Array.from({ length: 17 }, (_, count) => ({ tokens: zeros(count), power: 0 }));
  assert.deepEqual(
    runChange("comparator", puzzles),
    puzzles.map(({ tokens }) => tokens.length),
  );
});
