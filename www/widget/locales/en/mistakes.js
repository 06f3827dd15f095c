// The sentences about the known mistakes, and their replay.

import { count, move } from "./words.js";

/** @import { Step } from "../../../api/index.js" */
/** @import { Outcome } from "../../../pkg/core/glue.js" */
/** @import { MistakeName } from "../../parts/listings/changes.js" */

export const mistakes = {
  hunt: "Pick a mistake, and type tokens and a power that make it fail.",
  tryMine: "Use my puzzle again",
  tryField: { tokens: "Tokens to try", power: "Power to try" },
  /** @type {(failing: number, unsure: number, all: number) => string} */
  summary: (failing, unsure, all) =>
    `${failing} of ${count(all, "mistake")} ${failing === 1 ? "fails" : "fail"} here${unsure ? `, and ${unsure} more may` : ""}.`,
  /** @type {Record<MistakeName, [title: string, reason: string]>} */
  about: {
    "strict-power": [
      "Using < instead of <= on power",
      "You can pay for a token that costs exactly your power.",
    ],
    "strict-start": [
      "Giving up when the smallest token equals the power",
      "A special case before the loop uses >= where it needs >.",
    ],
    "past-end": [
      "An inner loop that reads past the end",
      "When you can pay for every token, nothing stops left. The language decides what happens next: a crash, or any output.",
    ],
    endless: [
      "Looping for ever when a trade gains nothing",
      "If no branch plays a token or leaves the loop, the next turn is the same.",
    ],
    "empty-bag": ["Reading the first token of an empty bag", "The bag may have no tokens at all."],
    "zero-power": ["Giving up at power 0", "A token may be worth 0, and then it is free."],
    "down-at-zero": ["Trading at score 0", "It trades a point that you do not have."],
    comparator: [
      "C++: a comparator with <= or >=",
      "std::sort needs false for equal values. With more than 16 tokens, it can read outside the list.",
    ],
    "no-sort": ["No sort", "The two ends are no longer the smallest and the largest."],
    "text-sort": [
      "JavaScript: sort() with no comparator",
      "It sorts numbers as text, so 100 comes before 20.",
    ],
    "strict-loop": [
      "Looping while left < right",
      "When the pointers meet, one token is still left, and you may be able to pay for it. To use left < right correctly, put it on the trade, and return score.",
    ],
    "last-score": [
      "Returning the last score",
      "The loop can end on a trade that gains nothing. Returning score is correct if you trade only while left < right.",
    ],
    "trade-cheapest": [
      "Trading the smallest token",
      "The same point brings less power, or at best the same.",
    ],
    "never-trade": ["Never trading", "One point traded can win two or more."],
    "no-break": [
      "No break when there is no move",
      "With too little power and no point to trade, the loop must end.",
    ],
    "no-pay": ["Forgetting to pay", "A face-up move must take the token's value from the power."],
  },
  fails: "fails here",
  mayFail: "may fail",
  /** @type {(outcome: Outcome, answer: number) => string} */
  here: (outcome, answer) =>
    outcome === answer
      ? `Here it is correct by luck: ${answer}`
      : `Here: ${typeof outcome === "number" ? `output ${outcome}` : outcome === "endless" ? "it never ends" : "it may read outside the list"}, expected ${answer}`,
  smallest: "Smallest failing input:",
  watch: "Watch it go wrong",
  load: "Try this input",
  /** @type {(language: string) => string} */
  inLanguage: (language) => `The change, in ${language}:`,
  rightLine: "Correct",
  wrongLine: "Wrong",
  noLine: "no such line",
};

export const replay = {
  rightRun: "The correct run",
  /** @type {(step: number) => string} */
  starts: (step) => `Step through the run. It goes wrong at step ${step}: the flag goes there.`,
  /** @type {(step: number) => string} */
  startsLucky: (step) =>
    `Step through the run. It takes another way at step ${step}, but its answer is right here.`,
  startsRight: "Step through the run. On this puzzle it is correct.",
  listing: "Below is the correct code. The mistake changes the marked line.",
  jump: "Go to the first difference",
  /** @type {(step: Step, before: number) => string} */
  moves: (step, before) => `It plays ${move(step)}: power ${before} → ${step.power}, score ${step.score}.`,
  /** @type {(outcome: Outcome, answer: number) => string} */
  ends: (outcome, answer) =>
    outcome === "endless"
      ? `It starts to loop here: nothing changes, so it never ends. Expected ${answer}.`
      : outcome === "overrun"
        ? `It may read outside the list here, and then crash or give a wrong number. Expected ${answer}.`
        : `It returns ${outcome}${outcome === answer ? ", which is correct" : `, expected ${answer}`}.`,
  /** @type {(step: Step) => string} */
  rightMoves: (step) =>
    `First difference: the correct run plays ${move(step)}, and then has power ${step.power}.`,
  rightStops: "First difference: the correct run stops here.",
  onlyReturn: "It made the correct moves, and differs only in the return line.",
};
