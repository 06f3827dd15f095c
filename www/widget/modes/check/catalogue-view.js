// The known mistakes, under two fields of their own, so that a class can hunt for failing inputs without scrolling.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { button } from "../../parts/controls/button.js";
import { powerField, tokensField } from "../../puzzle/field.js";
import { inShort } from "../../puzzle/plain.js";
import { endTry, isLent } from "./actions.js";
import { change, watchButton } from "./mistake-view.js";
import { trialsOn, verdictOf } from "./trials.js";

/** @import { FieldEvent } from "../../parts/controls/field-events.js" */
/** @import { PlainPuzzle } from "../../puzzle/plain.js" */
/** @import { View } from "../../screen/screen.js" */
/** @import { CheckState } from "./state.js" */
/** @import { Known } from "./trials.js" */

/**
 * @param {View} view
 * @param {CheckState} state
 */
export function catalogue(view, state) {
  const { session, t } = view;
  const tokens = tokensField(state.tried.tokens ?? state.puzzle.tokens);
  const power = powerField(state.tried.power ?? state.puzzle.power);
  const tried =
    tokens.value && power.value !== null ? { tokens: tokens.value.tokens, power: power.value } : null;
  const error = tokens.error ?? power.error;
  const isChanged = Object.keys(state.tried).length > 0 || isLent(session.draft);
  const trials = trialsOn(tried ?? state.puzzle);
  const count = (/** @type {string} */ verdict) =>
    trials.filter((trial) => verdictOf(trial) === verdict).length;
  /** @type {(name: "tokens" | "power", field: typeof tokens | typeof power) => unknown} */
  const field = (name, { text, error }) =>
    html`<label
      >${t.mistakes.tryField[name]}<input
        aria-invalid=${Boolean(error)}
        inputmode=${name === "power" ? "numeric" : nothing}
        .value=${live(text)}
        @input=${(/** @type {FieldEvent} */ { target }) => session.act(() => state.tryText(name, target.value))}
    /></label>`;
  return html`<p class="aside">${t.mistakes.hunt}</p>
    <div class="hunt">
      ${field("tokens", tokens)} ${field("power", power)}
      <p role="status" class=${error ? "problem" : "aside"}>
        ${error ? t.form.error(error) : t.mistakes.summary(count("fails"), count("mayFail"), trials.length)}
        ${button(t.mistakes.tryMine, () => endTry(session, state), { kind: "link", off: !isChanged })}
      </p>
    </div>
    <div class="catalogue">${trials.map((trial) => entry(view, state, trial, tried))}</div>`;
}

/**
 * Closed, it shows only its name and whether the puzzle catches it.
 * @param {View} view
 * @param {CheckState} state
 * @param {Known} trial
 * @param {PlainPuzzle | null} tried
 */
function entry(view, state, trial, tried) {
  const { session, t } = view;
  const { name, outcome, score, failsOn } = trial;
  const [title, reason] = t.mistakes.about[name];
  const verdict = tried && verdictOf(trial);
  const load = () =>
    session.act(() => {
      state.tryText("tokens", failsOn.tokens.join(", "));
      state.tryText("power", `${failsOn.power}`);
    });
  return html`<details class="mistake ${verdict ? "fails" : ""}">
    <summary><span>${title}</span>${verdict ? html`<small>${t.mistakes[verdict]}</small>` : nothing}</summary>
    <div>
      <p>${reason}</p>
      ${change(view, name)}
      <p class="verdict">${tried ? t.mistakes.here(outcome, score) : nothing}</p>
      <p class="aside">
        ${t.mistakes.smallest} <code translate="no">[${inShort(failsOn.tokens)}], ${failsOn.power}</code>
        ${failsOn.tokens.length > 8 ? t.form.read(failsOn.tokens.length, failsOn.power) : nothing}
      </p>
      <div class="afterwards">
        ${watchButton(view, t.mistakes.watch, name, () => (verdict ? tried : failsOn))}
        ${button(t.mistakes.load, load, { kind: "quiet" })}
      </div>
    </div>
  </details>`;
}
