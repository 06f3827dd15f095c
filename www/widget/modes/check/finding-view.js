// What we know of the learner's code, and then what we guess.

import { html, nothing } from "lit-html";
import { button } from "../../parts/controls/button.js";
import { inShort } from "../../puzzle/presets.js";
import { change, watchButton } from "./mistake-view.js";

/** @import { Diagnosis } from "../../../pkg/core/glue.js" */
/** @import { MistakeName } from "../../parts/listings/changes.js" */
/** @import { View } from "../../screen/screen.js" */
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
  const { run, smallest } = found;
  const known = (/** @type {unknown} */ facts, /** @type {unknown} */ rest = nothing) =>
    html`<div class="finding" part="finding">
      <div class="facts" role="status" tabindex="-1">
        ${evidence.isEarlier ? html`<p class="earlier">${t.finding.earlier}</p>` : nothing}${facts}
      </div>
      ${rest}
    </div>`;
  if (reading.kind in t.finding.stopped) {
    const [fact, remedy] = t.finding.stopped[/** @type {keyof typeof t.finding.stopped} */ (reading.kind)];
    const quoted =
      "message" in reading && reading.message
        ? html`<pre lang="en" translate="no">${reading.message}</pre>`
        : nothing;
    return known(
      html`<p><b>${fact}</b></p>
        ${quoted}
        <p>${remedy}</p>`,
    );
  }
  if (!run)
    return reading.kind === "accepted" ? known(html`<p class="passed">${t.finding.accepted}</p>`) : nothing;
  const buttons = html`<div class="afterwards">
    ${watchButton(view, t.finding.watchRight, "right", () => smallest ?? state.puzzle)}
    ${button(t.finding.clear, () => session.act(() => evidence.clear()), { kind: "quiet" })}
  </div>`;
  return smallest
    ? known(failure(view, found, smallest), [buttons, suspects(view, found)])
    : known(html`<p class="passed">${t.finding.allRight(run, reading.kind === "run")}</p>`, buttons);
}

/**
 * @param {View} view
 * @param {Diagnosis} found
 * @param {NonNullable<Diagnosis["smallest"]>} smallest
 */
function failure({ t }, { run, failed, symptom, shared, maybeSlow }, { tokens, power, score, output }) {
  const how = t.finding.symptom[symptom ?? "wrong"];
  return html`<p class="aside">${failed > 1 ? t.finding.smallest : t.finding.failing}</p>
    <p>
      <code translate="no" lang="en">tokens = [${inShort(tokens)}], power = ${power}</code>
      ${tokens.length > 8 ? `(${t.form.read(tokens.length, power)})` : nothing}
    </p>
    <p class="failed">${t.finding.gave(output, score)}</p>
    ${shared ? html`<p>${t.finding.shared(how, failed, shared.having, t.finding.trait[shared.trait], run - shared.having)}</p>` : run > 1 ? html`<p>${t.finding.counts(how, failed, run)}</p>` : nothing}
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
  if (!suspects.length) return html`<p>${t.finding.noSuspect}</p>`;
  return html`<h2>${t.finding.guess(suspects.length)}</h2>
    <ol>
      ${suspects.map(suspect)}
    </ol>
    ${suspects.length > 1 && separable ? html`<p class="aside">${t.finding.moreMayTell}</p>` : nothing}`;
}
