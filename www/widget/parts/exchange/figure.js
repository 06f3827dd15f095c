// The two games of a stage, one above the other, with a line for each token that changes its place.

import { html, nothing, svg } from "lit-html";
import { icon } from "../controls/icon.js";
import { changedPlaces, columns } from "./columns.js";

/** @import { Step } from "../../../api/index.js" */
/** @import { Messages } from "../../locales/index.js" */
/** @import { Stage } from "./exchange.js" */

/** The width for the moves, in em. The style sheet shows the widest drawing that fits. */
const WIDTHS = { small: 14, medium: 25, large: 30 };

/** The width of the mark for moves that are left out, as a part of a move's width. */
const GAP = 0.34;

/** @param {Step[]} steps */
export const scoreOf = (steps) => steps.at(-1)?.score ?? 0;

/**
 * @param {Messages} t
 * @param {Stage} stage
 * @param {number} power At the start.
 */
export function figure(t, stage, power) {
  const largest = Math.max(
    0,
    ...[...stage.before, ...stage.after].flatMap((step) => [step.value, step.power]),
  );
  const digits = `${largest}`.length;
  const least = Math.max(2.7, 0.6 * digits + 0.9);
  const drawings = Object.entries(WIDTHS).map(([size, width]) => {
    const places = columns(stage, Math.floor(width / least));
    const weights = places.map((place) => (place === null ? GAP : 1));
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    const style = `--digits:${digits};--columns:${weights.map((weight) => `minmax(0,${weight}fr)`).join(" ")}`;
    /** @param {number} place Its middle, in percent. */
    const middle = (place) =>
      (100 * weights.slice(0, places.indexOf(place)).reduce((sum, weight) => sum + weight, 0.5)) / total;
    const lines = links(stage)
      .filter(({ from, to }) => places.includes(from) && places.includes(to))
      .map(({ from, to, kind }) => {
        const [top, bottom] = [middle(from), middle(to)];
        return svg`<path class=${kind} d="M${top} 0C${top} 6 ${bottom} 4 ${bottom} 10" />`;
      });
    return html`<div class="games ${size}" .style=${style}>
      ${game(t, stage, "before", places)}
      <svg viewBox="0 0 100 10" preserveAspectRatio="none" aria-hidden="true">${lines}</svg>
      ${game(t, stage, "after", places)}
    </div>`;
  });
  return html`<figure>
    ${drawings}
    <figcaption>${t.exchange.caption(power)}</figcaption>
  </figure>`;
}

/**
 * Where the tokens of the upper game go. One that gives way to an unplayed token is linked to that token.
 * @param {Stage} stage
 */
function links(stage) {
  if (!stage.change) return [];
  const changed = changedPlaces(stage);
  const placeOf = new Map(stage.after.map(({ index }, place) => [index, place]));
  return stage.before.map(({ index }, from) => {
    const to = placeOf.get(index);
    if (to === undefined) return { from, to: changed.after.includes(from) ? from : -1, kind: "replaced" };
    return { from, to, kind: changed.before.includes(from) ? "moved" : "kept" };
  });
}

/**
 * @param {Messages} t
 * @param {Stage} stage
 * @param {"before" | "after"} side
 * @param {(number | null)[]} places
 */
function game(t, stage, side, places) {
  const { change, isOwn, before, [side]: steps } = stage;
  const { names } = t.exchange;
  const name = change ? names[side] : side === "after" ? names.greedy : isOwn ? names.own : names.example;
  const changed = changedPlaces(stage)[side];
  const isSwap = change?.kind === "smaller" || change?.kind === "larger";
  const cells = places.map((place, column) => {
    const at = place ?? (places[column - 1] ?? -1) + 1;
    if (at >= steps.length) return nothing;
    if (place === null) return html`<li class="gap">…</li>`;
    const step = steps[place];
    const isChanged = changed.includes(place);
    const hasMore = isSwap && step.power > before[place].power;
    return html`<li class="slot">
      <span role="img" aria-label=${t.exchange.spoken(place + 1, step, isChanged)} translate="no">
        <b class="coin ${step.face} ${isChanged ? "changed" : ""}">${icon(step.face)}${step.value}</b>
        <small class=${hasMore ? "higher" : nothing}>${step.power}</small>
      </span>
    </li>`;
  });
  return html`<p class="game-name">
      <b>${name}</b>
      <span class=${scoreOf(steps) > scoreOf(before) ? "higher" : nothing}>${t.score} ${scoreOf(steps)}</span>
    </p>
    ${
      steps.length
        ? html`<ol aria-label=${name}>
            ${cells}
          </ol>`
        : html`<p class="aside no-moves">${t.exchange.noMoves}</p>`
    }`;
}
