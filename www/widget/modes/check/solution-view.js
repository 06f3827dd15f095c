// The learner's code, and the two ways to run it.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { button } from "../../parts/controls/button.js";
import { copier } from "../../parts/controls/copier.js";
import { download } from "../../parts/controls/download.js";
import { LISTINGS } from "../../parts/listings/index.js";
import { languageChoice, problemLink } from "../../parts/listings/view.js";
import { changeCode } from "./actions.js";
import { openOutputs } from "./outputs-view.js";
import { PROGRAMS, obstacleIn, testProgram } from "./programs/index.js";
import { allCases } from "./reading.js";

/** @import { FieldEvent } from "../../parts/controls/field-events.js" */
/** @import { Messages } from "../../locales/index.js" */
/** @import { View } from "../../screen/screen.js" */
/** @import { Obstacle } from "./programs/index.js" */
/** @import { CheckState } from "./state.js" */

/**
 * @param {View} view
 * @param {CheckState} state
 */
export function solutionSteps(view, state) {
  const { session, t } = view;
  const { source } = state.evidence;
  const obstacle = obstacleIn(session.code, source);
  return html`<section>
      <div class="heading">
        <h2><label for="solution">${t.check.steps.code}</label></h2>
        ${languageChoice(view)}
      </div>
      <textarea
        id="solution"
        part="solution"
        rows=${source.includes("\n") ? 5 : 2}
        wrap=${source ? "off" : "soft"}
        translate="no"
        spellcheck="false"
        autocapitalize="off"
        placeholder=${t.check.runsNothing}
        aria-describedby="obstacle"
        .value=${live(source)}
        @input=${(/** @type {FieldEvent} */ { target }) => changeCode(session, state, target.value)}
      ></textarea>
      <p id="obstacle" class="problem" role="status">${obstacle ? remedy(t, obstacle) : nothing}</p>
    </section>
    <section>
      <h2>${t.check.steps.run}</h2>
      <div class="ways">${quickCases(view, state)} ${obstacle ? nothing : program(view, source)}</div>
    </section>`;
}

/**
 * @param {Messages} t
 * @param {Obstacle} obstacle
 */
function remedy({ check }, obstacle) {
  if (obstacle.kind === "other-language") return check.otherLanguage(LISTINGS[obstacle.language].name);
  return obstacle.kind === "foreign" ? check.foreign(obstacle.line) : check.obstacle[obstacle.kind];
}

/**
 * @param {View} view
 * @param {CheckState} state
 */
function quickCases(view, state) {
  const { t } = view;
  const { quick } = allCases();
  // LeetCode's test box takes the tokens on one line, and the power on the next.
  const write = () => {
    openOutputs(view, state);
    return quick.map(({ tokens, power }) => `[${tokens}]\n${power}`).join("\n");
  };
  return html`<div class="way">
    <p class="aside">${problemLink(view)}</p>
    ${copier(view, t.check.copyCases(quick.length), write, "")}
  </div>`;
}

/**
 * @param {View} view
 * @param {string} source
 */
function program(view, source) {
  const { session, t } = view;
  const { code } = session;
  const { file, commands } = PROGRAMS[code];
  const { full } = allCases();
  const write = () => testProgram(code, full, source);
  const save = () => download(file, new Blob([write()], { type: "application/octet-stream" }));
  const how = html`<div class="how">
    <p class="aside">${t.check.hasYourCode(full.length, file)}</p>
    <pre lang="en" translate="no">${commands.map((command) => html`<span>${`${command}\n`}</span>`)}</pre>
    <p class="aside">
      ${t.check.notes[code]} ${button(t.check.download(file), save, { kind: "link", once: true })}
    </p>
  </div>`;
  return html`<div class="way">
      <p class="aside">${t.check.onComputer}</p>
      ${copier(view, t.check.copyProgram, write, source.trim() ? "primary" : "")}
    </div>
    ${source.trim() ? how : nothing}`;
}
