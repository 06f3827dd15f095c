// `node tests/diagnosis/rates.js`, after a build: runs every solution of the corpus in its test
// program, and prints how often the diagnosis is right. It needs all five languages.
// To measure other solutions, name JSON files that list `{ language, structure, bugs, code }`.

import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { testCases } from "bag-of-tokens";
import { wasm } from "../../www/widget/puzzle/wasm.js";
import { observe, solutionsOf } from "./corpus.js";
import { HELD_OUT } from "./held-out.js";
import { TUNING } from "./tuning.js";

const { quick } = testCases();
const isQuick = ({ tokens, power, score }) =>
  quick.some((puzzle) => isDeepStrictEqual(puzzle, { tokens, power, score }));

/** What a learner may have, as a part of the test program's run. */
const EVIDENCE = {
  "test program": (run) => run,
  "eight cases": (run) => run.filter(isQuick),
  "first failure": (run) => run.filter(({ output, score }) => output !== score).slice(0, 1),
};

const share = (list, holds) => `${list.filter(holds).length} of ${list.length}`;
const isFirst = ({ bugs, named }) => bugs.includes(named[0]);
const isNamed = ({ bugs, named }) => named.some((name) => bugs.includes(name));
const hasSuspect = ({ named }) => named.length > 0;

function judge(solution, observations) {
  const { suspects } = wasm().diagnose(observations, solution.language);
  return { ...solution, named: suspects.map(({ name }) => name) };
}

function rates(results) {
  const known = results.filter(({ bugs }) => bugs.length > 0);
  const right = results.filter(({ isRight }) => isRight);
  const others = results.filter(({ bugs, isRight }) => bugs.length === 0 && !isRight);
  return {
    first: share(known, isFirst),
    "in three": share(known, isNamed),
    "only others named": share(known, (result) => hasSuspect(result) && !isNamed(result)),
    "unknown bug blamed": share(others, hasSuspect),
    "right code blamed": share(right, hasSuspect),
  };
}

async function measure(title, solutions) {
  console.log(`\n${title}`);
  const runs = [];
  for (const solution of solutions) {
    const run = await observe(solution);
    runs.push(run);
    const result = judge(solution, run);
    if (solution.bugs.length > 0 ? isFirst(result) : !hasSuspect(result)) continue;
    const { language, structure, bugs, note = "", named } = result;
    console.log(`  ${language}, ${structure} ${note}: has [${bugs}], named [${named}]`);
  }
  const row = (pick) => rates(solutions.map((solution, at) => judge(solution, pick(runs[at]))));
  console.table(Object.fromEntries(Object.entries(EVIDENCE).map(([name, pick]) => [name, row(pick)])));
}

const files = process.argv.slice(2);
for (const file of files) await measure(file, JSON.parse(readFileSync(file, "utf8")));
if (files.length === 0) {
  await measure("Tuning set", solutionsOf(TUNING));
  await measure("Held-out set", solutionsOf(HELD_OUT));
}
