// Three steps: the code, a run of it, and what happened. The finding follows from the last.

import { html, nothing } from "lit-html";
import { fold } from "../../parts/controls/fold.js";
import { undoInput } from "../../parts/controls/undo-events.js";
import { undoReport } from "./actions.js";
import { catalogue } from "./catalogue-view.js";
import { finding } from "./finding-view.js";
import { outputs } from "./outputs-view.js";
import { replayed } from "./replay-view.js";
import { reportBox } from "./report-view.js";
import { solutionSteps } from "./solution-view.js";

/** @import { View } from "../../screen/screen.js" */
/** @import { CheckState } from "./state.js" */

/**
 * @param {View} view
 * @param {CheckState} state
 */
export function checking(view, state) {
  const { session, t } = view;
  /** @type {(part: "outputs" | "catalogue", draw: typeof outputs) => unknown} */
  const folded = (part, draw) =>
    fold(
      t.check.open[part],
      state.open[part],
      (isOpen) => session.act(() => state.setOpen(part, isOpen)),
      () => draw(view, state),
    );
  return html`<div class="check">
    <p>${t.check.purpose}</p>
    <div class="halves">
      <div>${solutionSteps(view, state)}</div>
      <div @input=${undoInput((way) => undoReport(session, state, way))}>
        ${reportBox(view, state)} ${folded("outputs", outputs)} ${finding(view, state)}
      </div>
    </div>
    ${state.replay ? replayed(view, state.replay) : nothing}
    ${session.compact ? nothing : folded("catalogue", catalogue)}
  </div>`;
}
