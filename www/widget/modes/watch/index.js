// Watch: the greedy algorithm, a step at a time, and a quiz on it.

import { pickKeys } from "../../parts/board/faces.js";
import { printedLog } from "../../parts/log/printed.js";
import { invitation } from "../play/challenges.js";
import { quiz, quizLog, wayOut } from "./quiz-view.js";
import { CARRIED, SAVED, WatchState } from "./state.js";
import { stepping, wholeLog } from "./view.js";

/** @type {import("../mode.js").ModeParts<WatchState>} */
export const watch = {
  begin: (puzzle, carried, saved) => new WatchState(puzzle, carried, saved),
  saved: SAVED,
  carried: CARRIED,
  draw: (view, state) => (state.quiz ? quiz(view, state, state.quiz) : stepping(view, state)),
  besideScore: (view, state) => (state.quiz ? wayOut(view, state) : invitation(view)),
  print: ({ t }, state) =>
    printedLog(t, state.quiz && state.secret ? quizLog(t, state.quiz) : wholeLog(t, state)),
  keys: (state) => (state.quiz ? pickKeys(state.quiz) : state.stepper.keys),
};
