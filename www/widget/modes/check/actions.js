// The actions of Check that also change the puzzle or the language.

import { samePuzzle } from "../../puzzle/presets.js";

/** @import { Draft } from "../../session/draft/draft.js" */
/** @import { Preset } from "../../puzzle/presets.js" */
/** @import { Session } from "../../session/session.js" */
/** @import { Replay } from "./replay.js" */
/** @import { CheckState } from "./state.js" */

/**
 * @param {Draft} draft
 * @param {Preset | null} puzzle
 */
function bring(draft, puzzle) {
  if (puzzle && !(draft.puzzle && samePuzzle(draft.puzzle, puzzle))) draft.load(puzzle, "lesson");
}

/**
 * Changes the text in the box. The puzzle that it is about goes into the fields, and its language is chosen.
 * @param {Session} session
 * @param {CheckState} state
 * @param {string} text
 */
export function report(session, state, text) {
  session.edit((draft) => {
    const { evidence } = state;
    evidence.write(text);
    state.endReplay();
    const { reading } = evidence;
    if ("language" in reading && reading.language) session.set("code", reading.language);
    if (reading.kind !== "empty") state.setOpen("outputs", reading.kind === "column");
    if (reading.kind === "result") bring(draft, reading.puzzle);
    if (reading.kind === "run") bring(draft, evidence.finding(session.chosenCode).smallest);
  });
}

/**
 * @param {Session} session
 * @param {Replay["name"]} name
 * @param {Preset} puzzle
 */
export const watch = (session, name, puzzle) =>
  session.edit(
    (draft) => bring(draft, puzzle),
    (states) => states.mistakes.watch(name),
  );
