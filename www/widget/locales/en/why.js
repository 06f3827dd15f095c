// The idea, and the proof in formulas.

import { count } from "./words.js";

/**
 * @param {number} number
 * @param {string} kind
 */
const the = (number, kind) => (number === 1 ? `the ${kind} token` : `the ${count(number, `${kind} token`)}`);

/** @param {number} downs */
const trades = (downs) => (downs ? count(downs, "trade") : "no trade");

export const why = {
  ideaTitle: "The idea",
  idea: "A greedy algorithm makes the move that looks best now, and never takes it back. Here, every token is worth the same one point. So pay as little power as you can for a point, and get as much as you can when you must trade one.",
  costTitle: "Time and space:",
  timeAndSpace: "O(n log n) to sort, then O(n) for the loop. Beyond the sort, it needs O(1) space.",
  algorithm: {
    sort: "Sort the tokens. Two pointers, “left” and “right”, mark the ends of the unplayed part.",
    up: "If you can pay for the smallest, play it face-up.",
    down: "If not, and you have a point, trade it for the largest: face-down.",
    flag: "Repeat until you can do neither. Answer with the best score seen.",
  },
  exchangeTitle: "Why no game beats it: the exchange argument",
  argument:
    "Take any game. Make it pay for the smallest token left, and trade the largest. That never leaves less power, so its later moves still work. Then let each trade wait until you cannot pay: a trade needs only a point, and paying first gives it one more. If the game stops too early, let it go on. If it goes too far, stop it at the best score. The game is now the greedy one, and its score never fell.",
  title: "A second proof, in formulas",
  /** @type {(tokens: number, power: number) => string} */
  notation: (tokens, power) =>
    `Sort the n tokens. S(u) is the sum of the u smallest, L(d) is the sum of the d largest, and P is the power. Here n = ${tokens} and P = ${power}. If the smallest token is more than P, nobody has a move, and the answer is 0. Otherwise:`,
  parts: [
    [
      "Part 1: What limits every player",
      "Take any game with u face-up moves and d trades. Its score is u − d. It plays each token at most once, so u + d ≤ n.",
      "Its face-up moves cost at least S(u), and its trades bring at most L(d). Power is never negative, so S(u) ≤ P + L(d).",
    ],
    [
      "Part 2: The greedy algorithm never gets stuck",
      "It plays the smallest token face-up if it can. Only if it cannot pay does it trade the largest.",
      "The largest is worth at least the smallest, so a face-up move follows every trade, if a token is left. So it has a point whenever it must trade, and it plays all n tokens.",
    ],
    [
      "Part 3: It never falls behind",
      "Take any game with u face-up moves and d trades. Suppose that the greedy algorithm made trade d + 1 before face-up move u. It trades only when it cannot pay, so S(u) > P + L(d). Part 1 says that this is impossible.",
      "It plays all n tokens, and u + d ≤ n. So it makes face-up move u after at most d trades, and then has a score of at least u − d.",
    ],
  ],
  closing:
    "So no game beats the greedy algorithm at its peak. Its last trades may gain nothing, so return the best score, not the last.",
  /** @type {(score: number) => string} */
  boundTitle: (score) => `On your puzzle: a score of ${score} is impossible`,
  /** @type {(tokens: number) => string} */
  allTokens: (tokens) =>
    tokens
      ? `Each token gives one point at most, and the bag holds only ${count(tokens, "token")}.`
      : "An empty bag has nothing to score.",
  /** @type {(smallest: number, power: number) => string} */
  cannotStart: (smallest, power) =>
    `There is no first move. Even the smallest token, ${smallest}, is more than your ${power} power, and a trade needs a point that you do not have.`,
  /** @type {(target: number, ups: number, downs: number) => string} */
  needs: (target, ups, downs) =>
    `With ${trades(downs)}, a score of ${target} takes ${count(ups, "face-up move")}. Even ${the(ups, "smallest")} would cost more than all the power you can collect.`,
  /** @type {(ups: number) => string} */
  cost: (ups) => `Cost, S(${ups}): ${the(ups, "smallest")}`,
  /** @type {(power: number, downs: number) => string} */
  budget: (power, downs) =>
    `Budget, P + L(${downs}): ${power} power${downs ? ` and ${the(downs, "largest")}` : ""}`,
  /** @type {(gap: number) => string} */
  gap: (gap) => `short by ${gap}`,
  trades: "Trades",
  /** @type {(most: number, tokens: number) => string} */
  noneCloses: (most, tokens) =>
    `One more trade adds the next-largest token to the budget, and the next-smallest to the cost. So the gap never grows, and it is smallest at ${count(most, "trade")}. More trades would need more than ${count(tokens, "token")}.`,
  /** @type {(target: number, tokens: number) => string} */
  noRoom: (target, tokens) =>
    `Scoring ${target} with one trade takes ${count(target + 1, "face-up move")}. That is ${count(target + 2, "token")}, and you have only ${tokens}.`,
  several: "See a puzzle with several trades",
  onYours: "On your puzzle",
  noMove: "There is no first move, so nothing can go wrong.",
  noTrade: "It can pay for every token, and never has to trade.",
  /** @type {(step: number, before: number, smallest: number, trade: { value: number, power: number }, goesOn: boolean) => string} */
  firstTrade: (step, before, smallest, { value, power }, goesOn) =>
    `At step ${step}, power ${before} is not enough for ${smallest}. It trades ${value}, and has power ${power}. ${goesOn ? `${value} ≥ ${smallest}, so it can now pay for ${smallest}, and gets its point back.` : "That was the last token, so all are played."}`,
  /** @type {(score: number) => string} */
  reachTitle: (score) => `On your puzzle: a score of ${score} is reached`,
  /** @type {(ups: number, downs: number, cost: number, budget: number) => string} */
  reach: (ups, downs, cost, budget) =>
    `Take u = ${ups} and d = ${downs}. S(${ups}) = ${cost}, and P + L(${downs}) = ${budget}, which is enough. So it makes face-up move ${ups} with ${trades(downs)} before it, and scores ${ups - downs}.`,
  reachNothing: "Stop at once, with no move made.",
};
