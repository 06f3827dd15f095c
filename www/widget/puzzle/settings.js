// Reading the host's settings. A bad one is reported, never guessed at.

import { coded } from "../../api/errors.js";

/** @import { BagError } from "../../api/index.js" */

/**
 * @typedef {object} Fault
 * @property {BagError} error
 * @property {string} [setting] With `allowed`, for a `bad-attribute` error.
 * @property {string} [allowed]
 */

/**
 * @param {string} setting
 * @param {unknown} given
 * @param {string} allowed
 * @returns {Fault}
 */
function fault(setting, given, allowed) {
  const found = String(given).slice(0, 24);
  const error = coded("bad-attribute", `${setting} cannot be “${found}”. Allowed: ${allowed}.`);
  return { error: Object.assign(error, { found }), setting, allowed };
}

/** @param {unknown} given */
const isUnset = (given) => given === null || given === undefined || given === "";

/**
 * Frameworks hand a bare attribute to its property as "".
 * @param {unknown} given
 */
export const readFlag = (given) => Boolean(given) || given === "";

/**
 * One of some names.
 * @template {string} Name
 * @param {string} setting
 * @param {unknown} given
 * @param {readonly Name[]} names
 * @returns {[Name | null, Fault | null]}
 */
export function readName(setting, given, names) {
  const name = names.find((other) => other === given) ?? null;
  return [name, name || isUnset(given) ? null : fault(setting, given, names.join(", "))];
}

/**
 * Several of some names, or all of them if none is given.
 * @template {string} Name
 * @param {string} setting
 * @param {unknown} given
 * @param {readonly Name[]} names
 * @returns {[readonly Name[], Fault | null]}
 */
export function readNames(setting, given, names) {
  const words = [...new Set(String(given ?? "").match(/\S+/g))];
  const known = words.flatMap((word) => names.filter((name) => name === word));
  return [
    known.length ? known : names,
    known.length < words.length ? fault(setting, given, names.join(", ")) : null,
  ];
}

/**
 * A whole number up to `most`, or 0 if none is given.
 * @param {string} setting
 * @param {unknown} given
 * @param {number} most
 * @returns {[number, Fault | null]}
 */
export function readCount(setting, given, most) {
  if (isUnset(given)) return [0, null];
  const count = /^\d+$/.test(String(given)) ? Number(given) : null;
  return [
    Math.min(count ?? 0, most),
    count === null || count > most ? fault(setting, given, `0–${most}`) : null,
  ];
}
