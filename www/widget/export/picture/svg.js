// SVG as text. A picture is opened far from the widget, so it has no style sheet and brings its own colours.

/** @typedef {Record<string, string | number>} Attributes */

/** @typedef {{ height: number, svg: string }} Block A part of a picture, drawn from its own top left corner. */

/** The widget's light theme. */
export const COLOURS = {
  surface: "#fff",
  text: "#1d2330",
  muted: "#585c66",
  edge: "#898d93",
  felt: "#eef5f4",
  rim: "#cee2de",
  accent: "#2f4fc4",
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
