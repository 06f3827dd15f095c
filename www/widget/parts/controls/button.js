import { html, nothing } from "lit-html";
import { isOurs } from "./keys.js";

/**
 * A button that is off is only marked so: a disabled one would drop the keyboard's focus.
 * @param {unknown} content
 * @param {() => void} press
 * @param {{ kind?: string, label?: string, off?: boolean, part?: string, once?: boolean }} [options] With `once`, a
 *   double click or a held key presses it only once.
 */
export const button = (content, press, { kind, label, off, part, once } = {}) =>
  html`<button
    type="button"
    class=${kind ?? nothing}
    part=${part ?? nothing}
    aria-label=${label ?? nothing}
    title=${label ?? nothing}
    aria-disabled=${off || nothing}
    @click=${(/** @type {MouseEvent} */ { detail }) => off || (once && detail > 1) || press()}
    @keydown=${(/** @type {KeyboardEvent} */ event) => once && event.repeat && event.key === "Enter" && event.preventDefault()}
  >
    ${content}
  </button>`;

/** @type {string | undefined} The words on the button that the last click was on. */
let lastPressed;

/** A listener that stops the second click of a double click, if the first put another button or a fold under it. */
export const DOUBLE_PRESS_GUARD = {
  capture: true,
  /** @param {MouseEvent} event */
  handleEvent(event) {
    const pressed = /** @type {HTMLElement | null} */ (
      /** @type {Element} */ (event.target).closest("button, summary")
    );
    const words = pressed && isOurs(event) ? `${pressed.title} ${pressed.textContent}` : undefined;
    if (event.detail > 1 && words && words !== lastPressed) {
      event.stopPropagation();
      event.preventDefault();
    } else lastPressed = words;
  },
};
