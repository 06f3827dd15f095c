// The actions of Check that are steps of its Undo, or that also change the puzzle or the language.

import { samePuzzle } from "../../puzzle/plain.js";
import { languageOf } from "./programs/index.js";
import { allCases, isResult, readingOf } from "./reading.js";

/** @import { Output } from "../../../pkg/core/glue.js" */
/** @import { Draft } from "../../session/draft/draft.js" */
/** @import { PlainPuzzle } from "../../puzzle/plain.js" */
/** @import { Run, Way } from "../../puzzle/undo.js" */
/** @import { Session } from "../../session/session.js" */
/** @import { Replay } from "./replay.js" */
/** @import { CheckState } from "./state.js" */

/** @type {(draft: Draft, puzzle: PlainPuzzle | null) => boolean} */
const holds = (draft, puzzle) => Boolean(puzzle && draft.puzzle && samePuzzle(draft.puzzle, puzzle));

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

/** @type {(session: Session, state: CheckState, run?: Run) => void} The finding is about to change, so its replay ends. */
function beginStep(session, state, run) {
  session.checkUndo.step(state.evidence.saved, run);
  state.endReplay();
}

/**
 * What happened has changed, so its language is chosen.
 * @param {Session} session
 * @param {CheckState} state
 * @param {PlainPuzzle | null} puzzle To put into the fields.
 */
function followReport(session, state, puzzle = state.evidence.puzzle) {
  const { reading, language } = state.evidence;
  if (language) session.set("code", language);
  if (reading.kind === "column") state.setOpen("outputs", true);
  if (puzzle && !holds(session.draft, puzzle)) session.draft.load(puzzle, "lesson");
}

/** @type {(session: Session, state: CheckState, text: string, run?: Run) => void} */
export const typeReport = (session, state, text, run) =>
  session.edit(() => {
    beginStep(session, state, run);
    state.evidence.write(text);
    followReport(session, state);
  });

/** @type {(session: Session, state: CheckState, text: string) => void} It ends all earlier outputs. */
export const replaceReport = (session, state, text) =>
  session.edit(() => {
    beginStep(session, state);
    state.evidence.replace(text);
    state.setOpen("outputs", false);
    followReport(session, state);
  });

/** @type {(session: Session, state: CheckState, text: string) => void} Only a result replaces the typed outputs. */
export const pasteReport = (session, state, text) =>
  (isResult(readingOf(text)) ? replaceReport : typeReport)(session, state, text);

/** @type {(session: Session, state: CheckState, puzzle: PlainPuzzle, text: string, run?: Run) => void} */
export const typeOutput = (session, state, puzzle, text, run) =>
  session.act(() => {
    beginStep(session, state, run);
    state.evidence.enter(puzzle, text);
  });

/** @type {(session: Session, state: CheckState, puzzles: PlainPuzzle[], column: Output[]) => void} */
export const pasteOutputs = (session, state, puzzles, column) =>
  session.act(() => {
    beginStep(session, state);
    // All eight outputs are a new run, as they are in the box.
    if (column.length === allCases().quick.length) state.evidence.replace("");
    column.forEach((output, at) => state.evidence.enter(puzzles[at], `${output}`));
  });

/** @type {(session: Session, state: CheckState, way: Way) => void} A text that goes takes its puzzle with it. */
export const undoReport = (session, state, way) =>
  session.edit((draft) => {
    if (!session.checkUndo.has(way)) return;
    const { evidence } = state;
    const { saved, puzzle } = evidence;
    evidence.restore(session.checkUndo.travel(way, saved));
    state.endReplay();
    if (evidence.saved.entries.length) state.setOpen("outputs", true);
    if (evidence.saved.text === saved.text) return;
    if (way === "forward") return followReport(session, state);
    if (draft.origin === "lesson" && holds(draft, puzzle)) draft.travel("back");
    followReport(session, state, null);
  });

/** @type {(session: Session, name: Replay["name"], puzzle: PlainPuzzle) => void} */
export const watch = (session, name, puzzle) =>
  session.edit(
    (draft) => holds(draft, puzzle) || draft.load(puzzle, "replay"),
    (states) => states.mistakes.watch(name),
  );

/** @param {Draft} draft Whether a replay has put its own puzzle in the place of the learner's. */
export const isLent = ({ origin, edited, history }) =>
  origin === "replay" && !edited && history.back.length > 0;

/** @type {(session: Session, state: CheckState) => void} */
export const endTry = (session, state) =>
  session.edit((draft) => {
    state.endTry();
    while (isLent(draft)) draft.travel("back");
  });
