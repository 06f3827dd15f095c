// Where pasted text goes: in the puzzle's place, or in at the caret.

/** @import { Parsed } from "../../../api/index.js" */
/** @import { Origin } from "./fields.js" */
/** @import { Field } from "../../puzzle/field.js" */

/**
 * The text around the selection that a paste lands on.
 * @typedef {{ before: string, selected: string, after: string }} Spot
 */

/** Only text with a shape of its own is refused for these causes. */
const SHAPES = ["first-line", "last-line", "table", "two-puzzles"];

/** @param {string} text */
const isNumber = (text) => /^\s*\p{Nd}+\s*$/u.test(text);

/** @param {Field<Parsed>} pasted */
const isWhole = ({ text, value, error }) =>
  /[[{]/.test(text) ||
  (value ? value.power !== null || value.skipped.length > 0 : SHAPES.includes(error?.code ?? ""));

/**
 * Whether the text was cut to fit this spot: `, 8` after a list, or `50,` before a token.
 * @param {string} text
 * @param {Spot} spot
 */
const fits = (text, { after }) =>
  /^\s*[,;]/.test(text) || (/[,;]\s*$/.test(text) && /^\s*\p{Nd}/u.test(after));

/**
 * @param {Field<Parsed>} pasted
 * @param {Spot} spot
 * @param {Origin} origin Who wrote the text that it lands on.
 */
export function replacesPuzzle(pasted, spot, origin) {
  const { before, selected, after } = spot;
  if (isWhole(pasted) || !(before + after).trim()) return true;
  if (selected || fits(pasted.text, spot)) return false;
  const isOneNumber = pasted.text.match(/\p{Nd}+/gu)?.length === 1;
  // LeetCode has the list and the power in two boxes, which people copy in turn.
  if (/[\]}][^[\]{}]*$/.test(before)) return !isOneNumber;
  // At an end of the user's own list, another list is the next puzzle, but one number is not.
  const joins = (before.trim() && after.trim()) || isOneNumber;
  return !(origin === "typed" || (joins && (origin === "host" || origin === "pasted")));
}

/** @param {Field<Parsed>} tokens Only a list has one of its own: beside a power, a bare comma is a thousands mark. */
export const separatorFor = ({ text, value }) =>
  (value?.power === null && text.match(/\p{Nd}([\s,;]+)\p{Nd}/u)?.[1]) || ", ";

/**
 * The field's text after a paste that splits no number, and joins none to another.
 * @param {Field<Parsed>} pasted
 * @param {Spot} spot
 * @param {string} separator
 */
export function insertion(pasted, { before, selected, after }, separator) {
  const piece = /\p{Nd}/u.test(pasted.text) ? pasted.text.trim() : pasted.text;
  if (isNumber(piece) && isNumber(selected))
    return { whole: before + selected.replace(/\S+/, piece) + after, lettersAfter: after.length };
  const [restOfNumber] = (!selected && /\p{Nd}$/u.test(before) && after.match(/^\p{Nd}+/u)) || [""];
  const [head, tail] = [before + restOfNumber, after.slice(restOfNumber.length)];
  const middle = pasted.value ? piece.replace(/(?<=\p{Nd})[\s,;]+(?=\p{Nd})/gu, separator) : piece;
  /** @type {(left: string, right: string) => string} */
  const joined = (left, right) => {
    const end = left.replace(/(?<=\p{Nd})[ \t,;]+$/u, "");
    const start = right.replace(/^[ \t,;]+(?=\p{Nd})/u, "");
    const touch = /^[\p{L}\p{Nd}]{2}$/u.test(end.slice(-1) + start.slice(0, 1));
    return touch ? end + separator + start : left + right;
  };
  return { whole: joined(joined(head, middle), tail), lettersAfter: tail.length };
}
