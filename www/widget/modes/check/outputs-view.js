// A field for what the learner's code did on each puzzle.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { bagOfTokensScore } from "../../../api/index.js";
import { icon } from "../../parts/controls/icon.js";
import { pastedBy } from "../../parts/controls/field-events.js";
import { runOf } from "../../parts/controls/typing-run.js";
import { inShort, samePuzzle } from "../../puzzle/plain.js";
import { pasteOutputs, typeOutput } from "./actions.js";
import { readColumn } from "./panel.js";
import { isUnreadable, readOutput } from "./read-output.js";
import { allCases } from "./reading.js";

/** @import { FieldEvent } from "../../parts/controls/field-events.js" */
/** @import { PlainPuzzle } from "../../puzzle/plain.js" */
/** @import { View } from "../../screen/screen.js" */
/** @import { CheckState } from "./state.js" */

/**
 * @param {View} view
 * @param {CheckState} state
 */
export function outputs(view, state) {
  const { t } = view;
  const { quick } = allCases();
  const { entries } = state.evidence.saved;
  const own = [state.puzzle, ...entries.map(({ puzzle }) => puzzle)].filter(
    (puzzle, at, all) => ![...quick, ...all.slice(0, at)].some((other) => samePuzzle(other, puzzle)),
  );
  /** @type {(puzzles: PlainPuzzle[], title: string) => unknown} */
  const group = (puzzles, title) =>
    html`<tbody>
      <tr>
        <th scope="col">${title}</th>
        <th scope="col">${t.check.expected}</th>
        <th scope="col">${t.check.yours}</th>
      </tr>
      ${puzzles.map((_, at) => row(view, state, puzzles.slice(at)))}
    </tbody>`;
  return html`<div class="outputs" @keydown=${toNextField}>
    <p class="aside">${t.check.useCases(quick.length)}</p>
    <table>
      ${group(quick, t.check.testCases)} ${own.length ? group(own, t.check.yourPuzzles) : nothing}
    </table>
    <p class="problem" role="status">
      ${entries.some(({ text }) => isUnreadable(text)) ? t.check.badOutput : nothing}
    </p>
  </div>`;
}

/**
 * @param {View} view
 * @param {CheckState} state
 */
export function openOutputs({ session, bringIntoView }, state) {
  session.act(() => state.setOpen("outputs", true));
  bringIntoView(".halves summary", ".outputs");
}

/** @param {KeyboardEvent & { currentTarget: Element }} event */
function toNextField({ key, target, currentTarget }) {
  const fields = [...currentTarget.querySelectorAll("input")];
  const at = fields.findIndex((field) => field === target);
  if (key === "Enter" && at >= 0) fields[at + 1]?.focus();
}

/**
 * @param {View} view
 * @param {CheckState} state
 * @param {PlainPuzzle[]} puzzles This row's, and those below it, which a pasted column of outputs also fills.
 */
function row({ session, t }, state, puzzles) {
  const [puzzle] = puzzles;
  const text = state.evidence.entryOn(puzzle);
  const [output, score] = [readOutput(text), bagOfTokensScore(puzzle.tokens, puzzle.power)];
  const ending = text === "crash" || text === "timeout" || text === "not-a-number" ? text : "";
  const name = t.check.outputFor(inShort(puzzle.tokens), puzzle.power);
  const typed = (/** @type {FieldEvent} */ event) =>
    typeOutput(session, state, puzzle, event.target.value, runOf(event));
  const chosen = (/** @type {{ target: HTMLSelectElement }} */ { target }) =>
    typeOutput(session, state, puzzle, target.value);
  const pasted = (/** @type {FieldEvent} */ event) => {
    const column = readColumn(pastedBy(event));
    if (!column || column.length > puzzles.length) return;
    event.preventDefault();
    pasteOutputs(session, state, puzzles, column);
  };
  return html`<tr class=${output === null ? nothing : output === score ? "correct" : "wrong"}>
    <td><code translate="no">[${inShort(puzzle.tokens)}], ${puzzle.power}</code></td>
    <td>${score}</td>
    <td>
      <span class="output">
        <input
          inputmode="numeric"
          enterkeyhint="next"
          aria-label=${name}
          aria-invalid=${isUnreadable(text)}
          placeholder=${ending ? t.check.ending[ending] : ""}
          .value=${live(ending ? "" : text)}
          @beforeinput=${pasted}
          @input=${typed}
        />
        <span class="menu"
          >${icon("down")}<select aria-label=${`${name}: ${t.check.noNumber}`} @change=${chosen}>
            ${Object.entries(t.check.choices).map(([value, label]) => html`<option value=${value} .selected=${live(value === ending)}>${label}</option>`)}
          </select></span
        >
      </span>
    </td>
  </tr>`;
}
