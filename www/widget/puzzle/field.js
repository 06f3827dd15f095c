// One field's text, and what it reads as.

import { parse, parsePower } from "../../api/index.js";
import { attempt } from "./attempt.js";
import { wasm } from "./wasm.js";

/** @import { BagError, Parsed } from "../../api/index.js" */

/**
 * @template T
 * @typedef {{ text: string, value: T | null, error: BagError | null }} Field
 */

/** @param {unknown} value */
const written = (value) => (Object(value) === value ? "?" : String(value));

/**
 * @param {unknown} given Text, or a list of numbers.
 * @returns {Field<Parsed>}
 */
export function tokensField(given) {
  if (typeof given === "string") {
    // A text area holds only "\n", and an error's offsets must fit what it holds.
    const text = given.replace(/\r\n?/g, "\n");
    return { text, ...attempt(() => parse(text)) };
  }
  const read = attempt(() => ({ tokens: wasm().checkTokens(given), power: null, skipped: [] }));
  const shown =
    read.value?.tokens ??
    (read.error?.index === undefined ? [] : Array.from(/** @type {unknown[]} */ (given), written));
  return { text: shown.join(", "), ...read };
}

/**
 * @param {unknown} given Text, or a number.
 * @returns {Field<number>}
 */
export function powerField(given) {
  const read = () => (typeof given === "string" ? parsePower(given) : wasm().checkPower(given));
  return { text: written(given), ...attempt(read) };
}

/**
 * The parts of the text that were read as neither tokens nor power.
 * @param {Field<Parsed>} tokens
 * @returns {string[]}
 */
export const skippedIn = ({ text, value }) =>
  value?.skipped.map(({ start, end }) => text.slice(start, end)) ?? [];

/** @param {Field<Parsed>} tokens The first of those parts are quoted, in short. */
export function skippedQuotes(tokens) {
  const skipped = skippedIn(tokens);
  const quoted = skipped.slice(0, 3).map((text) => `“${text.slice(0, 40)}${text.length > 40 ? "…" : ""}”`);
  return [...quoted, ...(skipped.length > 3 ? ["…"] : [])].join(", ");
}

/** @param {Field<Parsed>} tokens */
export const namedPower = ({ value }) => value?.power ?? null;

/**
 * What a refused text may mean, the likeliest first. Most refusals have no such readings.
 * @param {Field<Parsed>} tokens
 * @returns {Parsed[]}
 */
export const readingsOf = ({ text, error }) =>
  ["first-line", "last-line", "mixed-separators"].includes(error?.code ?? "") ? wasm().readings(text) : [];
