// The two fields, and what was read from them.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { button } from "../../parts/controls/button.js";
import { pastedBy, placeCaret } from "../../parts/controls/field-events.js";
import { runOf } from "../../parts/controls/typing-run.js";
import { undoInput, undoKeys } from "../../parts/controls/undo-events.js";
import { icon } from "../../parts/controls/icon.js";
import { tokensField } from "../../puzzle/field.js";
import { pasteInPower, pasteInTokens } from "../../session/draft/pasting.js";
import { namesOf } from "../../puzzle/lists.js";
import { inShort, samePuzzle } from "../../puzzle/plain.js";
import { EXAMPLES, randomPuzzle } from "../../puzzle/presets.js";
import { problems } from "./problems.js";
import { wayBack } from "../../parts/way-back.js";

/** @import { View } from "../screen.js" */
/** @import { PlainPuzzle } from "../../puzzle/plain.js" */
/** @import { Way } from "../../puzzle/undo.js" */
/** @import { FieldEvent } from "../../parts/controls/field-events.js" */

/** @param {View} view */
export function form(view) {
  const { session, t, focus } = view;
  const { tokens, power, powerError, puzzle } = session.draft;
  const example = namesOf(EXAMPLES).find((name) => puzzle && samePuzzle(puzzle, EXAMPLES[name]));
  const load = (/** @type {PlainPuzzle} */ offered) => session.edit((draft) => draft.load(offered, "menu"));
  const chosen = (/** @type {{ target: HTMLSelectElement }} */ { target: { value } }) =>
    load(value === "random" ? randomPuzzle() : EXAMPLES[/** @type {keyof typeof EXAMPLES} */ (value)]);
  const clear = () => {
    session.edit((draft) => draft.load({ tokens: "", power: power.text }, "typed"));
    focus("#tokens");
  };
  const undo = (/** @type {Way} */ way) => session.edit((draft) => draft.undo(way));
  const typed = (/** @type {"tokens" | "power"} */ field) => (/** @type {FieldEvent} */ event) =>
    session.edit((draft) => draft.type(field, event.target.value, runOf(event)));
  const pasted = (/** @type {typeof pasteInTokens} */ paste) => (/** @type {FieldEvent} */ event) => {
    const [text, field] = [pastedBy(event), event.target];
    if (!text.trim()) return;
    event.preventDefault();
    placeCaret(field, paste(session, text, field.selectionStart ?? 0, field.selectionEnd ?? 0) ?? 0);
  };
  // `live` writes to a field only if it differs, so typing and composition are never disturbed.
  // The power has no `autocomplete="off"`: Safari would empty it when the user comes back to the page.
  return html`<div class="form" @keydown=${undoKeys(undo)} @input=${undoInput(undo)}>
    <div class="field tokens">
      <label for="tokens">${t.tokens}</label>
      <textarea
        id="tokens"
        translate="no"
        part="tokens-input"
        rows=${tokens.text.length > 32 || tokens.text.includes("\n") ? 2 : 1}
        placeholder=${t.form.placeholder}
        spellcheck="false"
        autocapitalize="off"
        autocomplete="off"
        aria-describedby="reading"
        aria-invalid=${Boolean(tokens.error)}
        .value=${live(tokens.text)}
        @input=${typed("tokens")}
        @beforeinput=${pasted(pasteInTokens)}
      ></textarea>
      <button
        type="button"
        class="clear"
        aria-label=${t.form.clear}
        title=${t.form.clear}
        ?hidden=${!tokens.text}
        @click=${clear}
      >
        ${icon("clear")}
      </button>
    </div>
    <div class="field" .style=${`--letters:${Math.min(power.text.length, 13)}`}>
      <label for="power">${t.power}</label>
      <input
        id="power"
        part="power-input"
        inputmode="numeric"
        aria-describedby="reading"
        aria-invalid=${Boolean(powerError)}
        .value=${live(power.text)}
        @input=${typed("power")}
        @beforeinput=${pasted(pasteInPower)}
      />
    </div>
    <span class="menu examples"
      ><span aria-hidden="true"><span>${t.form.examples}</span>${icon("down")}</span
      ><select aria-label=${t.form.examples} @change=${chosen}>
        <option value="" disabled .selected=${live(!example)}>${t.form.examples}</option>
        ${namesOf(EXAMPLES).map((name) => html`<option value=${name} .selected=${live(name === example)}>${t.form.example[name]}</option>`)}
        <option value="random" .selected=${live(false)}>${t.form.random}</option>
      </select></span
    >
    ${button(t.form.random, () => load(randomPuzzle()), { kind: "roomy-only" })}
    <div class="reading">
      <div id="reading" role="status">
        ${problems(view)} ${reading(view)} ${otherPower(view)} ${listInPower(view)}
      </div>
      ${wayBack(view)}
    </div>
  </div>`;
}

/** A list this short, which the user did not write, is read at a glance. */
const SHORT_LIST = 8;

/** @param {View} view */
function reading({ session: { draft }, t }) {
  const { puzzle, origin, edited, skipped } = draft;
  const isCounted = puzzle && (edited || origin === "pasted" || puzzle.tokens.length > SHORT_LIST);
  const notes = [
    isCounted && t.form.read(puzzle.tokens.length, puzzle.power),
    skipped && t.form.skipped(skipped),
  ];
  return notes.filter(Boolean).join(" · ");
}

/**
 * The power in the text, if another was chosen in its place.
 * @param {View} view
 */
function otherPower({ session, t }) {
  const named = session.draft.otherPower;
  if (named === null) return nothing;
  const use = () => session.edit((draft) => draft.paste("power", `${named}`));
  return html`<p class="question">
    ${t.form.otherPower(named, session.draft.power.value)}
    ${button(t.form.usePower(named), use, { kind: "link" })}
  </p>`;
}

/**
 * A list in the power field may be in the wrong field, even where its commas could be thousands marks.
 * @param {View} view
 */
function listInPower({ session, t }) {
  const { text, error } = session.draft.power;
  const tokens = tokensField(text).value?.tokens ?? [];
  if (tokens.length < (error ? 2 : 3)) return nothing;
  const use = () => session.edit((draft) => draft.load({ tokens, power: "" }, "pasted"));
  return html`<p>${button(t.form.useAsTokens(inShort(tokens)), use, { kind: "link" })}</p>`;
}
