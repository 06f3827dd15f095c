/**
 * @param {number} from
 * @param {number} to Not included.
 */
export const range = (from, to) =>
  Array.from({ length: Math.max(0, to - from) }, (_, offset) => from + offset);

/**
 * `Object.keys`, with their type.
 * @template {string} Name
 * @param {Record<Name, unknown>} table
 * @returns {Name[]}
 */
export const namesOf = (table) => /** @type {Name[]} */ (Object.keys(table));

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export const clamp = (value, least, most) => Math.max(least, Math.min(value, most));
