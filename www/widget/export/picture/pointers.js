// The loop's pointers, under the board in a picture.

import { clamp } from "../../puzzle/lists.js";
import { rowOf } from "./board.js";
import { COLOURS, gap, moved, tag } from "./svg.js";
import { text, widthOf } from "./text.js";

/** @import { Scene } from "./board.js" */
/** @import { Block } from "./svg.js" */

const SIZE = 11;

/** How far a label may reach into the margin, so that a tip at the very end still stands on it. */
const OVERHANG = 8;

/**
 * Each has a tip on its own token, and a label that gives way to the other and to the edges.
 * @param {Scene} scene
 * @param {boolean} hasCoins Without them, each label gives its token's value.
 * @returns {Block}
 */
export function pointers(scene, hasCoins) {
  const { puzzle, made, width } = scene;
  const { left, right } = puzzle.trace.pointers(made);
  if (left > right) return gap(0);
  const { middle } = rowOf(scene);
  /** @type {(name: string, rank: number) => string} */
  const label = (name, rank) => (hasCoins ? name : `tokens[${name}] = ${puzzle.valueAt(rank)}`);
  const size = Math.min(SIZE, (width / 2 - 12) / widthOf(label("right", right)));
  const room = size * widthOf(label("right", right)) + 12;
  const between = clamp((middle(left) + middle(right)) / 2, room, width - room);
  /** @type {(name: string, rank: number, from: number, to: number) => string} */
  const pointer = (name, rank, from, to) =>
    moved(middle(rank), 1, tag("path", { d: "M0 0l4 6h-8z" })) +
    moved(
      clamp(middle(rank), from + room / 2, to - room / 2),
      7,
      tag("rect", { x: 1 - room / 2, width: room - 2, height: 17, rx: 4 }),
      text(label(name, rank), size, {
        y: 12.5,
        fill: COLOURS.surface,
        "text-anchor": "middle",
      }),
    );
  return {
    height: 24,
    svg: pointer("left", left, -OVERHANG, between) + pointer("right", right, between, width + OVERHANG),
  };
}
