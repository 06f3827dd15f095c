// The puzzle in the fields, those that were replaced, and those that the user went back from. It never changes.

import { clamp } from "../../puzzle/lists.js";
import { newest } from "../limit.js";
import { isOwn, puzzleOf } from "./fields.js";

/** @import { Way } from "../../puzzle/undo.js" */
/** @import { Fields } from "./fields.js" */

/** Of the puzzles that are not the user's own, only this many are kept, so that they do not push the others out. */
const SPARE = 8;

/** @param {Fields} entry A field that the user emptied is not worth a way back. */
const isKept = ({ tokens, origin }) => origin !== "typed" || tokens.text.trim() !== "";

/** @param {Fields} entry An empty field is no puzzle, and nor is a refused paste. Text with a typing error is one. */
const isWhole = (entry) => entry.tokens.text.trim() && (entry.edited || puzzleOf(entry));

export class History {
  /** @param {{ fields: Fields, back?: Fields[], forward?: Fields[] }} puzzles In both lists, the nearest is the last. */
  constructor({ fields, back = [], forward = [] }) {
    this.fields = fields;
    this.back = back.filter(isKept);
    this.forward = forward.filter(isKept);
  }

  /** @param {Way} way Gives 0 if no puzzle of the user's own lies that way. */
  stepsToOwn(way) {
    return [...this[way]].reverse().findIndex((entry) => isOwn(entry) && isWhole(entry)) + 1;
  }

  /** @param {Fields} fields */
  edited(fields) {
    return new History({ ...this, fields });
  }

  /** @param {Fields} fields */
  replaced(fields) {
    const all = [...this.back, ...this.forward, this.fields];
    const spare = all.filter((entry) => !isOwn(entry)).slice(-SPARE);
    const wanted = all.filter((entry) => isOwn(entry) || spare.includes(entry));
    return new History({ fields, back: newest(wanted, ({ tokens }) => tokens.text.length) });
  }

  /** @param {number} steps Forward, or back if it is negative. */
  moved(steps) {
    const all = [...this.back, this.fields, ...[...this.forward].reverse()];
    const at = clamp(this.back.length + steps, 0, all.length - 1);
    return new History({ fields: all[at], back: all.slice(0, at), forward: all.slice(at + 1).reverse() });
  }
}
