// Check your code: from what the learner's code did, to the mistake that it may have.

import { undoKeys } from "../../parts/controls/undo-events.js";
import { undoReport } from "./actions.js";
import { CARRIED, CheckState, SAVED } from "./state.js";
import { checking } from "./view.js";

/** @type {import("../mode.js").ModeParts<CheckState>} */
export const check = {
  begin: (puzzle, carried, saved) => new CheckState(puzzle, carried, saved),
  saved: SAVED,
  carried: CARRIED,
  draw: checking,
  keys: (state) => state.replay?.stepper.keys ?? {},
  // Ctrl+Z works on a button too. Box 1 and the catalogue's fields keep the browser's own Undo.
  keyDown({ session }, state, event) {
    if (/** @type {Element} */ (event.target).matches("#solution, .hunt input")) return;
    undoKeys((way) => undoReport(session, state, way))(event);
  },
};
