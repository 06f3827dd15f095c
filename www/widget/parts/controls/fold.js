import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";

/**
 * A part that is closed until it is asked for. It is drawn only while it is open.
 * @param {unknown} label
 * @param {boolean} open
 * @param {(open: boolean) => void} toggle
 * @param {() => unknown} content
 */
export function fold(label, open, toggle, content) {
  const toggled = (/** @type {{ target: HTMLDetailsElement }} */ { target }) =>
    target.open === open || toggle(target.open);
  return html`<details class="fold" .open=${live(open)} @toggle=${toggled}>
    <summary>${label}</summary>
    ${open ? content() : nothing}
  </details>`;
}
