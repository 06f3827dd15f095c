// The puzzles that the widget offers. Their names and ideas are in the locales.

import * as v from "valibot";
import { namesOf } from "./lists.js";

/** @typedef {{ tokens: readonly number[], power: number }} Preset */

/** A count, a token or a power, in saved data. */
export const WHOLE = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 32 - 1));

/** @type {v.GenericSchema<Preset>} */
export const PRESET = v.object({ tokens: v.array(WHOLE), power: WHOLE });

/** @satisfies {Record<string, Preset>} */
export const EXAMPLES = {
  trade: { tokens: [300, 100, 400, 200], power: 200 },
  peak: { tokens: [200, 100], power: 150 },
  stuck: { tokens: [71, 55, 82], power: 54 },
  exact: { tokens: [20, 20, 1000, 20, 20], power: 80 },
  rich: { tokens: [100, 200, 300, 400], power: 2200 },
  several: { tokens: [70, 20, 110, 40, 90, 10, 120, 60, 30, 100, 50, 80], power: 10 },
  // Scattered values, the same on every visit.
  large: { tokens: Array.from({ length: 1000 }, (_, index) => (index * 7919 + 4000) % 9973), power: 5000 },
};

/** @satisfies {Record<string, Preset>} */
export const CHALLENGES = {
  spend: { tokens: [30, 10, 60, 20], power: 60 },
  trade: { tokens: [45, 15, 80, 30], power: 25 },
  choose: { tokens: [40, 10, 90, 30, 20], power: 10 },
  stop: { tokens: [20, 100, 30, 20], power: 70 },
  twice: { tokens: [40, 70, 30, 10, 70, 30, 40], power: 10 },
  drop: { tokens: [80, 5, 100, 20, 10, 90, 15], power: 30 },
};

export const LEVELS = namesOf(CHALLENGES);

/**
 * A puzzle small enough to do by hand and to touch on a phone, which can be started.
 * @returns {Preset}
 */
export function randomPuzzle() {
  /** @param {number} most */
  const upTo = (most) => 1 + Math.floor(Math.random() * most);
  const tokens = Array.from({ length: 4 + upTo(3) }, () => 5 * upTo(19));
  return { tokens, power: Math.min(...tokens) + 5 * upTo(8) };
}

/**
 * @param {ArrayLike<number>} one
 * @param {readonly number[]} other
 */
export const sameTokens = (one, other) =>
  one === other || (one.length === other.length && other.every((token, index) => token === one[index]));

/**
 * @param {Preset} one
 * @param {Preset} other
 */
export const samePuzzle = (one, other) => one.power === other.power && sameTokens(one.tokens, other.tokens);

/**
 * A list for a label, with its middle left out if it is long.
 * @param {readonly number[]} tokens
 */
export const inShort = (tokens) =>
  (tokens.length > 8 ? [...tokens.slice(0, 3), "…", ...tokens.slice(-2)] : tokens).join(", ");

/**
 * @param {Preset} puzzle
 * @returns {number} Its place among the challenges, or -1.
 */
export const levelOf = (puzzle) => Object.values(CHALLENGES).findIndex((other) => samePuzzle(puzzle, other));
