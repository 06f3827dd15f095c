import { board } from "./board.js";
import { check, finding } from "./check.js";
import { exchange } from "./exchange.js";
import { mistakes, replay } from "./mistakes.js";
import { play } from "./play.js";
import { quiz } from "./quiz.js";
import { watch } from "./watch.js";
import { why } from "./why.js";
import { count } from "./words.js";

/** @import { BagError } from "../../../api/index.js" */

/** Its type is that of every language, so a missing sentence fails the type check. */
export const en = {
  lang: "en",
  language: "English",
  name: "Bag of Tokens",
  tokens: "Tokens",
  power: "Power",
  score: "Score",
  step: "Step",
  rules: [
    ["Goal:", "get the highest score. Play each token at most once, and stop when you like."],
    ["▲ Face-up:", "pay its value in power, +1\u00a0point. It needs power ≥ its value."],
    ["▼ Face-down:", "trade a point for its value in power. It needs score ≥ 1."],
  ],
  bestScore: "Maximum score",
  bestSoFar: "Best so far",
  copied: "Copied",
  copyByHand: "The clipboard is not available here. Copy this text:",
  localLink: "This page is not online, so the link opens only on your own computer or network.",
  face: { up: "face-up", down: "face-down" },
  fullScreen: { enter: "Full screen", exit: "Exit" },
  mode: { watch: "Watch", play: "Play", why: "Why it works", mistakes: "Check your code" },
  /** @type {Partial<Record<string, string>>} The start of a name, which is all that a phone has room for. */
  shortMode: { why: "Why", mistakes: "Check" },
  form: {
    clear: "Clear the tokens",
    examples: "Examples",
    example: {
      trade: "A trade helps",
      peak: "Stop at the peak",
      stuck: "No way to start",
      exact: "Exactly enough power",
      rich: "More than enough power",
      several: "Several trades",
      large: "LeetCode's largest size",
    },
    random: "Random",
    back: "Previous puzzle",
    backToMine: "Back to my puzzle",
    forward: "Forward to my later puzzle",
    placeholder: "Type or paste a puzzle",
    needPower: "What is the starting power?",
    /** @type {(mark: string) => string} */
    unclosed: (mark) => `“${mark}” is not closed yet.`,
    select: "Select in the field",
    /** @type {(count: number, power: number) => string} */
    read: (tokens, power) => `${count(tokens, "token")}, power ${power}`,
    /** @type {(named: number, used: number | null) => string} */
    otherPower: (named, used) =>
      used === null ? `The text gives ${named}.` : `Using the Power field, not the ${named} in the text.`,
    /** @type {(power: number) => string} */
    usePower: (power) => `Use power ${power}`,
    /** @type {(tokens: string, power: number | null) => string} */
    useReading: (tokens, power) => `Use [${tokens}]${power === null ? "" : `, power ${power}`}`,
    /** @type {(tokens: string) => string} */
    useAsTokens: (tokens) => `Use [${tokens}] as the tokens`,
    /** @type {(quoted: string) => string} */
    skipped: (quoted) => `Skipped ${quoted}.`,
    /** @type {(error: BagError) => string} */
    error: ({ message }) => message,
    /** @type {(error: BagError) => string} The same, without the place that it starts with. */
    cause: ({ message }) => message.replace(/^.*?: /, ""),
    /** @type {(setting: string, found: string, allowed: string) => string} */
    badSetting: (setting, found, allowed) => `${setting} cannot be “${found}”. Allowed: ${allowed}.`,
  },
  board,
  watch,
  code: {
    language: "Programming language",
    copy: "Copy solution",
    whole: "All lines",
    problem: "On LeetCode",
  },
  log: {
    title: "Play log",
    yours: "Your game",
    token: "Token",
    move: "Move",
    stopHere: "peak",
    noGain: "no gain",
    lostHere: "lost here",
    none: "No moves yet.",
    /** @type {(steps: number) => string} */
    steps: (steps) => count(steps, "step"),
    /** @type {(peak: number, goesOn: boolean, score: number) => string} */
    answer: (peak, goesOn, score) =>
      `Play ${goesOn ? `the first ${peak === 1 ? "step" : count(peak, "step")}, then stop` : "every step"}, for a score of ${score}.`,
    noMove: "There is no move to make, so the score is 0.",
    copy: "Copy log",
  },
  quiz,
  play,
  why,
  exchange,
  check,
  finding,
  mistakes,
  replay,
};
