// The editing events of the two fields, as actions on the draft.

import { pastedBy, write } from "../../parts/controls/field-events.js";

/** @import { Way } from "../../session/draft/history.js" */
/** @import { pasteInTokens } from "../../session/draft/pasting.js" */
/** @import { Session } from "../../session/session.js" */
/** @import { FieldEvent } from "../../parts/controls/field-events.js" */

/** @type {Partial<Record<string, Way>>} */
const WAYS = { historyUndo: "back", historyRedo: "forward", z: "back", Z: "forward", y: "forward" };

/**
 * @param {Session} session
 * @param {typeof pasteInTokens} paste What a paste does in this field.
 * @returns {(event: FieldEvent) => void} A listener for `beforeinput`.
 */
export const beforeInput = (session, paste) => (event) => {
  travel(session, event, WAYS[event.inputType]);
  const [text, field] = [pastedBy(event), event.target];
  if (!text.trim()) return;
  event.preventDefault();
  const change = paste(session, text, field.selectionStart ?? 0, field.selectionEnd ?? 0);
  if (change) write(field, change);
};

/**
 * @param {Session} session
 * @returns {(event: KeyboardEvent) => void} A listener for `keydown`.
 */
export const undoKeys = (session) => (event) => {
  // A keyboard for another script names its own letters, so the key's place counts there.
  const letter = (/^[a-z]$/i.test(event.key) ? event.key : event.code.replace("Key", "")).toLowerCase();
  if (event.ctrlKey || event.metaKey)
    travel(session, event, WAYS[event.shiftKey ? letter.toUpperCase() : letter]);
};

/**
 * The browser knows nothing of a replacement, so Undo and Redo straight after one move through the history.
 * @param {Session} session
 * @param {Event} event
 * @param {Way | undefined} way
 */
function travel(session, event, way) {
  if (!way || session.draft.typing || !session.draft.history.has(way)) return;
  event.preventDefault();
  session.edit((draft) => draft.travel(way));
}
