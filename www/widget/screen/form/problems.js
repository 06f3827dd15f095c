// What is wrong with the fields and the host's settings.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { button } from "../../parts/controls/button.js";
import { inShort } from "../../puzzle/plain.js";
import { readingsOf } from "../../puzzle/field.js";

/** @import { BagError } from "../../../api/index.js" */
/** @import { View } from "../screen.js" */

/** @param {View} view */
export function problems(view) {
  const { session, t } = view;
  const { tokens, powerError, startError } = session.draft;
  const faults = session.faults.map(
    ({ error, setting, allowed = "" }) =>
      html`<p part="error">
        ${setting ? t.form.badSetting(setting, error.found ?? "", allowed) : t.form.error(error)}
      </p>`,
  );
  if (startError) return [html`<p part="error">${t.form.error(startError)}</p>`, faults];
  return [tokens.error && inTokens(view, tokens.error), powerError && inPower(view, powerError), faults];
}

/**
 * A list that is only not finished yet gets one quiet line, so that nothing moves while it is typed.
 * @param {View} view
 * @param {BagError} error
 */
function inTokens(view, error) {
  const { session, t } = view;
  const words = error.line || error.index !== undefined ? t.form.error(error) : t.form.cause(error);
  return error.code === "unclosed" && session.draft.edited
    ? html`<p part="error" class="unfinished">${t.form.unclosed(error.found ?? "")}</p>`
    : html`<p part="error"><b>${t.tokens}:</b> ${words} ${excerpt(view, error)}</p>
        ${session.hasForm ? guard([error, t], () => readings(view)) : nothing}`;
}

/**
 * A button for each thing that a doubtful text may mean.
 * @param {View} view
 */
function readings({ session, t }) {
  const buttons = readingsOf(session.draft.tokens).map(({ tokens, power }) => {
    const use = () =>
      session.edit((draft) => draft.load({ tokens, power: power ?? draft.power.text }, "pasted"));
    return button(t.form.useReading(inShort(tokens), power), use);
  });
  return buttons.length ? html`<p class="readings">${buttons}</p>` : nothing;
}

/**
 * @param {View} view
 * @param {BagError} error
 */
function inPower({ session, t }, error) {
  return session.draft.power.text.trim()
    ? html`<p part="error"><b>${t.power}:</b> ${t.form.cause(error)}</p>`
    : html`<p part="error" class="unfinished">${t.form.needPower}</p>`;
}

/**
 * The offending text, marked among its neighbours. Pressing it selects that text in the field.
 * @param {View} view
 * @param {BagError} error
 */
function excerpt({ session, t, focus }, { start, end }) {
  if (start === undefined || end === undefined || start === end) return nothing;
  const { text } = session.draft.tokens;
  // Cut by characters, so that no emoji is cut in half.
  const before = [...text.slice(Math.max(0, start - 40), start)];
  const marked = [...text.slice(start, Math.min(end, start + 80))];
  const after = [...text.slice(end, end + 40)];
  const head = (/** @type {string[]} */ letters, /** @type {number} */ most) =>
    letters.slice(0, most).join("") + (letters.length > most ? "…" : "");
  const quoted = html`${before.length > 12 ? "…" : ""}${before.slice(-12).join("")}<mark>${head(marked, 24)}</mark>${head(after, 8)}`;
  const select = async () => {
    const field = /** @type {HTMLTextAreaElement} */ (await focus("#tokens"));
    // A field scrolls to its caret on gaining focus, but not to a selection made afterwards.
    field.setSelectionRange(start, start);
    field.blur();
    field.focus();
    field.setSelectionRange(start, end);
  };
  return session.hasForm
    ? html`<button type="button" class="excerpt" translate="no" title=${t.form.select} @click=${select}>
        ${quoted}
      </button>`
    : html`<code translate="no" class="excerpt">${quoted}</code>`;
}
