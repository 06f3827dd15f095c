// The sentences of the quiz.

import { count, move } from "./words.js";

/** @import { Face } from "../../../api/index.js" */
/** @import { Choice } from "../index.js" */

export const quiz = {
  start: "Quiz me",
  leave: "Leave the quiz",
  again: "Try again",
  another: "New puzzle",
  /** @type {(number: number) => string} */
  ask: (number) => `What is step ${number}?`,
  how: "Find the moves that score the most. Pick a token, then face-up or face-down. Stop at the peak.",
  twin: "Of equal tokens, the board plays the outermost one.",
  nothing: "This puzzle has no move to ask about. Try another.",
  /** @type {(move: Choice) => string} */
  same: (made) => `Correct: ${move(made)}.`,
  /** @type {(move: Choice) => string} */
  asGood: (made) => `Correct: ${move(made)} is just as good.`,
  /** @type {(move: Choice) => string} */
  follows: (greedy) => `The board shows the greedy move, ${move(greedy)}.`,
  /** @type {(move: Choice) => string} */
  harmless: (made) => `Correct: ${move(made)} does no harm.`,
  couldStop: "But this is the peak, so you could stop here.",
  /** @type {(number: number, value: number, power: number) => string} */
  noPower: (number, value, power) =>
    `Wrong: before step ${number}, power ${power} was not enough for ${value}.`,
  /** @type {(number: number) => string} */
  noScore: (number) => `Wrong: face-down costs a point, and before step ${number} you had none.`,
  /** @type {(move: Choice) => string} */
  loses: (made) => `Wrong: after ${move(made)}, the maximum score is no longer possible.`,
  stops: "Correct: this is the peak, so stop here.",
  early: "Wrong: the score can still go higher.",
  atPeak: "This is the peak, so stop here.",
  /** @type {Record<Face, (move: Choice) => string>} */
  greedy: {
    up: (made) => `The board played ${move(made)}: the smallest token left.`,
    down: (made) =>
      `The power could pay for no token, so the board played the largest one left, ${move(made)}.`,
  },
  /** @type {(right: number, asked: number) => string} */
  tally: (right, asked) => `You got ${right} of ${count(asked, "answer")} correct.`,
};
