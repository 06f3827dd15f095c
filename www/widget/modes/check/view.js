// Three steps: the code, a run of it, and what happened. The finding follows from the last.

import { html, nothing } from "lit-html";
import { fold } from "../../parts/controls/fold.js";
import { undoInput, undoKeys } from "../../parts/controls/undo-events.js";
import { undoReport } from "./actions.js";
import { catalogue } from "./catalogue-view.js";
import { finding } from "./finding-view.js";
import { outputs } from "./outputs-view.js";
import { replayed } from "./replay-view.js";
import { reportBox } from "./report-view.js";
import { solutionSteps } from "./solution-view.js";

/** @import { Way } from "../../puzzle/undo.js" */
/** @import { View } from "../../screen/screen.js" */
/** @import { CheckState } from "./state.js" */

/**
 * @param {View} view
 * @param {CheckState} state
 */
export function checking(view, state) {
  const { session, t, focus } = view;
  /** @type {(part: "outputs" | "catalogue", draw: typeof outputs) => unknown} */
  const folded = (part, draw) =>
    fold(
      t.check.open[part],
      state.open[part],
      (isOpen) => session.act(() => state.setOpen(part, isOpen)),
      () => draw(view, state),
    );
  const undo = (/** @type {Way} */ way) => {
    undoReport(session, state, way);
    // If what had the focus is gone, the next Ctrl+Z would be the browser's, and could reach box 1.
    focus(".panel:focus #report");
  };
  return html`<div class="check">
    <p>${t.check.purpose}</p>
    <div class="halves">
      <div>${solutionSteps(view, state)}</div>
      <div @keydown=${undoKeys(undo)} @input=${undoInput(undo)}>
        ${reportBox(view, state)} ${folded("outputs", outputs)} ${finding(view, state)}
      </div>
    </div>
    ${state.replay ? replayed(view, state.replay) : nothing}
    ${session.compact ? nothing : folded("catalogue", catalogue)}
  </div>`;
}
