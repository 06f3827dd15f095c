// Undo and Redo in our fields are ours alone. The browser's own history knows nothing of the text that we write.

import { placeCaret } from "./field-events.js";

/** @import { Way } from "../../puzzle/undo.js" */
/** @import { FieldEvent } from "./field-events.js" */

/** @type {Partial<Record<string, Way>>} */
const WAYS = { historyUndo: "back", historyRedo: "forward", z: "back", Z: "forward", y: "forward" };

/**
 * @param {(way: Way) => void} undo
 * @returns {(event: KeyboardEvent) => void} A listener for `keydown`, on an element around the fields.
 */
export const undoKeys = (undo) => (event) => {
  // Windows reports AltGr, which types a letter, as Ctrl and Alt.
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
  // A keyboard for another script names its own letters, so the key's place counts there.
  const letter = (/^[a-z]$/i.test(event.key) ? event.key : event.code.replace("Key", "")).toLowerCase();
  const way = WAYS[event.shiftKey ? letter.toUpperCase() : letter];
  if (!way) return;
  event.preventDefault();
  undo(way);
  const field = /** @type {FieldEvent["target"]} */ (event.target);
  if (typeof field.selectionEnd === "number") placeCaret(field, field.value.length - field.selectionEnd);
};

/**
 * Undo from a menu, or by shaking a phone, has no key. We draw over the text that the browser made of it.
 * @param {(way: Way) => void} undo
 * @returns {{ capture: true, handleEvent: (event: InputEvent) => void }} A listener for `input`, on the same element.
 */
export const undoInput = (undo) => ({
  capture: true,
  handleEvent(event) {
    const way = WAYS[event.inputType];
    if (!way) return;
    event.stopPropagation();
    undo(way);
  },
});
