// What any field needs to take a paste: to tell one from typing, and to put the caret after it.

/** @typedef {InputEvent & { target: HTMLTextAreaElement | HTMLInputElement }} FieldEvent */

/**
 * A phone's keyboard inserts the clipboard as if it were typed, but more than one letter at once.
 * @param {FieldEvent} event
 * @returns {string} The text that a paste, a drop or such a keyboard is about to insert, or "".
 */
export function pastedBy({ inputType, data, dataTransfer, isComposing, isTrusted }) {
  const text = data ?? dataTransfer?.getData("text/plain") ?? "";
  const isBlock = inputType === "insertText" && text.length > 1 && /\p{Nd}/u.test(text);
  const isPaste = inputType.startsWith("insertFromPaste") || inputType === "insertFromDrop";
  return isTrusted && !isComposing && (isPaste || isBlock) ? text : "";
}

/**
 * Waits until the field is drawn with its new text.
 * @param {FieldEvent["target"]} field
 * @param {number} lettersAfter
 */
export async function placeCaret(field, lettersAfter) {
  await null;
  const place = Math.max(field.value.length - lettersAfter, 0);
  field.setSelectionRange(place, place);
}
