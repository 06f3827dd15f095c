import assert from "node:assert/strict";
import { test } from "node:test";
import { solve } from "../../www/api/index.js";
import { wasm } from "../../www/widget/puzzle/wasm.js";
import { object, subject } from "../../www/widget/locales/ko/particles.js";
import { CHALLENGES, EXAMPLES } from "../../www/widget/puzzle/presets.js";

test("each challenge needs the idea that it names", () => {
  const defeats = ({ tokens, power }, name) =>
    wasm()
      .trials(tokens, power)
      .find((trial) => trial.name === name).outcome !== solve(tokens, power).score;
  const trades = ({ tokens, power }) => {
    const { steps, peak } = solve(tokens, power);
    return steps.slice(0, peak).filter(({ face }) => face === "down").length;
  };
  assert.deepEqual(Object.values(CHALLENGES).map(trades), [0, 1, 1, 0, 2, 1]);
  const lessons = {
    spend: "no-sort",
    trade: "never-trade",
    choose: "trade-cheapest",
    stop: "last-score",
    drop: "strict-power",
  };
  for (const [name, mistake] of Object.entries(lessons)) assert.ok(defeats(CHALLENGES[name], mistake), name);
  assert.equal(solve(EXAMPLES.several.tokens, EXAMPLES.several.power).proof.downs, 3);
});

test("Korean particles follow the number as it is read aloud", () => {
  const numbers = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 200, 10_000, 1e8, 1e12, 2e13];
  assert.equal(
    numbers.map(object).join(" "),
    "0을 1을 2를 3을 4를 5를 6을 7을 8을 9를 10을 200을 10000을 100000000을 1000000000000를 20000000000000를",
  );
  assert.deepEqual([71, 55].map(subject), ["71이", "55가"]);
});
