// The proof's first part, drawn: one more point costs more than the budget.

import { html, nothing } from "lit-html";
import { slider } from "../../parts/controls/slider.js";
import { range } from "../../puzzle/lists.js";

/** @import { View } from "../../screen/screen.js" */
/** @import { Messages } from "../../locales/index.js" */
/** @import { WhyState } from "./state.js" */

/** The most tokens that a bar is divided into. */
const PIECES = 16;

/**
 * @param {View} view
 * @param {WhyState} state
 */
export function tradesSlider({ session, t }, state) {
  const { trades: value, mostTrades: most } = state;
  const slide = (/** @type {number} */ trades) => session.act(() => state.setTrades(trades));
  if (!most) return nothing;
  return html`<label class="scrubber">
    ${t.why.trades} ${slider({ label: t.why.trades, spoken: `${value}`, value, most, slide })}
  </label>`;
}

/**
 * @param {Messages} t
 * @param {WhyState} state
 * @param {unknown} controls
 */
export function bound(t, { puzzle, proof: shown }, controls) {
  const { proof, score } = puzzle.solution;
  const count = puzzle.tokens.length;
  if (proof.kind === "all-tokens") return html`<p>${t.why.allTokens(count)}</p>`;
  if (proof.kind === "cannot-start") return html`<p>${t.why.cannotStart(proof.cheapest, puzzle.power)}</p>`;
  const { ups, downs, cost, budget } = shown.kind === "short-of-power" ? shown : proof;
  const gap = cost - budget;
  // One scale for every position of the slider, so that the bars are seen to grow.
  /** @type {(kind: string, value: number) => unknown} */
  const piece = (kind, value) => {
    const percent = (100 * value) / proof.cost;
    const hasRoom = kind !== "short" && percent > 3.5 * `${value}`.length + 2;
    return html`<i class=${kind} .style=${`width:${percent}%`}>${hasRoom ? value : nothing}</i>`;
  };
  /** @type {(kind: string, from: number, to: number, sum: number) => unknown} */
  const pieces = (kind, from, to, sum) =>
    to - from > PIECES ? piece(kind, sum) : range(from, to).map((rank) => piece(kind, puzzle.valueAt(rank)));
  return html`<p>${t.why.needs(score + 1, ups, downs)}</p>
    <p class="sum"><span>${t.why.cost(ups)}</span> <b translate="no">${cost}</b></p>
    <div class="stack" translate="no" aria-hidden="true">${pieces("up", 0, ups, cost)}</div>
    <div class="stack" translate="no" aria-hidden="true">
      ${piece("own", puzzle.power)}${pieces("down", count - downs, count, budget - puzzle.power)}${piece("short", gap)}
    </div>
    <p class="sum"><span>${t.why.budget(puzzle.power, downs)}</span> <b translate="no">${budget}</b></p>
    <p class="inequality" role="status">
      <b translate="no">${cost} > ${budget}</b> <span>${t.why.gap(gap)}</span>
    </p>
    ${controls}
    <p>${proof.downs ? t.why.noneCloses(proof.downs, count) : t.why.noRoom(score + 1, count)}</p>`;
}
