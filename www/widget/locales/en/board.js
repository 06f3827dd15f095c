// The sentences of the board.

import { count } from "./words.js";

/** @import { Face } from "../../../api/index.js" */

export const board = {
  label: "The board",
  /** @type {(tokens: number, smallest: number, largest: number, marked: { ups: number, downs: number }, power: number) => string} */
  summary: (tokens, smallest, largest, { ups, downs }, power) =>
    `${count(tokens, "token")} as bars, from ${smallest} to ${largest}: ${ups} face-up, and ${downs} face-down. The power line is at ${power}.`,
  empty: "The bag is empty.",
  waiting: "The answer appears when both fields can be read.",
  /** @type {(value: number, face: Face | undefined) => string} */
  token: (value, face) => (face ? `${value}, played face-${face}` : `${value}`),
  /** @type {(count: number) => string} */
  more: (number) => `${number.toLocaleString("en")} more`,
  /** @type {(steps: number) => string} */
  smoothed: (steps) =>
    `Each point of a line is the highest value in about ${steps.toLocaleString("en")} steps.`,
  page: "Page",
  previousPage: "Previous page",
  nextPage: "Next page",
};
