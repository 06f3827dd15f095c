// The sentences of Play.

import { count, move } from "./words.js";

/** @import { Face } from "../../../api/index.js" */
/** @import { Choice } from "../index.js" */

export const play = {
  prompt: "Pick a token, and play it face-up or face-down. You decide when to stop.",
  yourChoice: "Play on, or stop here: you decide.",
  /** @type {(canUndo: boolean) => string} */
  noMove: (canUndo) => (canUndo ? "No move is left: undo, or stop." : "There is no move to make: stop here."),
  greedy: "Greedy: take what looks best now.",
  keys: "Keys: ← → pick a token, ↑ plays it face-up, ↓ face-down.",
  pickFirst: "Pick a token first.",
  /** @type {(value: number) => string} */
  picked: (value) => `${value} is picked. Face-up or face-down?`,
  /** @type {(move: Choice, power: number, score: number) => string} */
  moved: (made, power, score) => `You played ${move(made)}. Power ${power}, score ${score}.`,
  button: { up: "Face-up", down: "Face-down" },
  /** @type {Record<Face, (value: number | undefined) => string>} */
  effect: {
    up: (value) => (value === undefined ? "pay its value, +1\u00a0point" : `pay ${value}, +1\u00a0point`),
    down: (value) => (value === undefined ? "trade a point for it" : `trade a point for ${value}`),
  },
  noScore: "Face-down costs a point, and your score is 0. You cannot borrow one.",
  upFirst: "Play a token face-up first.",
  /** @type {(value: number, power: number) => string} */
  noPower: (value, power) => `Face-up, ${value} costs ${value} power, and you have only ${power}.`,
  /** @type {(value: number) => string} */
  alreadyPlayed: (value) => `That ${value} was already played. Each token is played once.`,
  controls: {
    undo: "Undo",
    restart: "Restart",
    hint: "Hint",
    stop: "Stop here",
    reveal: "Show answer",
    resume: "Keep playing",
    firstChallenge: "Try a challenge",
    nextChallenge: "Next challenge",
  },
  /** @type {(move: Choice | null, isLost: boolean) => string} */
  hint: (next, isLost) =>
    `${isLost ? "Otherwise," : "Hint:"} ${next ? `play ${move(next)}.` : "stop here. No move can raise your score now."}`,
  /** @type {(number: number, undos: number) => string} */
  outOfReach: (number, undos) =>
    `Step ${number} put the maximum out of reach. Undo ${count(undos, "step")} to get it back.`,
  /** @type {(score: number) => string} */
  won: (score) => `You scored ${score}. Nobody can do better.`,
  /** @type {(score: number, optimum: number) => string} */
  short: (score, optimum) => `You scored ${score}, and the maximum is ${optimum}.`,
  /** @type {(number: number, made: Choice, optimum: number, better: Choice | null) => string} */
  lost: (number, made, optimum, better) =>
    `After step ${number}, ${move(made)}, a score of ${optimum} was no longer possible. Better: ${better ? move(better) : "stop before it"}.`,
  /** @type {(next: Choice) => string} */
  early: (next) => `No move was wrong, but you stopped early. Go on with ${move(next)}.`,
  /** @type {(number: number) => string} */
  goBack: (number) => `Go back to step ${number}`,
  challenges: "Challenges",
  /** @type {(number: number, name: string) => string} */
  named: (number, name) => `Challenge ${number}: ${name}`,
  afterGame: "This opens when the game ends.",
  invite: "New\u00a0here? Play\u00a0it",
  helped: "A hint or the answer was shown first, in this game's browser tab.",
  notHelped: "No help was shown in this game's browser tab.",
  firstTry: "In this browser tab, only the first game that you finish counts as without help.",
  copyResult: "Copy my result link",
  wonMark: "won",
  clearWins: "Clear the wins",
  closing:
    "All six are won. The idea: pay for the smallest token. Only if you cannot, trade a point for the largest.",
  seeWhy: "See why it works",
  challenge: {
    spend: ["Spend wisely", "Every token is worth the same one point."],
    trade: ["Trade a point", "You can trade a point for power."],
    choose: ["Choose the trade", "Every trade costs the same one point."],
    stop: ["Know when to stop", "You do not have to play every token."],
    twice: ["Trade twice", "One trade may not be enough."],
    drop: ["The last drop", "Even a large token can score, with power that is exactly enough."],
  },
};
