// The entry `bag-of-tokens/score`, and a part of the main one. For its own entry, the build gives it a smaller module.

import * as core from "../pkg/core/glue.js";
import { ensureStarted } from "./inline.js";

export { isBagError } from "./errors.js";

/** @typedef {import("./errors.js").BagError} BagError */

/**
 * An array or a typed array of whole numbers from 0 to 4,294,967,295. It is never changed.
 * @typedef {readonly number[] | (ArrayBufferView & ArrayLike<number>)} Tokens
 */

/**
 * The highest score that can be reached, in linear time. Takes up to 10,000,000 tokens.
 * @example bagOfTokensScore([100, 200, 300, 400], 200); // 2
 * @param {Tokens} tokens
 * @param {number} power
 * @returns {number}
 */
export function bagOfTokensScore(tokens, power) {
  ensureStarted();
  return core.bagOfTokensScore(tokens, power);
}
