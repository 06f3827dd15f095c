// Which moves of a stage are marked, and which are drawn when there is no room for all.

import { range } from "../../puzzle/lists.js";

/** @import { Stage } from "./exchange.js" */

/**
 * The places of the moves that change, in each of the two games. Before any change, it is where they first differ.
 * @param {Stage} stage
 * @returns {{ before: number[], after: number[] }}
 */
export function changedPlaces({ change, before, after }) {
  if (!change) {
    const differs = (/** @type {number} */ at) =>
      before[at]?.value !== after[at]?.value || before[at]?.face !== after[at]?.face;
    const first = range(0, Math.max(before.length, after.length)).filter(differs).slice(0, 1);
    return { before: first, after: first };
  }
  const { kind, at, from } = change;
  const others = from === null ? [] : [from];
  if (kind === "earlier") return { before: others, after: [at] };
  if (kind === "smaller" || kind === "larger") return { before: [at, ...others], after: [at, ...others] };
  return { before: range(at, before.length), after: range(at, after.length) };
}

/**
 * The places to draw: those nearest to the change. Null stands for moves that are left out.
 * @param {Stage} stage
 * @param {number} room How many moves fit. At least two are drawn.
 * @returns {(number | null)[]}
 */
export function columns(stage, room) {
  const length = Math.max(stage.before.length, stage.after.length);
  const { before, after } = changedPlaces(stage);
  const centres = after.length + before.length ? [...after, ...before].slice(0, 2) : [0];
  const distance = (/** @type {number} */ place) => Math.min(...centres.map((at) => Math.abs(place - at)));
  const nearest = range(0, length).sort((one, other) => distance(one) - distance(other));
  // The marks for what is left out take the room of one move.
  const shown = new Set(nearest.slice(0, Math.max(2, length > room ? room - 1 : room)));
  return range(0, length)
    .filter((place) => shown.has(place) || place === 0 || shown.has(place - 1))
    .map((place) => (shown.has(place) ? place : null));
}
