import { html, nothing } from "lit-html";
import { button } from "../parts/controls/button.js";
import { icon } from "../parts/controls/icon.js";

/** @import { View } from "./screen.js" */

/**
 * The browser holds the state, and the style sheet shows the name that fits it.
 * @param {View} view
 * @param {ShadowRoot} root
 */
export function fullScreenButton({ session, t }, root) {
  if (!root.ownerDocument.fullscreenEnabled || session.compact) return nothing;
  const toggle = () =>
    root.fullscreenElement
      ? root.ownerDocument.exitFullscreen()
      : root.querySelector(".reset")?.requestFullscreen();
  const names = html`${icon("corners")}<span class="enter">${t.fullScreen.enter}</span
    ><span class="exit">${t.fullScreen.exit}</span>`;
  return button(names, toggle, { kind: "quiet full-screen" });
}
