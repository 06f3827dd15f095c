// The puzzles that were replaced, and those that the user went back from, as text.

import { newest } from "../limit.js";
import { isOwn, puzzleOf, read } from "./fields.js";

/** @import { PlainPuzzle } from "../../puzzle/plain.js" */
/** @import { SavedFields } from "./fields.js" */

/** @typedef {"back" | "forward"} Way */

/** Of the puzzles that are not the user's own, only this many are kept, so that they do not push the others out. */
const SPARE = 8;

/** @type {WeakMap<SavedFields, PlainPuzzle | null>} */
const puzzles = new WeakMap();

/** @param {SavedFields} entry Its text is read only once. */
function puzzleIn(entry) {
  if (!puzzles.has(entry)) puzzles.set(entry, entry.tokens.trim() ? puzzleOf(read(entry)) : null);
  return puzzles.get(entry) ?? null;
}

export class History {
  /**
   * In both lists, the nearest puzzle is the last.
   * @param {SavedFields[]} [back]
   * @param {SavedFields[]} [forward]
   */
  constructor(back = [], forward = []) {
    this.back = back;
    this.forward = forward;
  }

  /** @param {Way} way */
  has(way) {
    return this[way].length > 0;
  }

  /**
   * An emptied field is no puzzle, and nor is a paste that was refused. Text with a typing error still is one.
   * @param {Way} way Gives 0 if no puzzle of the user's own lies that way.
   */
  stepsToOwn(way) {
    const isWhole = (/** @type {SavedFields} */ entry) =>
      entry.edited ? entry.tokens.trim() : puzzleIn(entry);
    return [...this[way]].reverse().findIndex((entry) => isOwn(entry) && isWhole(entry)) + 1;
  }

  /** @param {SavedFields} replaced */
  add(replaced) {
    const all = [...this.back, ...this.forward.splice(0), replaced];
    const spare = all.filter((entry) => !isOwn(entry)).slice(-SPARE);
    const wanted = all.filter((entry) => isOwn(entry) || spare.includes(entry));
    this.back = newest(wanted, ({ tokens }) => tokens.length);
  }

  /**
   * @param {Way} way
   * @param {number} steps
   * @param {SavedFields} current
   * @returns {SavedFields} The puzzle that it arrives at.
   */
  travel(way, steps, current) {
    const next = steps > 0 && this[way].pop();
    if (!next) return current;
    this[way === "back" ? "forward" : "back"].push(current);
    return this.travel(way, steps - 1, next);
  }
}
