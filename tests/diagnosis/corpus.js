// Solutions with a known bug, and what the diagnosis makes of their runs.
//
// A set lists right solutions, each with its slips: `[bug, text, replacement]`. The bug is the name
// of a known mistake, or null for one outside the catalogue. The bugs are model-labelled.

import assert from "node:assert/strict";
import { testCases } from "bag-of-tokens";
import { readRun } from "../../www/widget/modes/check/programs/read-run.js";
import { runSolution } from "../listings/learner.js";

const CASES = testCases().full;

/** Each right solution of the set, followed by its wrong ones. */
export const solutionsOf = (set) =>
  set.flatMap(({ slips, ...right }) => [
    { ...right, isRight: true, bugs: [], note: "right" },
    ...slips.map(([bug, text, replacement]) => {
      assert.ok(right.code.includes(text), `"${text}" is not in the solution`);
      const code = right.code.replace(text, () => replacement);
      return { ...right, code, bugs: bug ? [bug] : [], note: JSON.stringify([text, replacement]) };
    }),
  ]);

/** Runs the solution in its test program, and reads the output as the page does. */
export async function observe({ language, code }) {
  const { stdout, stderr } = await runSolution(language, code, CASES);
  const run = readRun(`${stderr}\n${stdout}`, CASES);
  assert.equal(run?.kind, "run", `${code}\n${stderr}\n${stdout}`);
  return CASES.map((puzzle, at) => ({ ...puzzle, output: run.outputs[at] })).filter(
    ({ output }) => output !== null,
  );
}
