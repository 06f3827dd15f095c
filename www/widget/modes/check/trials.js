// How the known mistakes end on a puzzle.

import { bagOfTokensScore } from "../../../api/index.js";
import { wasm } from "../../puzzle/wasm.js";

/** @import { Trial } from "../../../pkg/core/glue.js" */
/** @import { MistakeName } from "../../parts/listings/changes.js" */
/** @import { PlainPuzzle } from "../../puzzle/plain.js" */

/** @typedef {Trial & { name: MistakeName, score: number }} Known `score` is the right answer. */

/** @param {PlainPuzzle} puzzle */
export function trialsOn({ tokens, power }) {
  const score = bagOfTokensScore(tokens, power);
  return /** @type {Known[]} */ (
    wasm()
      .trials(tokens, power)
      .map((trial) => ({ ...trial, score }))
  );
}

/**
 * @param {Known} trial
 * @returns {"fails" | "mayFail" | null} Reading outside the list may also pass unseen.
 */
export const verdictOf = ({ outcome, score }) =>
  outcome === score ? null : outcome === "overrun" ? "mayFail" : "fails";
