// The exchange argument. A pair of sentences says what changes, and then why nothing is lost.

import { count, move } from "./words.js";

/** @import { Step } from "../../../api/index.js" */

/** @type {(number: number, noun: string) => string} */
const some = (number, noun) => (number === 1 ? noun : count(number, noun));

/** @type {(wasPlayed: boolean, score: number) => string} */
const stillWorks = (wasPlayed, score) =>
  `${wasPlayed ? "The two change places. " : ""}No step is left with less power, so the rest still works. The score stays ${score}.`;

export const exchange = {
  title: "The exchange argument",
  open: "Turn my game into the greedy one",
  isGreedy: "Your game is already the greedy one.",
  general: {
    title: "The four exact rules",
    start:
      "Compare any game with the greedy one, which stops at its peak. At the first step where they differ, one of these holds:",
    rules: [
      ["It pays for a token that is not the smallest.", "Use the smallest: the power is never lower."],
      ["It trades a token that is not the largest.", "Use the largest: the power is never lower."],
      [
        "It trades while it could pay.",
        "Let its next face-up move, if it has one, take the smallest token. Pay for that token first: the trade still works later, or is not needed.",
      ],
      ["It stops before the peak, or goes past it.", "Go to the peak: the score does not fall."],
    ],
    end: "If the game plays that token elsewhere, the two change places. After at most two changes that step agrees, and no earlier one has changed. So the changes end on the greedy game.",
  },
  previous: "Previous change",
  next: "Next change",
  onward: "Next",
  changes: "Changes",
  /** @type {(number: number, changes: number) => string} */
  position: (number, changes) => `${number} of ${count(changes, "change")} made`,
  names: { own: "Yours", example: "Sample", greedy: "Greedy", before: "Before", after: "After" },
  /** @type {(power: number) => string} */
  caption: (power) => `The power starts at ${power}. Under each coin is the power after that step.`,
  noMoves: "No moves",
  /** @type {(number: number, step: Step, isChanged: boolean) => string} */
  spoken: (number, step, isChanged) =>
    `Step ${number}${isChanged ? ", differs" : ""}: ${move(step)}, then power ${step.power}`,
  /** @type {(most: number) => string} */
  tooMany: (most) => `The changes are shown for puzzles of up to ${count(most, "token")}. This one has more.`,
  noGame: ["There is no first move.", "So the only game has no moves, and it is the greedy game too."],
  /** @type {(score: number) => string} */
  seeSample: (score) => `It scores ${score}. The sample shows how another game becomes it.`,
  /** @type {(isOwn: boolean, score: number, changes: number) => string[]} */
  opening: (isOwn, score, changes) => [
    `${isOwn ? "Your game" : "This sample game"} scores ${score}, and is ${count(changes, "change")} away from the greedy one.`,
    "Every change keeps the game legal, and none lowers the score.",
  ],
  /** @type {(token: number, old: number, wasPlayed: boolean, score: number) => string[]} */
  smaller: (token, old, wasPlayed, score) => [
    `Pay for ${token}, not ${old}: the same point costs ${old - token} less.`,
    stillWorks(wasPlayed, score),
  ],
  /** @type {(token: number, old: number, wasPlayed: boolean, score: number) => string[]} */
  larger: (token, old, wasPlayed, score) => [
    `Trade ${token}, not ${old}: the same point brings ${token - old} more.`,
    stillWorks(wasPlayed, score),
  ],
  /** @type {(token: number, trades: number, power: number, score: number) => string[]} */
  earlier: (token, trades, power, score) => [
    `Pay for ${token} before the ${some(trades, "trade")}: power ${power} is already enough.`,
    `A trade can wait: it needs only a point, and now there is one more. The score stays ${score}.`,
  ],
  /** @type {(token: number, dropped: number, power: number, score: number) => string[]} */
  addUp: (token, dropped, power, score) => [
    `${dropped ? `Drop the last ${some(dropped, "trade")}, and pay` : "Go on, and pay"} for ${token}: power ${power} is enough.`,
    `${dropped ? "Each dropped trade gives its point back, and the token" : "A token that you can pay for"} is one more point, so the score rises to ${score}.`,
  ],
  /** @type {(largest: number, smallest: number, power: number, score: number) => string[]} */
  addTrade: (largest, smallest, power, score) => [
    `Go on: power ${power} is not enough for ${smallest}, so trade ${largest} and then pay for ${smallest}.`,
    `One point is traded and one is gained, so the score stays ${score}.`,
  ],
  /** @type {(moves: number, old: number, score: number) => string[]} */
  cut: (moves, old, score) => [
    `Stop at the peak: drop the last ${some(moves, "step")}, since the score ends no higher.`,
    `The steps that are left stay legal, and the score ${score > old ? "rises to" : "stays"} ${score}.`,
  ],
  conclusion:
    "This is now the greedy game, and the score never fell. Such changes work on every game, so no game beats the greedy one.",
};
