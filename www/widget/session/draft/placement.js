// Where pasted text goes: in the puzzle's place, in the power's, or in at the caret.

import { powerField, tokensField } from "../../puzzle/field.js";

/** @import { Parsed } from "../../../api/index.js" */
/** @import { Origin } from "./fields.js" */
/** @import { Field } from "../../puzzle/field.js" */

/**
 * The text around the selection that a paste lands on.
 * @typedef {{ before: string, selected: string, after: string }} Spot
 */

/** @typedef {{ start: number, end: number, text: string }} Change */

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
 * Whether the caret is outside the list. Numbers that went in there could run into the text's power.
 * @param {string} pasted
 * @param {Spot} spot
 */
function missesList(pasted, spot) {
  const old = spot.before + spot.after;
  const now = !spot.selected && tokensField(old).value;
  if (!now) return false;
  const { start, text } = insertion(pasted, spot);
  const then = tokensField(old.slice(0, start) + text + old.slice(start)).value;
  return then ? then.tokens.length === now.tokens.length : now.power !== null;
}

/**
 * @param {Field<Parsed>} pasted
 * @param {Spot} spot
 * @param {Origin} origin Who wrote the text that it lands on.
 */
export function replacesPuzzle(pasted, spot, origin) {
  const { before, selected, after } = spot;
  if (!(before + after).trim()) return true;
  // A list in brackets may be meant for the selected one. Anywhere else, it would spoil the text.
  if (isWhole(pasted))
    return !selected || pasted.value?.power !== null || !tokensField(before + pasted.text + after).value;
  if (selected || fits(pasted.text, spot)) return false;
  if (/[\]}]\s*$/.test(before) || (pasted.value?.tokens.length && missesList(pasted.text, spot))) return true;
  // At an end of the user's own list, another list is the next puzzle, but one number is not.
  const joins = (before.trim() && after.trim()) || isNumber(pasted.text);
  return !(origin === "typed" || (joins && (origin === "host" || origin === "pasted")));
}

/**
 * LeetCode has the tokens and the power in two boxes, which people copy in turn.
 * @param {string} pasted
 * @param {Spot} spot
 * @returns {number | null} The power, if the text is one number that is not pasted into the list.
 */
export function powerIn(pasted, spot) {
  // `100,200,300` is a list here, though the power field would take its commas as thousands marks.
  const isOneNumber = pasted.match(/\p{Nd}+/gu)?.length === 1;
  return isOneNumber && missesList(pasted, spot) ? powerField(pasted.replace(/^\s*,/, "")).value : null;
}

/**
 * What to put in, and where, so that no number is split and none is joined to the pasted text.
 * @param {string} pasted
 * @param {Spot} spot
 * @returns {Change}
 */
export function insertion(pasted, { before, selected, after }) {
  const [start, end] = [before.length, before.length + selected.length];
  if (isNumber(pasted) && isNumber(selected))
    return { start, end, text: selected.replace(/\S+/, pasted.trim()) };
  const [restOfNumber] = (!selected && /\p{Nd}$/u.test(before) && after.match(/^\p{Nd}+/u)) || [""];
  const [, separator = ", "] = `${before}${selected}${after}#${pasted}`.match(/\p{Nd}([\s,;]+)\p{Nd}/u) ?? [];
  const between = (/** @type {string} */ left, /** @type {string} */ right) =>
    /^[\p{L}\p{Nd}]{2}$/u.test(left.slice(-1) + right.slice(0, 1)) ? separator : "";
  const text = /\p{Nd}/u.test(pasted) ? pasted.trim() : pasted;
  const skip = restOfNumber.length;
  return {
    start: start + skip,
    end: end + skip,
    text: between(before, text) + text + between(text, after.slice(skip)),
  };
}
