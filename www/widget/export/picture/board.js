// The board as SVG: gauges, bars under a power line, and coins.

import { barsOf, lookAt, scaleOf } from "../../parts/board/scale.js";
import { range } from "../../puzzle/lists.js";
import { COLOURS, escaped, gap, moved, stack, tag, tint } from "./svg.js";
import { BOLD, BOLDER, text, widthOf } from "./text.js";

/** @import { Messages } from "../../locales/index.js" */
/** @import { Puzzle } from "../../puzzle/puzzle.js" */
/** @import { Block } from "./svg.js" */

/**
 * @typedef {object} Scene
 * @property {Puzzle} puzzle
 * @property {number} made How many of the greedy algorithm's steps have been made.
 * @property {number} mostPower The most that the scale must hold.
 * @property {number} width Inside the margins.
 * @property {number} plot The height of the scale.
 */

export const MARGIN = 12;

const SMALLEST_TYPE = 8;

/** Even the smallest bar can be seen. */
const LEAST_BAR = 2;

/** The width of the key to the power line. */
const KEY = 12;

const PAINTS = {
  "within-reach": { fill: COLOURS.gold, stroke: COLOURS.ink, "stroke-opacity": 0.4 },
  "out-of-reach": { fill: tint(COLOURS.gold, 16), stroke: COLOURS.ink, "stroke-opacity": 0.4 },
  up: { fill: COLOURS.up },
  down: { fill: tint(COLOURS.down, 16), stroke: COLOURS.down, "stroke-dasharray": "4 3" },
};
const DENSE_FILLS = {
  "within-reach": COLOURS.gold,
  "out-of-reach": tint(COLOURS.text, 20),
  up: COLOURS.up,
  down: tint(COLOURS.down, 45),
};
const INKS = {
  "within-reach": COLOURS.ink,
  "out-of-reach": COLOURS.text,
  up: COLOURS.surface,
  down: COLOURS.down,
};

/** @param {Scene} scene */
const largestOf = ({ puzzle }) => `${puzzle.valueAt(puzzle.tokens.length - 1)}`;

/**
 * The tokens keep to the middle while there are few.
 * @param {Scene} scene
 * @param {number} [count] How many places the row has.
 */
export function rowOf(scene, count = scene.puzzle.tokens.length) {
  const slot = Math.min(scene.width / count, Math.max(0.75 * scene.plot, 14 * largestOf(scene).length));
  return { slot, middle: (/** @type {number} */ at) => scene.width / 2 + (at + 0.5 - count / 2) * slot };
}

/**
 * @param {Scene} scene
 * @param {Block[]} parts
 * @returns {Block}
 */
export function onFelt({ width }, ...parts) {
  const { height, svg } = stack(gap(6), ...parts, gap(8));
  const felt = { width: width + 2 * MARGIN, height, rx: 12, fill: COLOURS.felt, stroke: COLOURS.rim };
  return { height, svg: tag("rect", felt) + moved(MARGIN, 0, svg) };
}

/**
 * The power on the left, and the scores on the right. Long numbers shrink the line.
 * @param {Scene} scene
 * @param {[name: string, value: number][]} readings
 * @returns {Block}
 */
export function gauges({ width }, ...readings) {
  const ems = readings.reduce(
    (sum, [name, value]) => sum + 0.7 * widthOf(name) + BOLDER * widthOf(` ${value}`) + 0.7,
    0,
  );
  const size = Math.min(17, (width - KEY - 4) / ems);
  const [power, ...scores] = readings.map(
    ([name, value], at) =>
      tag(
        "tspan",
        { dx: at > 1 ? 0.7 * size : 0, "font-size": 0.7 * size, fill: COLOURS.muted },
        escaped(name),
      ) + tag("tspan", BOLD, ` ${value}`),
  );
  const line = { y: 18, "font-size": size };
  return {
    height: 24,
    svg:
      tag("rect", { y: 10, width: KEY, height: 8, fill: COLOURS.accent, "fill-opacity": 0.22 }) +
      tag("line", { x2: KEY, y1: 10, y2: 10, stroke: COLOURS.accent, "stroke-width": 2 }) +
      tag("text", { ...line, x: KEY + 4, fill: COLOURS.accent }, power) +
      tag("text", { ...line, x: width, "text-anchor": "end" }, ...scores),
  };
}

