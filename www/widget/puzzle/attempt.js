import { isBagError } from "../../api/errors.js";

/** @import { BagError } from "../../api/index.js" */

/**
 * Runs `read`, and gives a refusal as a value. Any other error is thrown again.
 * @template T
 * @param {() => T} read
 * @returns {{ value: T, error: null } | { value: null, error: BagError }}
 */
export function attempt(read) {
  try {
    return { value: read(), error: null };
  } catch (error) {
    if (!isBagError(error)) throw error;
    return { value: null, error };
  }
}
