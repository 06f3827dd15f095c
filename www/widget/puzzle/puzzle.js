// A solved puzzle.

import { solve } from "../../api/index.js";
import { Trace } from "./trace.js";

/** @import { PlainPuzzle } from "./plain.js" */

export class Puzzle {
  /** @param {PlainPuzzle} puzzle */
  constructor({ tokens, power }) {
    // Events hand this list to the host without copying it.
    this.tokens = Object.freeze(tokens);
    this.power = power;
    this.solution = solve(tokens, power);
    this.trace = new Trace(this, this.solution);
  }

  /** @param {number} rank A place in sorted order. */
  valueAt(rank) {
    return this.trace.valueAt(rank);
  }
}
