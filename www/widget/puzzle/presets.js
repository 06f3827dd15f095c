// The puzzles that the widget offers. Their names and ideas are in the locales.

import { namesOf } from "./lists.js";
import { samePuzzle } from "./plain.js";

/** @import { PlainPuzzle } from "./plain.js" */

/** @satisfies {Record<string, PlainPuzzle>} */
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

/** @satisfies {Record<string, PlainPuzzle>} */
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
 * @returns {PlainPuzzle}
 */
export function randomPuzzle() {
  /** @param {number} most */
  const upTo = (most) => 1 + Math.floor(Math.random() * most);
  const tokens = Array.from({ length: 4 + upTo(3) }, () => 5 * upTo(19));
  return { tokens, power: Math.min(...tokens) + 5 * upTo(8) };
}

/**
 * @param {PlainPuzzle} puzzle
 * @returns {number} Its place among the challenges, or -1.
 */
export const levelOf = (puzzle) => Object.values(CHALLENGES).findIndex((other) => samePuzzle(puzzle, other));
