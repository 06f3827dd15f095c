// What the learner has told us of their code: the code itself, what happened, and outputs on single puzzles.

import * as v from "valibot";
import { PLAIN_PUZZLE, samePuzzle } from "../../puzzle/plain.js";
import { wasm } from "../../puzzle/wasm.js";
import { fingerprintOf } from "./programs/solution.js";
import { readOutput } from "./read-output.js";
import { UNCLEAR, allCases, isResult, readingOf } from "./reading.js";

/** @import { Diagnosis, Output } from "../../../pkg/core/glue.js" */
/** @import { Code } from "../../parts/listings/index.js" */
/** @import { PlainPuzzle } from "../../puzzle/plain.js" */
/** @import { Reading } from "./reading.js" */

const STORED = v.object({
  text: v.string(),
  entries: v.array(v.object({ puzzle: PLAIN_PUZZLE, text: v.string(), fingerprint: v.optional(v.string()) })),
  solution: v.nullable(v.object({ source: v.string(), language: v.optional(v.string()) })),
  // The code that the outputs came from, if that is not the solution any more.
  earlier: v.optional(v.string()),
});

/** In a stored version 2, a solution may have a language. Its code may then stand in `text` too. */
export const SAVED_EVIDENCE = v.pipe(
  STORED,
  v.transform(({ text, solution, ...rest }) => ({
    ...rest,
    text: solution?.language && text === solution.source ? "" : text,
    solution: solution && { source: solution.source },
  })),
);

/** @typedef {v.InferOutput<typeof SAVED_EVIDENCE>} SavedEvidence */
/** @typedef {PlainPuzzle & { output: Output }} Observation */

export class Evidence {
  #saved;

  /** @type {Reading | undefined} */
  #reading;

  /** @type {Map<Code | null, Diagnosis>} */
  #findings = new Map();

  /** @param {SavedEvidence} [saved] */
  constructor(saved = { text: "", entries: [], solution: null }) {
    this.#saved = saved;
  }

  get saved() {
    return this.#saved;
  }

  get source() {
    return this.#saved.solution?.source ?? "";
  }

  /** @returns {"otherCode" | "earlier" | null} Why the outputs may not be those of the code in box 1. */
  get doubt() {
    const { reading, source } = this;
    const { text, entries, earlier = source } = this.#saved;
    const tested = "fingerprint" in reading && reading.fingerprint;
    const now = fingerprintOf(source);
    if (tested && now && tested !== now) return "otherCode";
    // Without a fingerprint, we know only whether the code has changed since the first output came.
    const hasChanged = earlier !== source;
    const hasOld = entries.some(
      (entry) => entry.text && (entry.fingerprint ? entry.fingerprint !== now : hasChanged),
    );
    return hasOld || (text && !tested && hasChanged) ? "earlier" : null;
  }

  /** Whether the text is about a test, but its outcome could not be read. It may be a failure. */
  get isUnclear() {
    const { reading } = this;
    if (reading.kind === "result") return !reading.sure && !this.entryOn(reading.puzzle);
    return UNCLEAR.includes(reading.kind);
  }

  get language() {
    return ("language" in this.reading && this.reading.language) || null;
  }

  /** @returns {PlainPuzzle | null} The one that the text is about. */
  get puzzle() {
    const { reading } = this;
    if (reading.kind === "run") return this.finding(null).smallest;
    return reading.kind === "result" ? reading.puzzle : null;
  }

  get reading() {
    return (this.#reading ??= readingOf(this.#saved.text));
  }

  /** @returns {Observation[]} An entered output corrects a panel's or a column's on the same puzzle, but never a run's. */
  get observations() {
    const entered = this.#saved.entries.flatMap(({ puzzle, text }) => {
      const output = readOutput(text);
      return output === null ? [] : [{ ...puzzle, output }];
    });
    const corrections = this.reading.kind === "run" ? [] : entered;
    return [
      ...entered,
      ...this.#inText.filter((seen) => !corrections.some((other) => samePuzzle(other, seen))),
    ];
  }

  /** @param {Code | null} chosen The language to assume, if the evidence shows none. */
  finding(chosen) {
    const language = this.language ?? chosen;
    const finding = this.#findings.get(language) ?? wasm().diagnose(this.observations, language);
    this.#findings.set(language, finding);
    return finding;
  }

  /** @param {PlainPuzzle} puzzle Its field shows what was entered, or else its line of a column of outputs. */
  entryOn(puzzle) {
    const entry = this.#saved.entries.find((entry) => samePuzzle(entry.puzzle, puzzle));
    const column = this.reading.kind === "column" ? this.#inText : [];
    return entry?.text ?? `${column.find((seen) => samePuzzle(seen, puzzle))?.output ?? ""}`;
  }

  /**
   * A run needs no entered output, so this one is most likely of other code, and the run goes.
   * @param {PlainPuzzle} puzzle
   * @param {string} text
   */
  enter({ tokens, power }, text) {
    if (this.reading.kind === "run" && readOutput(text) !== null) this.write("");
    const { entries } = this.#saved;
    const at = entries.findIndex(({ puzzle }) => samePuzzle(puzzle, { tokens, power }));
    const changed = [...entries];
    changed[at < 0 ? entries.length : at] = {
      puzzle: { tokens, power },
      text,
      fingerprint: fingerprintOf(this.source),
    };
    this.#change({ entries: changed });
  }

  /** @param {string} source The outputs stay in view while the learner mends it. Those that came first are its own. */
  writeCode(source) {
    this.#change({ solution: { source }, earlier: this.#saved.earlier ?? (this.source || undefined) });
  }

  /** @param {string} text The last text's outputs go with it. Those that were entered stay. */
  write(text) {
    this.#change({ text });
  }

  /** @param {string} text Only the learner's code stays. */
  replace(text) {
    this.#change({ text, entries: [], earlier: undefined });
  }

  /** @param {SavedEvidence} saved Its outputs come back, and the code stays as it is now. */
  restore(saved) {
    const { source } = this;
    this.#change({ earlier: undefined, ...saved });
    this.writeCode(source);
  }

  /** @returns {Observation[]} */
  get #inText() {
    const { reading } = this;
    if (reading.kind === "result")
      return reading.sure ? [{ ...reading.puzzle, output: reading.outputs[0] }] : [];
    if (reading.kind !== "run" && reading.kind !== "column") return [];
    const cases = reading.kind === "run" ? allCases().full : allCases().quick;
    if (reading.outputs.length !== cases.length) return [];
    return cases.flatMap(({ tokens, power }, at) => {
      const output = reading.outputs[at];
      return output === null ? [] : [{ tokens, power, output }];
    });
  }

  /** @param {Partial<SavedEvidence>} news */
  #change(news) {
    if ("text" in news) this.#reading = undefined;
    this.#saved = { ...this.#saved, ...news };
    this.#findings.clear();
    // "Earlier" ends with the last output that needs it. One with a fingerprint names its own code.
    const isNeeded =
      isResult(this.reading) || this.#saved.entries.some((entry) => entry.text && !entry.fingerprint);
    if (!isNeeded) this.#saved.earlier = undefined;
  }
}
