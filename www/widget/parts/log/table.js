// The steps as a table, for the screen, the paper and the clipboard.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { icon } from "../controls/icon.js";
import { range } from "../../puzzle/lists.js";

/** @import { Messages } from "../../locales/index.js" */
/** @import { Puzzle } from "../../puzzle/puzzle.js" */
/** @import { Trace } from "../../puzzle/trace.js" */

/**
 * @typedef {object} Log
 * @property {string} title
 * @property {Trace} trace
 * @property {number} rows How many of the trace's steps to list.
 * @property {number} current
 * @property {(step: number) => "stopHere" | "noGain" | "lostHere" | undefined} note
 * @property {string} footer
 * @property {string} [ending] Why the loop ended. As text, the log ends with this.
 */

/** @param {Messages} t As text, the face has a column of its own. */
export const columns = (t) => [t.step, t.log.token, t.log.move, t.power, t.score];

/**
 * @param {Messages} t
 * @param {Pick<Log, "trace" | "current" | "note">} shown
 * @param {number} from
 * @param {number} to
 * @param {boolean} exposed Whether the rows are parts. The handout's copies are not.
 */
export function logTable(t, { trace, current, note }, from, to, exposed) {
  const row = (/** @type {number} */ step) => {
    const { face, value, power, score } = trace.steps[step - 1];
    const mark = note(step);
    return html`<tr
      part=${exposed ? "log-row" : nothing}
      class=${mark ?? nothing}
      data-step=${step}
      aria-current=${step === current ? "step" : nothing}
    >
      <td>${step}</td>
      <td class="face ${face}">${icon(face)} ${value} <small translate="yes">${t.face[face]}</small></td>
      <td><span>${trace.after(step - 1).power}</span> <span>&rarr; ${power}</span></td>
      <td>${score} ${mark ? html`<small translate="yes">${t.log[mark]}</small>` : nothing}</td>
    </tr>`;
  };
  return html`<table class=${`${trace.mostPower}`.length > 6 ? "long-numbers" : nothing}>
    <thead>
      <tr>
        ${[t.step, t.log.token, t.power, t.score].map((name) => html`<th scope="col">${name}</th>`)}
      </tr>
    </thead>
    <tbody translate="no">
      ${range(from + 1, to + 1).map((step) => guard([t, trace, step, step === current, note(step)], () => row(step)))}
    </tbody>
  </table>`;
}

/**
 * Every row, whatever page is on show, with tabs between the columns.
 * @param {Messages} t
 * @param {Puzzle} puzzle
 * @param {Log} shown
 * @returns {string}
 */
export function logText(t, puzzle, { trace, rows, note, ending = "" }) {
  const lines = trace.steps.slice(0, rows).map(({ face, value, power, score }, at) => {
    const mark = note(at + 1);
    return [
      at + 1,
      value,
      t.face[face],
      `${trace.after(at).power} → ${power}`,
      score,
      ...(mark ? [t.log[mark]] : []),
    ].join("\t");
  });
  const head = columns(t).join("\t");
  return [`tokens = [${puzzle.tokens}], power = ${puzzle.power}`, head, ...lines, ending]
    .join("\n")
    .trimEnd();
}
