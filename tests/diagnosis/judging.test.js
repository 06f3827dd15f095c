import assert from "node:assert/strict";
import { test } from "node:test";
import { isDeepStrictEqual } from "node:util";
import { testCases } from "bag-of-tokens";
import { wasm } from "../../www/widget/puzzle/wasm.js";

const { diagnose, replay, trials } = wasm();
const { quick, full } = testCases();

const FAULTS = { overrun: "crash", endless: "timeout" };
const runOf = (name, cases) =>
  cases.map(({ tokens, power }) => {
    const { outcome } = replay(name, tokens, power);
    return { tokens, power, output: FAULTS[outcome] ?? outcome };
  });
const named = (observations, language) => diagnose(observations, language).suspects.map(({ name }) => name);

/** Right on every case before the first one that `fails`, where the run stops. */
function stopsAt(fails, output) {
  const at = full.findIndex(fails);
  return [...runOf("right", full.slice(0, at)), { ...full[at], output }];
}

test("right outputs, or none, give no finding", () => {
  for (const cases of [full, quick, []]) {
    assert.deepEqual(diagnose(runOf("right", cases), null), {
      run: cases.length,
      failed: 0,
      smallest: null,
      symptom: null,
      shared: null,
      maybeSlow: false,
      suspects: [],
      separable: false,
    });
  }
});

test("each known mistake is an exact suspect of its own outputs", () => {
  for (const { name } of trials([], 0)) {
    const { suspects } = diagnose(runOf(name, full), name === "text-sort" ? "javascript" : "cpp");
    assert.equal(suspects.find((suspect) => suspect.name === name)?.exact, true, name);
  }
});

test("the finding counts the failing cases, and the cases with their rarest trait", () => {
  const run = runOf("zero-power", full);
  assert.deepEqual(diagnose(run.toReversed(), "java"), {
    run: full.length,
    failed: full.filter(({ power, score }) => power === 0 && score > 0).length,
    smallest: { tokens: [0], power: 0, score: 1, output: 0 },
    symptom: "too-low",
    shared: { trait: "zero-power", having: full.filter(({ power }) => power === 0).length },
    maybeSlow: false,
    suspects: [{ name: "zero-power", exact: true, shownOn: { tokens: [0], power: 0 } }],
    separable: false,
  });
});

test("a trait is counted as its name says", () => {
  const sorted = (tokens) => tokens.toSorted((a, b) => a - b);
  const moves = ({ tokens, power }) => replay("right", tokens, power).steps;
  const traits = {
    "empty-bag": ({ tokens }) => tokens.length === 0,
    "no-first-move": ({ tokens, score }) => tokens.length > 0 && score === 0,
    "exact-first": ({ tokens, power }) => Math.min(...tokens) === power,
    "exact-cost": (puzzle) => moves(puzzle).some(({ face, power }) => face === "up" && power === 0),
    "pays-for-all": ({ tokens, score }) => score > 0 && score === tokens.length,
    "ends-face-up": (puzzle) => moves(puzzle).at(-1)?.face === "up",
    "ends-with-trade": (puzzle) => moves(puzzle).at(-1)?.face === "down",
    "trade-pays": ({ tokens, power, score }) => replay("never-trade", tokens, power).outcome < score,
    "text-order": ({ tokens }) => `${tokens.toSorted()}` !== `${sorted(tokens)}`,
    unsorted: ({ tokens }) => `${tokens}` !== `${sorted(tokens)}`,
  };
  for (const [trait, has] of Object.entries(traits)) {
    const run = full.map((puzzle) => ({ ...puzzle, output: has(puzzle) ? -1 : puzzle.score }));
    assert.deepEqual(diagnose(run, null).shared, { trait, having: full.filter(has).length });
  }
});

test("a trait is not named if most of its cases are right", () => {
  const run = full.map((puzzle, at) => {
    const isUnsorted = `${puzzle.tokens}` !== `${puzzle.tokens.toSorted((a, b) => a - b)}`;
    return { ...puzzle, output: isUnsorted && at % 10 === 0 ? -1 : puzzle.score };
  });
  assert.equal(diagnose(run, null).shared, null);
});

test("eight cases are too few to share a trait", () => {
  for (const { name } of trials([], 0)) assert.equal(diagnose(runOf(name, quick), null).shared, null, name);
});

