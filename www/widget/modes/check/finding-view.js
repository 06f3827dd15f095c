// What we know of the learner's code, and then what we guess.

import { html, nothing } from "lit-html";
import { button } from "../../parts/controls/button.js";
import { inShort, samePuzzle } from "../../puzzle/plain.js";
import { replaceReport, typeReport } from "./actions.js";
import { change, watchButton } from "./mistake-view.js";

/** @import { Diagnosis } from "../../../pkg/core/glue.js" */
/** @import { MistakeName } from "../../parts/listings/changes.js" */
/** @import { View } from "../../screen/screen.js" */
/** @import { Messages } from "../../locales/index.js" */
/** @import { Reading } from "./reading.js" */
/** @import { CheckState } from "./state.js" */

/**
 * @param {View} view
 * @param {CheckState} state
 */
export function finding(view, state) {
  const { session, t } = view;
  const { evidence } = state;
  const { reading } = evidence;
  const found = evidence.finding(session.chosenCode);
  const { run, failed, smallest } = found;
  const said = fromText(t, reading);
  if (!run && !said) return nothing;
  const { doubt } = evidence;
  const isAfterError = "afterError" in reading;
  const isTooDeep = "tooDeep" in reading && failed === 1;
  const isOnlyPanel =
    run > 1 &&
    failed === 1 &&
    reading.kind === "result" &&
    !evidence.entryOn(reading.puzzle) &&
    smallest &&
    samePuzzle(smallest, reading.puzzle);
  const warnings = [doubt && !isOnlyPanel && t.finding[doubt], isAfterError && t.finding.afterError].filter(
    Boolean,
  );
  const passed =
    isAfterError || doubt === "otherCode"
      ? html`<p>${t.finding.ranRight(run)}</p>`
      : html`<p class="passed">${t.finding.allRight(run, reading.kind === "run")}</p>`;
  const extent = isTooDeep ? t.finding.maybeDeep : isOnlyPanel ? t.finding.onlyPanel : extentOf(t, found);
  return html`<div class="finding" part="finding">
    <div class="facts" role="status" tabindex="-1">
      ${warnings.map((warning) => html`<p class="earlier">${warning}</p>`)} ${said}
      ${smallest ? failure(t, found, smallest, extent) : run && !evidence.isUnclear ? passed : nothing}
    </div>
    <div class="afterwards">
      ${isOnlyPanel ? button(t.finding.clearPanel, () => typeReport(session, state, "")) : nothing}
      ${run ? watchButton(view, t.finding.watchRight, "right", () => smallest ?? state.puzzle) : nothing}
      ${button(t.finding.clear, () => replaceReport(session, state, ""), { kind: "quiet" })}
    </div>
    ${smallest && !isTooDeep ? suspects(view, found) : nothing}
  </div>`;
}

/**
 * What a text with no outputs in it says: a verdict, or what stopped the run.
 * @param {Messages} t
 * @param {Reading} reading
 */
function fromText(t, reading) {
  if (reading.kind === "accepted") return html`<p class="passed">${t.finding.accepted}</p>`;
  if (!(reading.kind in t.finding.stopped)) return null;
  const [fact, remedy] = t.finding.stopped[/** @type {keyof typeof t.finding.stopped} */ (reading.kind)];
  return html`<p><b>${fact}</b></p>
    ${"message" in reading && reading.message ? html`<pre lang="en" translate="no">${reading.message}</pre>` : nothing}
    <p>${remedy}</p>`;
}

/**
 * How many cases fail, and what they share.
 * @param {Messages} t
 * @param {Diagnosis} found
 */
function extentOf(t, { run, failed, symptom, shared }) {
  const how = t.finding.symptom[symptom ?? "wrong"];
  if (shared)
    return t.finding.shared(how, failed, shared.having, t.finding.trait[shared.trait], run - shared.having);
  return run > 1 ? t.finding.counts(how, failed, run) : "";
}

/**
 * @param {Messages} t
 * @param {Diagnosis} found
 * @param {NonNullable<Diagnosis["smallest"]>} smallest
 * @param {string} extent
 */
function failure(t, { run, failed, maybeSlow }, { tokens, power, score, output }, extent) {
  return html`<p class="aside">${failed > 1 ? t.finding.smallest : t.finding.failing}</p>
    <p>
      <code translate="no" lang="en">tokens = [${inShort(tokens)}], power = ${power}</code>
      ${tokens.length > 8 ? `(${t.form.read(tokens.length, power)})` : nothing}
    </p>
    <p class="failed">${t.finding.gave(output, score)}</p>
    ${extent ? html`<p>${extent}</p>` : nothing}
    ${maybeSlow ? html`<p>${t.finding.maybeSlow(run > failed)}</p>` : nothing}`;
}

/**
 * @param {View} view
 * @param {Diagnosis} found
 */
function suspects(view, { run, suspects, separable }) {
  const { t } = view;
  const suspect = (/** @type {Diagnosis["suspects"][number]} */ { name: given, exact, shownOn }) => {
    const name = /** @type {MistakeName} */ (given);
    const [title, reason] = t.mistakes.about[name];
    return html`<li class="card" part="suspect">
      <h3>${title}</h3>
      <p class="aside">${exact ? t.finding.exact(run) : t.finding.close}</p>
      <p>${reason}</p>
      ${change(view, name)} ${watchButton(view, t.mistakes.watch, name, () => shownOn)}
    </li>`;
  };
  const several = suspects.some(({ exact }) => exact) ? nothing : html`<p>${t.finding.severalBugs}</p>`;
  if (!suspects.length)
    return html`<p>${t.finding.noSuspect}</p>
      ${several}`;
  return html`<h2>${t.finding.guess(suspects.length)}</h2>
    <ol>
      ${suspects.map(suspect)}
    </ol>
    ${several}
    ${suspects.length > 1 && separable ? html`<p class="aside">${t.finding.moreMayTell}</p>` : nothing}`;
}
