// A puzzle as plain data, not yet solved.

import * as v from "valibot";

/** @typedef {{ tokens: readonly number[], power: number }} PlainPuzzle */

/** A count, a token or a power, in saved data. */
export const WHOLE = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 32 - 1));

/** @type {v.GenericSchema<PlainPuzzle>} */
export const PLAIN_PUZZLE = v.object({ tokens: v.array(WHOLE), power: WHOLE });

/**
 * @param {ArrayLike<number>} one
 * @param {readonly number[]} other
 */
export const sameTokens = (one, other) =>
  one === other || (one.length === other.length && other.every((token, index) => token === one[index]));

/**
 * @param {PlainPuzzle} one
 * @param {PlainPuzzle} other
 */
export const samePuzzle = (one, other) => one.power === other.power && sameTokens(one.tokens, other.tokens);

/**
 * A list for a label, with its middle left out if it is long.
 * @param {readonly number[]} tokens
 */
export const inShort = (tokens) =>
  (tokens.length > 8 ? [...tokens.slice(0, 3), "…", ...tokens.slice(-2)] : tokens).join(", ");
