// The values as bars, and the power as a line on the same scale.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { tapToken } from "./faces.js";
import { barsOf, scaleOf } from "./scale.js";

/** @import { View } from "../../screen/screen.js" */
/** @import { Marked } from "./board.js" */

/**
 * @param {View} view
 * @param {Marked} scene
 */
export function bars(view, scene) {
  const { t } = view;
  const { puzzle, trace, made, latest, lookOf, player } = scene;
  const count = puzzle.tokens.length;
  // The scale is the puzzle's, and not the game's, so that no bar ever changes its height.
  const { height, isCut, even } = scaleOf(puzzle, puzzle.trace.mostPower);
  const { power, ups, downs } = trace.after(made);
  const { ranks, nearestTo, isDense } = barsOf(count);
  const picked = player?.hand.picked ? nearestTo(player.hand.rank) : -1;
  const bar = (/** @type {number} */ rank, /** @type {number} */ at) => {
    const value = trace.valueAt(rank);
    return html`<i
      class="${lookOf(rank)} ${isCut(value) ? "cut" : ""} ${at === picked ? "picked" : ""}"
      .style=${`--height:${height(value)};--from:${trace.order[rank] - rank}`}
    ></i>`;
  };
  const { power: before } = trace.after(Math.max(made - 1, 0));
  const [smallest, largest] = [0, count - 1].map((rank) => puzzle.valueAt(rank));
  const summary = count ? t.board.summary(count, smallest, largest, { ups, downs }, power) : t.board.empty;
  // Set on each line. A variable on their parent would restyle every bar at every step.
  const upTo = (/** @type {number} */ value) => `height:${100 * height(value)}%`;
  const [low, high] = [Math.min(before, power), Math.max(before, power)].map(height);
  const effect = html`<b
    class="effect ${trace.steps[made - 1]?.face}"
    .style=${`left:${(100 * nearestTo(latest)) / ranks.length}%;width:${100 / ranks.length}%;bottom:${100 * low}%;height:${100 * (high - low)}%`}
  ></b>`;
  return html`<div
    class="bars ${isDense ? "dense" : ""}"
    role="img"
    aria-label=${summary}
    .style=${`--even:${even}`}
    @click=${(/** @type {MouseEvent} */ event) => pickAt(view, scene, event)}
  >
    <div class="within" .style=${upTo(power)}></div>
    <div class="skyline">
      ${count ? ranks.map(bar) : t.board.empty}${made ? keyed(made, effect) : nothing}
    </div>
    <div class="level before" .style=${upTo(before)} ?hidden=${before === power}></div>
    <div class="level" .style=${upTo(power)}>${isCut(power) ? html`<span>↑</span>` : nothing}</div>
  </div>`;
}

/**
 * A touch picks the bar under it, or else the next one towards the middle that is not played.
 * @param {View} view
 * @param {Marked} scene
 * @param {MouseEvent} event
 */
function pickAt(view, { player, trace, made, puzzle: { tokens } }, { currentTarget, clientX }) {
  if (!player || !tokens.length) return;
  const { left, width } = /** @type {Element} */ (
    /** @type {Element} */ (currentTarget).querySelector(".skyline")
  ).getBoundingClientRect();
  const last = tokens.length - 1;
  const { ranks } = barsOf(tokens.length);
  // A finger cannot aim at one token among hundreds, so a little way from an end it gets the one at the end.
  const margin = width / tokens.length < 4 ? 16 : 0;
  const x = clientX - left;
  let rank = x < margin ? 0 : x >= width - margin ? last : ranks[Math.floor((x / width) * ranks.length)];
  const way = rank > last / 2 ? -1 : 1;
  while (trace.stepAt(rank, made) && rank + way >= 0 && rank + way <= last) rank += way;
  tapToken(view, player, rank);
}
