// The solution in the chosen language, with some of its lines marked.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { copier } from "../controls/copier.js";
import { follow } from "../controls/follow.js";
import { namesOf } from "../../puzzle/lists.js";
import { LISTINGS } from "./index.js";

/** @import { View } from "../../screen/screen.js" */
/** @import { Trace } from "../../puzzle/trace.js" */

const PROBLEM = "https://leetcode.com/problems/bag-of-tokens/";

const KEYWORD = /\b(class|def|fn|function|impl|let|var|int|pub|public|while|if|elif|else|break|return)\b/;

/** @param {string} line */
const coloured = (line) => line.split(KEYWORD).map((piece, at) => (at % 2 ? html`<b>${piece}</b>` : piece));

/** @param {View} view */
export function languageChoice({ session, t }) {
  const chosen = (/** @type {{ target: HTMLSelectElement }} */ { target }) =>
    session.act(() => session.set("code", target.value));
  return html`<select aria-label=${t.code.language} @change=${chosen}>
    ${namesOf(LISTINGS).map((code) => html`<option value=${code} .selected=${live(code === session.code)}>${LISTINGS[code].name}</option>`)}
  </select>`;
}

/** @param {View} view */
export const problemLink = ({ t }) =>
  html`<a href=${PROBLEM} target="_blank" rel="noopener">${t.code.problem}</a>`;

/**
 * @param {View} view
 * @param {{ trace: Trace, made: number }} place
 * @param {readonly string[]} tags Those of the lines to mark. The first is the current line, which stays in view.
 * @param {"ran" | "suspect"} kind
 */
export function listing(view, { trace, made }, tags, kind) {
  const { session, t } = view;
  const { lines, source } = LISTINGS[session.code];
  const first = lines.findIndex(({ tag }) => tag === tags[0]);
  const line = (/** @type {(typeof lines)[number]} */ { text, tag }, /** @type {number} */ at) => {
    const marked = tags.includes(tag ?? "");
    return html`<span
      class=${marked ? kind : nothing}
      part=${marked ? "code-line" : nothing}
      .style=${`--indent:${text.search(/\S/)}`}
      aria-current=${at === first ? "step" : nothing}
      >${coloured(`${text}\n`)}</span
    >`;
  };
  const { power, score, best } = trace.after(made);
  const variables = Object.entries({ ...trace.pointers(made), power, score, best });
  return html`<div class="code" part="code">
    <pre
      role="group"
      aria-label=${LISTINGS[session.code].name}
      tabindex="0"
      lang="en"
      ${follow(`${session.code} ${tags}`)}
    ><code translate="no">${lines.map(line)}</code></pre>
    <dl
      class="variables"
      translate="no"
      lang="en"
      .style=${`--power-digits:${`${trace.mostPower}`.length};--digits:${`${trace.order.length}`.length}`}
    >
      ${variables.map(
        ([name, value]) =>
          html`<div>
            <dt>${name}</dt>
            <dd>${value}</dd>
          </div>`,
      )}
    </dl>
    <div class="heading">
      ${languageChoice(view)}
      <label class="whole"><input type="checkbox" />${t.code.whole}</label>
      ${copier(view, t.code.copy, () => source)}
    </div>
  </div>`;
}
