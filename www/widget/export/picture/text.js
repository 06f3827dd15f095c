// Words in a picture. SVG does not wrap them, and the font is the reader's, so room is left for a wide one.

import { escaped, tag } from "./svg.js";

/** @import { Attributes, Block } from "./svg.js" */

export const BOLD = { "font-weight": 700 };

/** How much wider bold letters are. */
export const BOLDER = 1.15;

/** @type {[letters: RegExp, ems: number][]} Upper bounds for DejaVu Sans, the widest of the usual fonts. */
const WIDTHS = [
  [/[\sijl.,:]/, 0.34],
  [/[frt[\]()-]/, 0.42],
  [/[cs\u201c\u201d]/, 0.56],
  [/[a-ln-vx-z\d]/, 0.64],
];

/**
 * @param {string} words
 * @returns {number} The most ems that they take.
 */
export const widthOf = (words) =>
  [...words].reduce((sum, letter) => sum + (WIDTHS.find(([kind]) => kind.test(letter))?.[1] ?? 1), 0);

/**
 * @param {string} words
 * @param {number} size
 * @param {Attributes} attributes
 */
export const text = (words, size, attributes) =>
  tag("text", { "font-size": size, ...attributes }, escaped(words));

/**
 * Lines break only at spaces, as Korean does in the widget.
 * @param {string} words
 * @param {number} width
 * @param {number} size
 * @param {Attributes} [attributes]
 * @returns {Block}
 */
export function paragraph(words, width, size, attributes = {}) {
  const room = width / size / ("font-weight" in attributes ? BOLDER : 1);
  /** @type {string[]} */
  const lines = [];
  for (const word of words.match(/[^ ]+/g) ?? []) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length && widthOf(longer) <= room) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  const leading = Math.round(1.45 * size);
  return {
    height: lines.length * leading,
    svg: lines.map((line, at) => text(line, size, { y: at * leading + 1.1 * size, ...attributes })).join(""),
  };
}
