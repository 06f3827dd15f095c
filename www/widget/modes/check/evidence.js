// What the learner has told us of their code: the text in the box, and outputs on single puzzles.

import * as v from "valibot";
import { LISTINGS } from "../../parts/listings/index.js";
import { namesOf } from "../../puzzle/lists.js";
import { PRESET, samePuzzle } from "../../puzzle/presets.js";
import { wasm } from "../../puzzle/wasm.js";
import { readOutput } from "./read-output.js";
import { allCases, readingOf } from "./reading.js";

/** @import { Diagnosis } from "../../../pkg/core/glue.js" */
/** @import { Code } from "../../parts/listings/index.js" */
/** @import { Preset } from "../../puzzle/presets.js" */
/** @import { Output } from "../../../pkg/core/glue.js" */
/** @import { Reading } from "./reading.js" */

export const SAVED_EVIDENCE = v.object({
  text: v.string(),
  entries: v.array(v.object({ puzzle: PRESET, text: v.string() })),
  // It outlasts the text, so that the test program still has it after its output is pasted.
  solution: v.nullable(v.object({ language: v.picklist(namesOf(LISTINGS)), source: v.string() })),
});

/** @typedef {v.InferOutput<typeof SAVED_EVIDENCE>} SavedEvidence */
/** @typedef {Preset & { output: Output }} Observation */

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

  get reading() {
    return (this.#reading ??= readingOf(this.#saved.text));
  }

  /** @returns {Observation[]} An output that was entered wins over the text's on the same puzzle. */
  get observations() {
    const entered = this.#saved.entries.flatMap(({ puzzle, text }) => {
      const output = readOutput(text);
      return output === null ? [] : [{ ...puzzle, output }];
    });
    return [...entered, ...this.#inText.filter((seen) => !entered.some((other) => samePuzzle(other, seen)))];
  }

  /** @param {Code | null} chosen The language to assume, if the evidence shows none. */
  finding(chosen) {
    const { reading } = this;
    const language =
      ("language" in reading && reading.language) || (this.#saved.solution?.language ?? chosen);
    const finding = this.#findings.get(language) ?? wasm().diagnose(this.observations, language);
    this.#findings.set(language, finding);
    return finding;
  }

  /** @param {Preset} puzzle */
  entryOn(puzzle) {
    return this.#saved.entries.find((entry) => samePuzzle(entry.puzzle, puzzle))?.text ?? "";
  }

  /**
   * @param {Preset} puzzle
   * @param {string} text
   */
  enter({ tokens, power }, text) {
    const { entries } = this.#saved;
    const at = entries.findIndex(({ puzzle }) => samePuzzle(puzzle, { tokens, power }));
    const changed = [...entries];
    changed[at < 0 ? entries.length : at] = { puzzle: { tokens, power }, text };
    this.#change({ entries: changed });
  }

  /**
   * The earlier text's outputs go with it, since they may come from a bug that is mended. A whole run, or changed
   * code, also ends those that were entered.
   * @param {string} text
   */
  write(text) {
    const reading = (this.#reading = readingOf(text));
    const { solution } = this.#saved;
    const { quick } = allCases();
    const isColumn = reading.kind === "column" && reading.outputs.length === quick.length;
    const isChanged = reading.kind === "code" && solution !== null && solution.source !== text;
    const isWhole = isColumn || ["run", "set-up", "accepted"].includes(reading.kind);
    this.#change({ text, ...(isWhole || isChanged ? { entries: [] } : {}) });
    if (isColumn) reading.outputs.forEach((output, at) => this.enter(quick[at], `${output}`));
    if (reading.kind === "code") this.#change({ solution: { language: reading.language, source: text } });
    if (reading.kind === "result" && this.entryOn(reading.puzzle)) this.enter(reading.puzzle, "");
  }

  /** The learner's code stays. */
  clear() {
    this.#change({ entries: [] });
    if (this.reading.kind !== "code") this.write("");
  }

  /** @returns {Observation[]} */
  get #inText() {
    const { reading } = this;
    if (reading.kind === "result")
      return reading.sure ? [{ ...reading.puzzle, output: reading.outputs[0] }] : [];
    if (reading.kind !== "run") return [];
    return allCases().full.flatMap(({ tokens, power }, at) => {
      const output = reading.outputs[at] ?? null;
      return output === null ? [] : [{ tokens, power, output }];
    });
  }

  /** @param {Partial<SavedEvidence>} news */
  #change(news) {
    this.#saved = { ...this.#saved, ...news };
    this.#findings.clear();
  }
}
