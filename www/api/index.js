// The entry `bag-of-tokens`: the functions, with no DOM.

import * as core from "../pkg/core/glue.js";
import { ensureStarted } from "./inline.js";

export { isBagError } from "./errors.js";
export { bagOfTokensScore } from "./score.js";

/** @typedef {import("../pkg/core/glue.js").Face} Face */
/** @typedef {import("../pkg/core/glue.js").Move} Move */
/** @typedef {import("../pkg/core/glue.js").Step} Step */
/** @typedef {import("../pkg/core/glue.js").End} End */
/** @typedef {import("../pkg/core/glue.js").Proof} Proof */
/** @typedef {import("../pkg/core/glue.js").Solution} Solution */
/** @typedef {import("../pkg/core/glue.js").Game} Game */
/** @typedef {import("../pkg/core/glue.js").Span} Span */
/** @typedef {import("../pkg/core/glue.js").Parsed} Parsed */
/** @typedef {import("../pkg/core/glue.js").Case} Case */
/** @typedef {import("./errors.js").BagError} BagError */
/** @typedef {import("./errors.js").ErrorCode} ErrorCode */
/** @typedef {import("./score.js").Tokens} Tokens */

/**
 * The answer, with the greedy algorithm's moves and the proof. Takes up to 100,000 tokens.
 * @param {Tokens} tokens
 * @param {number} power
 * @returns {Solution}
 */
export function solve(tokens, power) {
  ensureStarted();
  return core.solve(tokens, power);
}

/**
 * Replays moves, and judges them by what they leave within reach. An illegal move throws.
 * @param {Tokens} tokens
 * @param {number} power
 * @param {readonly Move[]} moves
 * @returns {Game}
 */
export function play(tokens, power, moves) {
  ensureStarted();
  return core.play(tokens, power, moves);
}

/**
 * Reads a list of tokens, or a whole pasted puzzle. Text that is open to two readings throws.
 * @example parse("tokens = [100,200], power = 150").power; // 150
 * @param {string} text
 * @returns {Parsed}
 */
export function parse(text) {
  ensureStarted();
  return core.parse(text);
}

/**
 * Reads one number. Here `1,000` is a thousand.
 * @param {string} text
 * @returns {number}
 */
export function parsePower(text) {
  ensureStarted();
  return core.parsePower(text);
}

/**
 * Puzzles with their answers, for testing a solution: eight in `quick`, and a few hundred in `full`.
 * They are within LeetCode's limits, smallest first, and the same on every call.
 * @returns {{ quick: Case[], full: Case[] }}
 */
export function testCases() {
  ensureStarted();
  return core.testCases();
}
