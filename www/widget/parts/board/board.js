// The tokens on the table: gauges, bars under a power line, coins and pointers.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { bars } from "./bars.js";
import { coins, roomFor } from "./coins.js";
import { BOARD_SIZE } from "./hand.js";
import { pace } from "./pace.js";
import { lookAt } from "./scale.js";

/** @import { View } from "../../screen/screen.js" */
/** @import { Puzzle } from "../../puzzle/puzzle.js" */
/** @import { Trace } from "../../puzzle/trace.js" */
/** @import { Player } from "./faces.js" */

/**
 * @typedef {object} Scene
 * @property {Puzzle} puzzle
 * @property {Trace} trace
 * @property {number} made How many of the trace's steps have been made.
 * @property {boolean} [pointers] Whether to draw the loop's pointers, and the best so far.
 * @property {boolean} [dealt] Whether the tokens slide into order.
 * @property {Player} [player] Makes the tokens playable.
 */

/**
 * `latest` is the place of the token that was just played, or -1. `lookOf` gives a token's classes.
 * @typedef {Scene & { latest: number, lookOf: (rank: number) => string }} Marked
 */

/** This many coins fit the narrowest phone if each is a little narrower than a finger's target. */
export const MOST_IN_ONE_ROW = 7;

/**
 * @param {View} view
 * @param {Scene} scene
 */
export function board(view, scene) {
  const { t } = view;
  const { puzzle, trace, made } = scene;
  const count = puzzle.tokens.length;
  const latest = made ? trace.order.indexOf(trace.steps[made - 1].index) : -1;
  /** @type {Marked["lookOf"]} */
  const lookOf = (rank) => `${lookAt(trace, rank, made)} ${rank === latest ? "latest" : ""}`;
  const marked = { ...scene, latest, lookOf };
  // Room for the longest number that any step can show, so that nothing moves between steps.
  const [digits, powerDigits, scoreDigits] = [count && puzzle.valueAt(count - 1), trace.mostPower, count].map(
    (number) => `${number}`.length,
  );
  const sizes = `--count:${count || 4};--digits:${digits};--power-digits:${powerDigits};--score-digits:${scoreDigits};--touch:${count > MOST_IN_ONE_ROW ? 44 : 36}px`;
  const isDealt = scene.dealt && count <= BOARD_SIZE;
  const tokens = html`<div class="tokens-row ${isDealt ? "dealt" : ""}">
    ${bars(view, marked)}
    <div class=${scene.player ? nothing : roomFor(count, digits)}>
      ${coins(view, marked)} ${scene.pointers ? pointers(marked) : nothing}
    </div>
  </div>`;
  return html`<div
    part="board"
    class="board ${pace(puzzle, made)}"
    role="group"
    aria-label=${t.board.label}
    .style=${sizes}
  >
    ${gauges(view, scene)} ${keyed(isDealt ? puzzle : null, tokens)}
  </div>`;
}

/**
 * What stands in the board's place while a field is bad.
 * @param {View} view
 */
export const waitingBoard = ({ t }) => html`<div part="board" class="board waiting">${t.board.waiting}</div>`;

/**
 * The power and the score, before the last move and after it.
 * @param {View} view
 * @param {Scene} scene
 */
function gauges({ t }, { trace, made, pointers }) {
  const [before, now] = [trace.after(Math.max(made - 1, 0)), trace.after(made)];
  /** @type {(key: "power" | "score" | "best", name: string) => unknown} */
  const gauge = (key, name) => {
    const from = made && key !== "best" ? html`<small>${before[key]} &rarr; </small>` : nothing;
    return html`<div class=${key}>
      <dt>${name}</dt>
      <dd translate="no">${keyed(made, html`<span data-before=${before[key]}>${from}${now[key]}</span>`)}</dd>
    </div>`;
  };
  return html`<dl class="gauges">
    ${gauge("power", t.power)} ${gauge("score", t.score)} ${pointers ? gauge("best", t.bestSoFar) : nothing}
  </dl>`;
}

/**
 * Each has a tip on its own token, and a label that gives way to the other and to the edges. Where there is no room
 * for all coins, the last one played is still drawn, and each label points to a small coin of its own.
 * @param {Marked} scene
 */
function pointers({ trace, made, latest, lookOf }) {
  const { left, right } = trace.pointers(made);
  const place = (/** @type {number} */ rank) => `${(100 * (rank + 0.5)) / trace.order.length}%`;
  const pointer = (/** @type {string} */ name, /** @type {number} */ rank) =>
    html`<i class=${name}></i
      ><span class="pointer ${name}"
        >${name}<span class="stand-in">
          &rarr; <b class=${lookOf(rank)}>${trace.valueAt(rank)}</b></span
        ></span
      >`;
  return html`<div translate="no" class="stand-in last-coin" .style=${`--place:${place(latest)}`}>
      ${made ? html`<b class=${lookOf(latest)}>${trace.valueAt(latest)}</b>` : nothing}
    </div>
    <div translate="no" class="pointers" .style=${`--left:${place(left)};--right:${place(right)}`}>
      ${left <= right ? [pointer("left", left), pointer("right", right)] : nothing}
    </div>`;
}
