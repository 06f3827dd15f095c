import { html, nothing } from "lit-html";
import { button } from "../parts/controls/button.js";
import { icon } from "../parts/controls/icon.js";
import { onKey } from "../parts/controls/keys.js";

/** @import { View } from "./screen.js" */

/**
 * The browser holds the state, and the style sheet shows the name that fits it.
 * @param {View} view
 * @param {ShadowRoot} root
 */
export function fullScreenButton({ session, t, focus }, root) {
  if (!root.ownerDocument.fullscreenEnabled || session.compact) return nothing;
  const toggle = () => {
    if (root.fullscreenElement) return root.ownerDocument.exitFullscreen();
    // Space would press this button again.
    focus(".widget", { preventScroll: true });
    return root.querySelector(".reset")?.requestFullscreen();
  };
  const names = html`${icon("corners")}<span class="enter">${t.fullScreen.enter}</span
    ><span class="exit">${t.fullScreen.exit}</span>`;
  return button(names, toggle, { kind: "quiet full-screen" });
}

/** @type {Partial<Record<string, string>>} A presenter's clicker sends these keys. Each presses a button. */
const CLICKER = { PageDown: ".panel .forward", PageUp: ".panel .backward" };

/**
 * They also work from a button of the host's in the slot, such as Share.
 * @param {KeyboardEvent} event
 * @param {ShadowRoot} root
 */
export function clickerKeys(event, root) {
  const selector = root.fullscreenElement && event.type === "keydown" && CLICKER[event.key];
  const button = selector && root.querySelector(selector);
  if (button) onKey(event, { [event.key]: () => /** @type {HTMLElement} */ (button).click() });
}

/**
 * In full screen the host is out of sight, so no key reaches it. A slide deck would turn its slides.
 * @param {KeyboardEvent} event
 * @param {ShadowRoot} root
 */
export function fullScreenKeys(event, root) {
  if (!root.fullscreenElement) return;
  event.stopPropagation();
  // With no control under it, Space would scroll the board off the projector.
  if (event.key === " " && /** @type {Element} */ (event.target).matches(".widget, .panel"))
    event.preventDefault();
}