test("of a repeated puzzle, only the last output counts", () => {
  const { run, failed } = diagnose([...runOf("no-pay", quick), ...runOf("right", full)], null);
  assert.deepEqual([run, failed], [full.length, 0]);
});

test("a mistake is named only in a language that can have it", () => {
  const languages = ["python", "java", "cpp", "javascript", "rust", null];
  const naming = (name) => languages.filter((language) => named(runOf(name, full), language).includes(name));
  assert.deepEqual(naming("comparator"), ["cpp"]);
  assert.deepEqual(naming("text-sort"), ["javascript", null]);
  assert.deepEqual(naming("past-end"), ["python", "java", "cpp", "rust", null]);
  assert.deepEqual(naming("empty-bag"), ["python", "java", "cpp", "rust", null]);
});

test("reading past the end is a crash, or in C++ a score too high, but never an endless loop", () => {
  const gives = (output, language) => named([{ tokens: [10], power: 20, output }], language);
  assert.deepEqual(gives("crash", "python"), ["past-end"]);
  assert.deepEqual(gives(4, "python"), []);
  assert.deepEqual(gives(4, "cpp"), ["past-end"]);
  assert.deepEqual(gives("timeout", "cpp"), []);
});

test("right answers on long lists do not rule out the comparator", () => {
  const run = stopsAt(({ tokens }) => tokens.length === 100 && new Set(tokens).size === 1, "crash");
  assert.deepEqual(named(run, "cpp"), ["comparator"]);
  assert.deepEqual(named(run, "python"), []);
});

test("a slip that fails on only some of the cases with an exact cost is still named", () => {
  const run = runOf("strict-power", full).map((seen, at) =>
    at % 3 ? { ...seen, output: full[at].score } : seen,
  );
  assert.deepEqual(
    diagnose(run, "java").suspects.map(({ name, exact }) => [name, exact]),
    [["strict-power", false]],
  );
});

test("a guess is made only if its replay shows the learner's symptom", () => {
  // This is where a run stops if `left` never moves.
  assert.deepEqual(
    named(
      stopsAt(({ score }) => score > 0, "timeout"),
      "python",
    ),
    [],
  );
  for (const { name } of trials([], 0)) {
    const run = runOf(name, quick);
    for (const suspect of diagnose(run, "python").suspects) {
      const { output } = run.find(({ tokens, power }) =>
        isDeepStrictEqual({ tokens, power }, suspect.shownOn),
      );
      const [{ output: replayed }] = runOf(suspect.name, [suspect.shownOn]);
      const [theirs, ours] = [output, replayed].map(
        (output) => diagnose([{ ...suspect.shownOn, output }], null).symptom,
      );
      assert.equal(ours, theirs, `${suspect.name} for ${name}`);
    }
  }
});

test("a time-out on a larger case alone may be slow code, and gets no suspect", () => {
  const large = stopsAt(({ tokens }) => tokens.length === 12, "timeout");
  assert.equal(diagnose(large, "python").maybeSlow, true);
  assert.deepEqual(named(large, "python"), []);
  assert.equal(diagnose([...large, { tokens: [1], power: 1, output: 0 }], "python").maybeSlow, false);
  assert.equal(diagnose([{ tokens: [20], power: 10, output: "timeout" }], "python").maybeSlow, false);
});

test("suspects are separable only if a case that was not run tells them apart", () => {
  assert.equal(diagnose([{ tokens: [10], power: 10, output: 0 }], null).separable, true);
  const twins = runOf("never-trade", quick);
  assert.deepEqual(named(twins, null), ["trade-cheapest", "never-trade"]);
  assert.equal(diagnose(twins, null).separable, false);
});

test("one output that no mistake gives names none", () => {
  for (const output of [7, -3, 0.5, "not-a-number"]) {
    const { smallest, suspects } = diagnose([{ tokens: [10, 20, 30], power: 35, output }], "python");
    assert.deepEqual([smallest.output, suspects], [output, []]);
  }
});

test("a bad observation is refused", () => {
  assert.throws(() => diagnose([{ tokens: [1], power: 1, output: "1" }], null), /An output is a number/);
  assert.throws(() => diagnose([{ tokens: [-1], power: 1, output: 1 }], null), { code: "negative" });
  assert.throws(() => diagnose([], "go"), /no language named "go"/);
});
