// The tokens on the table: gauges, bars under a power line, coins and pointers.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { bars } from "./bars.js";
import { coins, followHand } from "./coins.js";
import { BOARD_SIZE } from "./hand.js";

/** @import { Face } from "../../../api/index.js" */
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

/** @typedef {Scene & { faceAt: (rank: number) => Face | undefined }} Marked */

/**
 * @param {View} view
 * @param {Scene} scene
 */
export function board(view, scene) {
  const { t } = view;
  const { puzzle, trace, made } = scene;
  const count = puzzle.tokens.length;
  /** @type {Marked["faceAt"]} */
  const faceAt = (rank) => trace.stepAt(rank, made)?.face;
  const marked = { ...scene, faceAt };
  // Room for the longest number that any step can show, so that nothing moves between steps.
  const [digits, powerDigits, scoreDigits] = [count && puzzle.valueAt(count - 1), trace.mostPower, count].map(
    (number) => `${number}`.length,
  );
  const sizes = `--count:${count || 4};--digits:${digits};--power-digits:${powerDigits};--score-digits:${scoreDigits}`;
  const isDealt = scene.dealt && count <= BOARD_SIZE;
  const scrolls = scene.player && count <= BOARD_SIZE ? scene.player : null;
  const tokens = html`<div
    class="tokens-row ${isDealt ? "dealt" : ""} ${scrolls ? "scrolls" : ""}"
    ${scrolls ? followHand(scrolls) : nothing}
  >
    ${bars(view, marked)} ${coins(view, marked, digits)} ${scene.pointers ? pointers(scene) : nothing}
  </div>`;
  return html`<div part="board" class="board" role="group" aria-label=${t.board.label} .style=${sizes}>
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
  const gauge = (/** @type {"power" | "score"} */ key) =>
    html`<div class=${key}>
      <dt>${t[key]}</dt>
      <dd translate="no">${made ? html`<small>${before[key]} &rarr; </small>` : nothing}${now[key]}</dd>
    </div>`;
  return html`<dl class="gauges">
    ${gauge("power")} ${gauge("score")}
    ${
      pointers
        ? html`<div class="best">
            <dt>${t.bestSoFar}</dt>
            <dd translate="no">${now.best}</dd>
          </div>`
        : nothing
    }
  </dl>`;
}

/**
 * Each has a tip on its own token, and a label with its value that gives way to the other and to the edges.
 * @param {Scene} scene
 */
function pointers({ trace, made }) {
  const { left, right } = trace.pointers(made);
  const place = (/** @type {number} */ rank) => `${(100 * (rank + 0.5)) / trace.order.length}%`;
  const pointer = (/** @type {string} */ name, /** @type {number} */ rank) =>
    html`<i class=${name}></i><span class="pointer ${name}">${name} <b>${trace.valueAt(rank)}</b></span>`;
  return html`<div translate="no" class="pointers" .style=${`--left:${place(left)};--right:${place(right)}`}>
    ${left <= right ? [pointer("left", left), pointer("right", right)] : nothing}
  </div>`;
}
