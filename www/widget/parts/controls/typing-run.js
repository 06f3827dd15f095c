// A run of typing ends when its field is left, the caret is moved, or the kind of edit changes.

/** @import { Run } from "../../puzzle/undo.js" */
/** @import { FieldEvent } from "./field-events.js" */

/** Only one field has the focus, so there is only one run. */
let run = { place: "" };

/** @param {FieldEvent} event */
const isComposed = ({ type, inputType }) => /composition/i.test(inputType ?? type);

/** @param {FieldEvent} event Its kind of edit, and the caret. To compose a letter is to type it. */
function placeOf(event) {
  const { selectionStart, selectionEnd } = event.target;
  return `${isComposed(event) ? "insertText" : event.inputType} ${selectionStart} ${selectionEnd}`;
}

/**
 * @param {FieldEvent} event An `input` event.
 * @returns {Run} The one that it belongs to.
 */
export function runOf(event) {
  run.place = placeOf(event);
  return run;
}

/**
 * A listener for `beforeinput`, `compositionstart` and `focusout`, on an element around the fields.
 * @param {FieldEvent} event
 */
export function watchRun(event) {
  // Once a composition has begun, the selection is the keyboard's, and not the user's.
  if (event.type === "beforeinput" && isComposed(event)) return;
  if (placeOf(event) !== run.place) run = { place: "" };
}
