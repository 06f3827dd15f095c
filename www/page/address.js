// The page's state, as a link.

import { attempt } from "../widget/puzzle/attempt.js";
import { MODES } from "../widget/modes/index.js";
import { wasm } from "../widget/puzzle/wasm.js";

/** @import { Session } from "../widget/session/session.js" */

/** @typedef {Parameters<ReturnType<typeof wasm>["writeLink"]>[0]} LinkValues */

/** Longer links are cut by too many apps on their way. Any puzzle of LeetCode's size fits, with a whole game. */
const LONGEST_LINK = 32_000;

/**
 * What a link says of the element. What is as it would be anyway is left out.
 * @param {Session} session
 * @returns {LinkValues} While a field is bad, it has no puzzle.
 */
export function valuesOf({ summary, mode, code, modes, readonly, rules, compact }) {
  const hasAllModes = `${modes}` === `${Object.keys(MODES)}`;
  return {
    mode,
    ...summary,
    code: code === "python" ? null : code,
    modes: hasAllModes ? null : modes,
    readonly,
    nohints: rules.withoutHints,
    compact,
  };
}

/**
 * @param {LinkValues} values
 * @returns {string | undefined} Nothing if the puzzle is too large for a link.
 */
export function fragmentOf(values) {
  const { value: fragment } = attempt(() => wasm().writeLink(values));
  return fragment && fragment.length <= LONGEST_LINK ? fragment : undefined;
}

/**
 * The whole page's address, also from inside a frame that hides some of it.
 * @param {LinkValues} values
 * @returns {string | undefined} Nothing if the puzzle is too large for a link.
 */
export function linkTo(values) {
  const fragment = fragmentOf(values);
  if (!fragment) return undefined;
  const address = addressWith(fragment);
  address.searchParams.delete("embed");
  return address.href;
}

/** @param {string} fragment */
export function addressWith(fragment) {
  const address = new URL(location.href);
  address.hash = fragment;
  return address;
}
