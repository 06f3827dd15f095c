// How high a value stands on the board.

/** @import { Puzzle } from "../../puzzle/puzzle.js" */

/** The part of the height that the even scale takes, when something is above it. */
const EVEN = 0.82;

/** The least part of the height by which a bar passes the power line. */
const CLEAR = 0.1;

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
  const height = (/** @type {number} */ value) =>
    value > cap ? even + ((1 - even) * Math.log(value / cap)) / Math.log(most / cap) : (even * value) / cap;
  return {
    /** Where a bar that is cut has its mark. */
    even,
    isCut: (/** @type {number} */ value) => value > cap,
    height,
    /** @type {(value: number, power: number) => number} A bar only just over the line is raised, so that this can be seen. */
    barHeight: (value, power) => Math.max(height(value), value > power ? height(power) + CLEAR : 0),
  };
}
