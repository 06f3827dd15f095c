import { html, nothing } from "lit-html";

/** @import { View } from "../../screen/screen.js" */

/**
 * The board, the sentence and the controls, which are all that a compact figure has. `beside` stands beside them
 * where there is room, and else after `below`.
 * @param {View} view
 * @param {{ board: unknown, words: unknown, controls: unknown, beside: unknown, below?: unknown, last?: unknown }} parts
 */
export const stage = ({ session }, { board, words, controls, beside, below = nothing, last = nothing }) =>
  session.compact
    ? html`${board}${words}${controls}`
    : html`<div class="stage">
        <div>${board}${words}${controls}${below}</div>
        <div class="beside">${beside}</div>
        <div>${last}</div>
      </div>`;

/**
 * The longest that the words can get are drawn unseen behind the real ones. That keeps the height the same at
 * every step, in any font and at any width.
 * @param {unknown} words
 * @param {[sentence: string, remark: string][]} longest
 */
export const steady = (words, longest) =>
  html`<div class="steady">
    ${words}${longest.map(([main, aside]) => html`<div class="spacer" data-main=${main} data-aside=${aside}></div>`)}
  </div>`;
