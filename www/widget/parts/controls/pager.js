import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { clamp } from "../../puzzle/lists.js";
import { button } from "./button.js";
import { icon } from "./icon.js";

/** @import { View } from "../../screen/screen.js" */

/**
 * @param {View} view
 * @param {string} label What is paged.
 * @param {number} page From 0.
 * @param {number} pages
 * @param {(page: number) => void} turn
 */
export function pager({ session, t }, label, page, pages, turn) {
  if (pages <= 1) return nothing;
  const go = (/** @type {number} */ to) => session.act(() => turn(clamp(to, 0, pages - 1)));
  const typed = (/** @type {{ target: HTMLInputElement }} */ { target }) =>
    go(target.value ? Math.round(target.valueAsNumber) - 1 : page);
  return html`<div class="pager" role="group" aria-label=${label}>
    ${button(icon("back"), () => go(page - 1), { kind: "round", label: t.board.previousPage, off: page === 0 })}
    <label
      >${t.board.page}
      <input type="number" min="1" max=${pages} .value=${live(`${page + 1}`)} @change=${typed} /> /
      ${pages}</label
    >
    ${button(icon("next"), () => go(page + 1), { kind: "round", label: t.board.nextPage, off: page === pages - 1 })}
  </div>`;
}
