// What any field needs to take a paste: to tell one from typing, and to write its own text.

/** @import { Change } from "../../session/draft/placement.js" */

/** @typedef {InputEvent & { target: HTMLTextAreaElement | HTMLInputElement }} FieldEvent */

/**
 * A phone's keyboard inserts the clipboard as if it were typed, but more than one letter at once.
 * @param {FieldEvent} event
 * @returns {string} The text that a paste, a drop or such a keyboard is about to insert, or "".
 */
export function pastedBy({ inputType, data, dataTransfer, isComposing, isTrusted, target }) {
  const text = data ?? dataTransfer?.getData("text/plain") ?? "";
  const isBlock = inputType === "insertText" && text.length > 1 && /\p{Nd}/u.test(text);
  const isPaste = inputType.startsWith("insertFromPaste") || inputType === "insertFromDrop";
  return isTrusted && !isComposing && !writing.has(target) && (isPaste || isBlock) ? text : "";
}

/** @type {WeakSet<Element>} WebKit announces our own insertion as if it were the user's. */
const writing = new WeakSet();

/**
 * Writes through the browser's editor where it can, so that Undo keeps working.
 * @param {FieldEvent["target"]} field
 * @param {Change} change
 */
export function write(field, { start, end, text }) {
  field.focus();
  field.setSelectionRange(start, end);
  writing.add(field);
  // The editor takes time for each line, which a long column would make too slow.
  const done = text.length < 2000 && field.ownerDocument.execCommand("insertText", false, text);
  writing.delete(field);
  if (done) return;
  field.setRangeText(text, start, end, "end");
  field.dispatchEvent(new Event("input"));
}
