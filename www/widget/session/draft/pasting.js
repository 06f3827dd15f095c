// What a paste does in each field. It either acts on the session, or gives a change for the field to make.

import { takeReport } from "../../modes/check/actions.js";
import { readingOf } from "../../modes/check/reading.js";
import { samePuzzle } from "../../puzzle/plain.js";
import { pastedLink } from "../link.js";
import { powerField, tokensField } from "../../puzzle/field.js";
import { insertion, powerIn, replacesPuzzle } from "./placement.js";

/** @import { Parsed } from "../../../api/index.js" */
/** @import { Session } from "../session.js" */
/** @import { Field } from "../../puzzle/field.js" */
/** @import { Change } from "./placement.js" */

/**
 * @param {Session} session
 * @param {string} text
 * @param {number} start Where the selection starts.
 * @param {number} end
 * @returns {Change | void}
 */
export function pasteInTokens(session, text, start, end) {
  const link = pastedLink(text);
  if (link) return openLink(session, link);
  const { origin, tokens } = session.draft;
  const old = tokens.text;
  const spot = { before: old.slice(0, start), selected: old.slice(start, end), after: old.slice(end) };
  const [pasted, power] = [tokensField(text), powerIn(text, spot)];
  if (power !== null) return session.edit((draft) => draft.typePower(`${power}`));
  return replacesPuzzle(pasted, spot, origin) ? pastePuzzle(session, pasted) : insertion(pasted.text, spot);
}

/**
 * The power is one number, so a paste takes the whole field. A whole puzzle takes both.
 * @param {Session} session
 * @param {string} text
 * @returns {Change | void}
 */
export function pasteInPower(session, text) {
  const link = pastedLink(text);
  if (link) return openLink(session, link);
  const pasted = tokensField(text.trim());
  if (powerField(pasted.text).error && pasted.value && pasted.value.power !== null)
    return pastePuzzle(session, pasted);
  return { start: 0, end: session.draft.power.text.length, text: pasted.text.replace(/\s+/g, " ") };
}

/**
 * @param {Session} session
 * @param {NonNullable<ReturnType<typeof pastedLink>>} link
 */
const openLink = (session, { puzzle, progress }) =>
  session.edit(
    (draft) => draft.load(puzzle, "pasted"),
    () => Object.entries(progress).forEach(([name, given]) => session.set(name, given)),
  );

/**
 * A judge's panel also says what the user's code did.
 * @param {Session} session
 * @param {Field<Parsed>} pasted
 */
function pastePuzzle(session, pasted) {
  const reading = readingOf(pasted.text);
  const judged = reading.kind === "result" && reading.sure ? reading.puzzle : null;
  const { tokens = [], power = null } = pasted.value ?? {};
  // The panel's reader knows its headings and its prints, which the field's does not.
  const isMisread = judged && !(power !== null && samePuzzle(judged, { tokens, power }));
  session.edit(
    (draft) => (isMisread ? draft.load(judged, "pasted") : draft.paste(pasted)),
    ({ mistakes }) => {
      if (!judged && reading.kind !== "run") return;
      mistakes.startAfresh();
      takeReport(session, mistakes, pasted.text, reading);
    },
  );
}
