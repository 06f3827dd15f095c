import { html } from "lit-html";

/** @import { View } from "../../screen/screen.js" */

/**
 * The board, the sentence and the controls, which are all that a compact figure has. The other parts follow them, or
 * stand in one or two more columns where there is room.
 * @param {View} view
 * @param {{ board: unknown, words: unknown, controls: unknown, log?: unknown, beside?: unknown, last?: unknown }} parts
 */
export const stage = ({ session }, { board, words, controls, log, beside, last }) =>
  session.compact
    ? html`${board}${words}${controls}`
    : html`<div class="stage ${log && beside ? "three" : ""}">
        <div class="main">${board}${words}${controls}</div>
        ${log}
        <div class="beside">${beside}</div>
        <div class="last">${last}</div>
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
