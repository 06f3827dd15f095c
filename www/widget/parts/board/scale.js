// Which tokens get a bar, how each looks, and how high a value stands. The screen and the picture both draw from this.

import { range } from "../../puzzle/lists.js";

/** @import { Puzzle } from "../../puzzle/puzzle.js" */
/** @import { Trace } from "../../puzzle/trace.js" */

/** The part of the height that the even scale takes, when something is above it. */
const EVEN = 0.82;

/** A larger bag is drawn as this many bars, at even steps from its first token to its last. */
const MOST_BARS = 100;

/** More bars than this touch each other. */
const MOST_APART = 30;

/** @param {number} count Of the tokens. */
export function barsOf(count) {
  const shown = Math.min(count, MOST_BARS);
  const stride = shown > 1 ? (count - 1) / (shown - 1) : 1;
  return {
    /** For each bar, its token's place in sorted order. */
    ranks: range(0, shown).map((at) => Math.round(at * stride)),
    nearestTo: (/** @type {number} */ rank) => Math.round(rank / stride),
    isDense: count > MOST_APART,
  };
}

/**
 * @param {Trace} trace
 * @param {number} rank
 * @param {number} made
 * @returns {"up" | "down" | "within-reach" | "out-of-reach"} Its face, or else whether the power can pay for it.
 */
export const lookAt = (trace, rank, made) =>
  trace.stepAt(rank, made)?.face ??
  (trace.valueAt(rank) > trace.after(made).power ? "out-of-reach" : "within-reach");

/**
 * Heights are even up to a cap, so that one huge token does not flatten the rest. Above the cap they are
 * squeezed but keep their order, so a bar that is under the power line can always be paid for.
 * @param {Puzzle} puzzle
 * @param {number} mostPower
 */
export function scaleOf(puzzle, mostPower) {
  const count = puzzle.tokens.length;
  const largest = count ? puzzle.valueAt(count - 1) : 0;
  const median = count ? puzzle.valueAt((count - 1) >> 1) : 0;
  const most = Math.max(largest, mostPower, 1);
  const cap = Math.min(most, 5 * median || largest || most, 1.6 * largest || most);
  const even = cap < most ? EVEN : 1;
  /** From 0 to 1. */
  const height = (/** @type {number} */ value) => {
    if (value >= most) return 1;
    return value > cap
      ? even + ((1 - even) * Math.log(value / cap)) / Math.log(most / cap)
      : (even * value) / cap;
  };
  return {
    /** Where a bar that is cut has its mark. */
    even,
    isCut: (/** @type {number} */ value) => value > cap,
    height,
  };
}
