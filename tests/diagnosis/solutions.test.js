// The quickest part of the corpus. `rates.js` runs all of it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { wasm } from "../../www/widget/puzzle/wasm.js";
import { observe, solutionsOf } from "./corpus.js";
import { TUNING } from "./tuning.js";

// A missing break would cost the program's whole time limit.
const solutions = solutionsOf(TUNING).filter(
  ({ language, bugs, isRight }) =>
    language === "javascript" && (isRight || bugs.some((bug) => bug !== "no-break")),
);

for (const solution of solutions) {
  test(`a run of the test program finds ${solution.bugs[0] ?? "no known mistake"}: ${solution.note}`, async () => {
    const { failed, suspects } = wasm().diagnose(await observe(solution), solution.language);
    assert.equal(failed === 0, Boolean(solution.isRight));
    // Never trading gives the outputs of trading the smallest token, so it can only be second.
    const place = solution.bugs[0] === "never-trade" ? 1 : 0;
    assert.equal(suspects[place]?.name, solution.bugs[0]);
  });
}
