// Score and power over the steps.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { range } from "../../puzzle/lists.js";

/** @import { View } from "../../screen/screen.js" */
/** @import { WatchState } from "./state.js" */

/** A longer trace is drawn in this many stretches, each at its highest. Every rise and fall would be a scribble. */
const POINTS = 50;

/**
 * @param {View} view
 * @param {WatchState} state
 */
export function chart({ t }, { puzzle, step, stepper: { last } }) {
  const {
    solution: { peak, score },
    trace,
  } = puzzle;
  const stretch = Math.ceil(last / POINTS);
  const across = (/** @type {number} */ at) => (100 * at) / last;
  /** @type {(key: "score" | "power", most: number) => unknown} */
  const plot = (key, most) => {
    const valueAt = (/** @type {number} */ at) => trace.after(at)[key];
    const height = (/** @type {number} */ value) => 100 - (100 * value) / (most || 1);
    const points = guard([trace], () => {
      const tops = range(0, Math.ceil(last / stretch) + 1).map((point) => {
        const at = Math.min(point * stretch, last);
        const near = range(Math.max(at - (stretch >> 1), 0), Math.min(at + (stretch >> 1), last) + 1);
        return `${across(at)},${height(Math.max(...near.map(valueAt)))}`;
      });
      return `0,100 ${tops.join(" ")} 100,100`;
    });
    return html`<span class="axis"><b>${t[key]}</b> 0&ndash;${most}</span>
      <span class="plot ${key}">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none"><polygon points=${points} /></svg>
        <i class="peak" .style=${`left:${across(peak)}%`}
          >${key === "score" ? html`<small>${t.watch.peakMark}</small>` : nothing}</i
        >
        <i class="dot" .style=${`left:${across(step)}%;top:${height(valueAt(step))}%`}></i>
      </span>`;
  };
  return html`<details class="fold">
    <summary>${t.watch.chart}</summary>
    <div class="chart" part="chart" role="img" aria-label=${t.watch.chartSummary(score, peak)}>
      ${plot("score", score)}${plot("power", trace.mostPower)}
    </div>
    ${stretch > 1 ? html`<p class="aside">${t.board.smoothed(stretch)}</p>` : nothing}
  </details>`;
}
