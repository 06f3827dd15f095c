// What the learner's code did on one puzzle, as they type or paste it.

/** @import { Output } from "../../../pkg/core/glue.js" */

const NO_NUMBER = /^(none|null|undefined|nan|true|false|-?inf(inity)?|-?\d+\.\d+|not.a.number)$/i;

/**
 * @param {string} text An output field's text, or one cell of a column.
 * @returns {Output | null}
 */
export function readOutput(text) {
  const plain = text.normalize("NFKC").replace("−", "-").trim();
  // Adding zero turns -0 into 0.
  if (/^-?\d+(\.0+)?$/.test(plain)) return Number.isFinite(Number(plain)) ? Number(plain) + 0 : null;
  if (NO_NUMBER.test(plain)) return "not-a-number";
  if (/\b(never|hang|timed? ?out|(time|memory|output) ?limit)|^[tmo]le$/i.test(plain)) return "timeout";
  return /crash|error|exception|panic/i.test(plain) ? "crash" : null;
}

/** @param {string} text A lone minus sign is only unfinished. */
export const isUnreadable = (text) => readOutput(text) === null && !/^\s*-?$/.test(text);
