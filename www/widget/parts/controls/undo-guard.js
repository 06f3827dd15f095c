// Chromium and WebKit keep one history for the whole page, and send its Undo to the field that was edited last.

import { isOurs } from "./keys.js";

/** @type {Partial<Record<string, string>>} */
const OPPOSITES = { historyUndo: "redo", historyRedo: "undo" };

let isSteppingBack = false;

/**
 * @param {ShadowRoot} root
 * @returns {(event: InputEvent) => void} A listener for `beforeinput`, on an element around all fields.
 */
export const undoOnlyInFocus = (root) => (event) => {
  const opposite = OPPOSITES[event.inputType];
  if (!opposite || !isOurs(event) || event.target === root.activeElement) return;
  event.preventDefault();
  // WebKit moves through its history even so, and its next Undo would then spoil the text. So we move it back, with a
  // command whose event is the next one to be cancelled here.
  isSteppingBack = !isSteppingBack && navigator.vendor.startsWith("Apple");
  if (isSteppingBack) document.execCommand(opposite);
};
