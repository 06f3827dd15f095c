// SVG as text. A picture is opened far from the widget, so it has no style sheet and brings its own colours.

import { LIGHT } from "../../parts/colours.js";

/** @typedef {Record<string, string | number>} Attributes */

/** @typedef {{ height: number, svg: string }} Block A part of a picture, drawn from its own top left corner. */

/**
 * A colour mixed with white. Not every program that opens SVG knows `color-mix()`.
 * @param {string} colour As `#rrggbb`.
 * @param {number} percent
 */
export const tint = (colour, percent) =>
  colour.replace(/\w\w/g, (part) =>
    Math.round(255 - ((255 - parseInt(part, 16)) * percent) / 100)
      .toString(16)
      .padStart(2, "0"),
  );

export const COLOURS = {
  ...LIGHT,
  muted: tint(LIGHT.text, 74),
  edge: tint(LIGHT.text, 52),
  felt: tint(LIGHT.up, 7),
  rim: tint(LIGHT.up, 20),
};

/** @param {string | number} value A length is rounded to a hundredth. */
export const escaped = (value) =>
  typeof value === "number"
    ? `${Number(value.toFixed(2))}`
    : value.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/**
 * @param {string} name
 * @param {Attributes} attributes
 * @param {string[]} children SVG. Words go through `escaped` first.
 */
export function tag(name, attributes, ...children) {
  const written = Object.entries(attributes).map(([key, value]) => ` ${key}="${escaped(value)}"`);
  return `<${name}${written.join("")}>${children.join("")}</${name}>`;
}

/**
 * @param {number} x
 * @param {number} y
 * @param {string[]} children
 */
export const moved = (x, y, ...children) =>
  tag("g", { transform: `translate(${escaped(x)} ${escaped(y)})` }, ...children);

/** @param {number} height */
export const gap = (height) => ({ height, svg: "" });

/**
 * @param {Block[]} blocks From top to bottom.
 * @returns {Block}
 */
export const stack = (...blocks) =>
  blocks.reduce(
    (above, { height, svg }) => ({
      height: above.height + height,
      svg: above.svg + (svg && moved(0, above.height, svg)),
    }),
    gap(0),
  );
