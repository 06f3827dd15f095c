// The actions of Check that also change the puzzle or the language.

import { samePuzzle } from "../../puzzle/plain.js";
import { languageOf } from "./programs/index.js";
import { readingOf } from "./reading.js";

/** @import { Reading } from "./reading.js" */
/** @import { Draft } from "../../session/draft/draft.js" */
/** @import { PlainPuzzle } from "../../puzzle/plain.js" */
/** @import { Session } from "../../session/session.js" */
/** @import { Replay } from "./replay.js" */
/** @import { CheckState } from "./state.js" */

/**
 * @param {Draft} draft
 * @param {PlainPuzzle | null} puzzle
 */
function bring(draft, puzzle) {
  if (puzzle && !(draft.puzzle && samePuzzle(draft.puzzle, puzzle))) draft.load(puzzle, "lesson");
}

/**
 * A new language in the code chooses itself. After that, the choice is the learner's.
 * @param {Session} session
 * @param {CheckState} state
 * @param {string} source
 */
export function changeCode(session, { evidence }, source) {
  session.act(() => {
    const language = languageOf(source);
    if (language && language !== languageOf(evidence.source)) session.set("code", language);
    evidence.writeCode(source);
  });
}

/**
 * Takes what happened, from its own box or from the tokens field.
 * @param {Session} session
 * @param {CheckState} state
 * @param {string} text
 * @param {Reading} reading
 */
export function takeReport(session, state, text, reading) {
  state.evidence.write(text, reading);
  state.endReplay();
  if ("language" in reading && reading.language) session.set("code", reading.language);
  if (reading.kind === "column") state.setOpen("outputs", true);
}

/**
 * Changes the text of what happened. The puzzle that it is about goes into the fields.
 * @param {Session} session
 * @param {CheckState} state
 * @param {string} text
 */
export function report(session, state, text) {
  const reading = readingOf(text);
  session.edit((draft) => {
    takeReport(session, state, text, reading);
    if (reading.kind === "result") bring(draft, reading.puzzle);
    if (reading.kind === "run") bring(draft, state.evidence.finding(session.chosenCode).smallest);
  });
}

/**
 * Where a paste into the box for what happened goes. It takes a whole box, and there it ends all earlier outputs.
 * @param {Session} session
 * @param {CheckState} state
 * @param {string} text
 * @returns {"solution" | "report" | null} Null for a piece of a report that is being typed, which goes in at the caret.
 */
export function placePaste(session, state, text) {
  const [{ kind }, { reading, source }] = [readingOf(text), state.evidence];
  if (kind === "code" && !source.trim()) return "solution";
  const isUnfinished =
    reading.kind === "result" ? !reading.sure : ["unknown", "no-puzzle"].includes(reading.kind);
  if (kind === "empty" || (kind === "unknown" && isUnfinished && !text.trim().includes("\n"))) return null;
  // A text that we cannot use may be a slip, so it erases no output that was typed.
  if (kind !== "unknown" && kind !== "code") session.act(() => state.startAfresh());
  return "report";
}

/**
 * @param {Session} session
 * @param {Replay["name"]} name
 * @param {PlainPuzzle} puzzle
 */
export const watch = (session, name, puzzle) =>
  session.edit(
    (draft) => bring(draft, puzzle),
    (states) => states.mistakes.watch(name),
  );
