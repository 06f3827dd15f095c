// The puzzles that were replaced, and those that the user went back from, as text.

import * as v from "valibot";

/** Who wrote the tokens. `menu` is Examples or Random, and `lesson` a button inside a tab. */
const ORIGIN = v.picklist(["default", "host", "menu", "lesson", "pasted", "typed"]);

export const SAVED_FIELDS = v.object({
  tokens: v.string(),
  // Null until one is given.
  power: v.nullable(v.string()),
  // Who chose that power for this puzzle. If nobody did, a power in the tokens' text is used.
  powerBy: v.nullish(v.picklist(["user", "host"])),
  origin: ORIGIN,
  // Whether the user has typed in either field since both were last replaced.
  edited: v.boolean(),
});

/** @typedef {v.InferOutput<typeof SAVED_FIELDS>} SavedFields */
/** @typedef {"back" | "forward"} Way */

/** Of the puzzles that are not the user's own, only this many are kept. */
const SPARE = 8;

/** @param {Pick<SavedFields, "edited" | "origin">} fields */
export const isOwn = ({ edited, origin }) => edited || origin === "host" || origin === "pasted";

/** The user's own puzzles are never dropped, so going back always reaches them. */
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

  /** @param {Way} way Gives 0 if no puzzle of the user's own lies that way. */
  stepsToOwn(way) {
    return [...this[way]].reverse().findIndex(isOwn) + 1;
  }

  /** @param {SavedFields} replaced */
  add(replaced) {
    const all = [...this.back, ...this.forward.splice(0), replaced];
    const dropped = all.filter((entry) => !isOwn(entry)).slice(0, -SPARE);
    this.back = all.filter((entry) => !dropped.includes(entry));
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
