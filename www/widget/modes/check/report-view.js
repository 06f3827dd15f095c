// The box for what happened, and what its text was read as.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { button } from "../../parts/controls/button.js";
import { pastedBy } from "../../parts/controls/field-events.js";
import { runOf } from "../../parts/controls/typing-run.js";
import { pasteReport, typeOutput, typeReport, undoReport } from "./actions.js";
import { openOutputs } from "./outputs-view.js";
import { allCases, isResult } from "./reading.js";

/** @import { FieldEvent } from "../../parts/controls/field-events.js" */
/** @import { View } from "../../screen/screen.js" */
/** @import { CheckState } from "./state.js" */

/**
 * @param {View} view
 * @param {CheckState} state
 */
export function reportBox(view, state) {
  const { session, t, focus, bringIntoView } = view;
  const pasted = (/** @type {FieldEvent} */ event) => {
    const text = pastedBy(event).replace(/\r\n?/g, "\n");
    // A phone's keyboard also inserts a whole word or number, which is typing.
    if (!text.trim() || (event.inputType === "insertText" && !/\s/.test(text.trim()))) return;
    event.preventDefault();
    pasteReport(session, state, text);
    // A phone's keyboard would cover the finding. After any other text, the box waits for the next paste.
    if (isResult(state.evidence.reading)) focus(".facts", { preventScroll: true });
    bringIntoView("#read-as p, .facts", ".undo");
  };
  const undo = button(t.play.controls.undo, () => undoReport(session, state, "back"), {
    kind: "quiet undo",
    off: !session.checkUndo.has("back"),
    once: true,
  });
  return html`<div class="heading">
      <h2><label for="report">${t.check.steps.report}</label></h2>
      ${undo}
    </div>
    <textarea
      id="report"
      part="report"
      rows="3"
      translate="no"
      spellcheck="false"
      autocapitalize="off"
      placeholder=${t.check.paste}
      aria-describedby="read-as"
      .value=${live(state.evidence.saved.text)}
      @beforeinput=${pasted}
      @input=${(/** @type {FieldEvent} */ event) => typeReport(session, state, event.target.value, runOf(event))}
    ></textarea>
    <div id="read-as" role="status">${readAs(view, state)}</div>`;
}

/**
 * Text with outputs in it needs no word here, since the finding speaks of it.
 * @param {View} view
 * @param {CheckState} state
 */
function readAs(view, state) {
  const { session, t } = view;
  const { evidence } = state;
  const { reading } = evidence;
  const problem = (/** @type {unknown} */ words) => html`<p class="problem">${words}</p>`;
  const wanted = allCases().quick.length;
  switch (reading.kind) {
    case "unknown":
    case "code":
    case "cut":
    case "mixed":
      return problem(t.check.cannotRead[reading.kind]);
    case "no-puzzle":
      return problem(
        reading.error && reading.error.code !== "no-numbers"
          ? t.form.error(reading.error)
          : t.check.cannotRead.noPuzzle,
      );
    case "column":
      return reading.outputs.length === wanted
        ? nothing
        : problem(t.check.badColumn(reading.outputs.length, wanted));
    case "result": {
      if (!evidence.isUnclear) return nothing;
      const { puzzle, outputs } = reading;
      const choices = outputs.map((output) =>
        button(t.check.itGave(output), () => typeOutput(session, state, puzzle, `${output}`)),
      );
      const byHand = button(t.check.enterIt, () => openOutputs(view, state));
      return html`<p>${outputs.length ? t.check.whichOutput : t.check.noOutput}</p>
        <div class="afterwards">${choices} ${byHand}</div>`;
    }
    default:
      return nothing;
  }
}
