import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

const MAX = 2 ** 32 - 1;

const module = readFileSync(new URL(import.meta.resolve("bag-of-tokens/bag_of_tokens.wasm")));
let copies = 0;

/** The exports of a new instance, and its memory's size. Memory never shrinks, so no two tests share one. */
async function fresh() {
  const glue = await import(`../../www/pkg/core/glue.js?${copies++}`);
  const { memory } = glue.initSync({ module });
  return { ...glue, memory: () => memory.buffer.byteLength };
}

test("past a limit, nothing is copied", async () => {
  const { bagOfTokensScore, memory, parse, parsePower, play, solve } = await fresh();
  const before = memory();
  const refused = { code: "too-many-tokens", limit: 100_000, message: /The limit is 100,000\.$/ };
  assert.throws(() => bagOfTokensScore(new Uint32Array(10_000_001), 0), {
    ...refused,
    limit: 10_000_000,
    message: /10,000,000/,
  });
  assert.throws(() => bagOfTokensScore(new Array(MAX), 0), { code: "too-many-tokens" });
  assert.throws(() => solve(new Uint32Array(100_001), 0), refused);
  assert.throws(() => play(new Uint32Array(100_001), 0, []), refused);
  assert.throws(() => play([1], 1, new Array(MAX)), { code: "bad-move" });
  for (const read of [parse, parsePower])
    assert.throws(() => read(" ".repeat(2_000_001)), { code: "text-too-long", message: /2,000,000/ });
  assert.ok(memory() - before <= 2 * 65_536);
});

test("two million marks are refused long before they are all stored", async () => {
  const { memory, parse } = await fresh();
  for (const mark of [",", "!", "()"])
    assert.throws(() => parse(mark.repeat(2_000_000 / mark.length)), {
      code: mark === "," ? "empty-place" : "not-a-number",
      column: 100_001,
    });
  assert.ok(memory() < 20e6, `${memory()} bytes`);
});

test("after 50,000 refused calls the answer is right and memory has not grown", async () => {
  const { bagOfTokensScore, memory, parse, play, solve } = await fresh();
  const hostile = Object.defineProperty([1, 2], 1, { get: () => assert.fail("from the caller's getter") });
  const calls = [
    () => bagOfTokensScore([1, 2, -3], 5),
    () => bagOfTokensScore(hostile, 5),
    () => solve([1, 2], "5"),
    () => play([1, 2], 5, [{ index: 0, face: "down" }]),
    () => parse("토큰 = [30, 열]"),
  ];
  const refuse = (count) => {
    for (let call = 0; call < count; call++) assert.throws(calls[call % calls.length]);
  };
  refuse(calls.length);
  const before = memory();
  refuse(50_000);
  assert.equal(bagOfTokensScore([100, 200, 300, 400], 200), 2);
  assert.equal(memory(), before);
});

test("the score takes ten million tokens at their maximum, in one copy and a constant", async () => {
  const { bagOfTokensScore, memory } = await fresh();
  const tokens = new Uint32Array(10_000_000).fill(MAX);
  assert.equal(bagOfTokensScore(tokens.subarray(0, 9_000_000), MAX), 1);
  assert.equal(bagOfTokensScore(tokens, MAX), 1);
  assert.equal(bagOfTokensScore(tokens.fill(1, 0, 6_000_000), MAX), 6_000_000);
  assert.equal(bagOfTokensScore(tokens.fill(0), 0), 10_000_000);
  assert.ok(memory() < tokens.byteLength + 3e6, `${memory()} bytes`);
});

test("the other functions take 100,000 tokens at their maximum", async () => {
  const { parse, play, solve } = await fresh();
  const { tokens, power } = parse(`[${new Array(100_000).fill(MAX).join(", ")}]\n${MAX}`.padEnd(2_000_000));
  const { score, steps, proof } = solve(tokens, power);
  assert.deepEqual([score, steps.length, proof.cost, proof.budget], [1, 100_000, 50_001 * MAX, 50_000 * MAX]);
  assert.equal(play(tokens, power, steps).lostAt, 99_999);
  assert.throws(() => parse("1 ".repeat(100_001)), { code: "too-many-tokens", limit: 100_000 });
});
