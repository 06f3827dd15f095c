// What a paste does in each field.

import { replaceReport } from "../../modes/check/actions.js";
import { readingOf } from "../../modes/check/reading.js";
import { openPastedLink } from "../link.js";
import { namedPower, powerField, tokensField } from "../../puzzle/field.js";
import { insertion, replacesPuzzle, separatorFor } from "./placement.js";

/** @import { Parsed } from "../../../api/index.js" */
/** @import { Session } from "../session.js" */
/** @import { Field } from "../../puzzle/field.js" */

/**
 * @param {Session} session
 * @param {string} text
 * @param {number} start Where the selection starts.
 * @param {number} end
 * @returns {number | void} How many letters follow the caret, if the paste went in there.
 */
export function pasteInTokens(session, text, start, end) {
  if (openPastedLink(session, text)) return;
  const { origin, tokens } = session.draft;
  const old = tokens.text;
  const spot = { before: old.slice(0, start), selected: old.slice(start, end), after: old.slice(end) };
  const pasted = tokensField(text);
  if (replacesPuzzle(pasted, spot, origin)) return pastePuzzle(session, pasted);
  const { whole, lettersAfter } = insertion(pasted, spot, separatorFor(tokens));
  session.edit((draft) => draft.paste("tokens", whole));
  if (session.draft.tokens.text === whole) return lettersAfter;
}

/**
 * The power is one number, so a paste takes the whole field. A whole puzzle takes both.
 * @param {Session} session
 * @param {string} text
 */
export function pasteInPower(session, text) {
  if (openPastedLink(session, text)) return;
  const pasted = tokensField(text.trim());
  if (powerField(pasted.text).error && namedPower(pasted) !== null) return pastePuzzle(session, pasted);
  session.edit((draft) => draft.paste("power", pasted.text.replace(/\s+/g, " ")));
}

/**
 * A judge's panel also says what the user's code did. Its reader knows its headings, which the field's does not.
 * @param {Session} session
 * @param {Field<Parsed>} pasted
 */
function pastePuzzle(session, pasted) {
  const reading = readingOf(pasted.text);
  const judged = reading.kind === "result" && reading.sure ? reading.puzzle : null;
  session.edit((draft) => (judged ? draft.load(judged, "pasted") : draft.pastePuzzle(pasted)));
  if (session.states && (judged || reading.kind === "run"))
    replaceReport(session, session.states.mistakes, pasted.text);
}