/**
 * @param {Messages} t
 * @param {Scene} scene
 * @returns {Block}
 */
export function bars(t, scene) {
  const { puzzle, made, mostPower, width, plot } = scene;
  const count = puzzle.tokens.length;
  const { height, isCut, even } = scaleOf(puzzle, mostPower);
  const [before, power] = [Math.max(made - 1, 0), made].map((step) => puzzle.trace.after(step).power);
  const { ranks, isDense } = barsOf(count);
  const { slot, middle } = rowOf(scene, ranks.length);
  // Dense bars overlap a little, so that no seam shows.
  const thickness = isDense ? slot + 0.5 : Math.min(0.66 * slot, 54);
  const floor = plot + 10;
  const levelOf = (/** @type {number} */ value) => floor - plot * height(value);
  const bar = (/** @type {number} */ rank, /** @type {number} */ at) => {
    const [value, look] = [puzzle.valueAt(rank), lookAt(puzzle.trace, rank, made)];
    const tall = Math.max(floor - levelOf(value), LEAST_BAR);
    const x = middle(at) - thickness / 2;
    const paint = isDense ? { fill: DENSE_FILLS[look] } : { rx: 2, ...PAINTS[look] };
    const cut = {
      x: x - 1,
      y: floor - even * plot,
      width: thickness + 2,
      height: 3,
      fill: COLOURS.felt,
    };
    return (
      tag("rect", { x, y: floor - tall, width: thickness, height: tall, ...paint }) +
      (isCut(value) ? tag("rect", cut) : "")
    );
  };
  const level = levelOf(power);
  const across = (/** @type {number} */ y) => ({ x2: width, y1: y, y2: y, stroke: COLOURS.accent });
  const shapes = [
    tag("rect", { y: level, width, height: floor - level, fill: COLOURS.accent, "fill-opacity": 0.11 }),
    ...ranks.map(bar),
    count ? "" : text(t.board.empty, 14, { x: width / 2, y: floor - plot / 2, "text-anchor": "middle" }),
    tag("line", { ...across(floor), stroke: COLOURS.edge }),
    before === power ? "" : tag("line", { ...across(levelOf(before)), "stroke-dasharray": "3 3" }),
    tag("line", { ...across(level), "stroke-width": 2 }),
    isCut(power) ? text("↑", 11, { x: 2, y: level + 13, ...BOLD, fill: COLOURS.accent }) : "",
  ];
  return { height: floor + 2, svg: shapes.join("") };
}

/**
 * There are none where their numbers would be too small to read.
 * @param {Scene} scene
 * @returns {Block}
 */
export function coins(scene) {
  const { puzzle, plot } = scene;
  const { slot, middle } = rowOf(scene);
  const ems = BOLDER * widthOf(largestOf(scene));
  const height = Math.min(slot - 3, 16 + plot / 4);
  const size = Math.min(0.38 * (16 + plot / 4), height - 6, (slot - 6) / ems);
  if (!puzzle.tokens.length || size < SMALLEST_TYPE) return gap(0);
  const width = Math.min(slot - 3, Math.max(height, (ems + 0.6) * size));
  const centred = { y: height / 2 + 0.36 * size, "text-anchor": "middle", ...BOLD };
  const coin = (/** @type {number} */ rank) => {
    const look = lookAt(puzzle.trace, rank, scene.made);
    return moved(
      middle(rank),
      4,
      tag("rect", { x: -width / 2, width, height, rx: height / 2, "stroke-width": 1.5, ...PAINTS[look] }),
      text(`${puzzle.valueAt(rank)}`, size, { ...centred, fill: INKS[look] }),
    );
  };
  return { height: height + 6, svg: range(0, puzzle.tokens.length).map(coin).join("") };
}

/**
 * The board in words.
 * @param {Messages} t
 * @param {Puzzle} puzzle
 * @param {number} made
 */
export function summary(t, puzzle, made) {
  const count = puzzle.tokens.length;
  const now = puzzle.trace.after(made);
  return count
    ? t.board.summary(count, puzzle.valueAt(0), puzzle.valueAt(count - 1), now, now.power)
    : t.board.empty;
}
