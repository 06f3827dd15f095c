// What is shown of a mistake wherever it stands: its changed lines, and the button that replays it.

import { html } from "lit-html";
import { button } from "../../parts/controls/button.js";
import { CHANGES } from "../../parts/listings/changes.js";
import { LISTINGS } from "../../parts/listings/index.js";
import { watch } from "./actions.js";

/** @import { MistakeName } from "../../parts/listings/changes.js" */
/** @import { PlainPuzzle } from "../../puzzle/plain.js" */
/** @import { View } from "../../screen/screen.js" */

/**
 * @param {View} view
 * @param {string} label
 * @param {MistakeName | "right"} name
 * @param {() => PlainPuzzle} puzzle
 */
export const watchButton = ({ session, focus, bringIntoView }, label, name, puzzle) =>
  button(label, () => {
    watch(session, name, puzzle());
    focus(".replay", { preventScroll: true });
    bringIntoView(".replay h3", ".replay");
  });

/**
 * @param {View} view
 * @param {MistakeName} name
 */
export function change({ t }, name) {
  const { code, right, wrong } = CHANGES[name];
  /** @type {(label: string, lines: string[], kind: string) => unknown} */
  const side = (label, lines, kind) =>
    html`<span>${label}</span
      >${lines.length ? html`<code translate="no" lang="en" class=${kind}>${lines.join("\n")}</code>` : html`<i class=${kind}>${t.mistakes.noLine}</i>`}`;
  return html`<div class="diff">
    <p>${t.mistakes.inLanguage(LISTINGS[code].name)}</p>
    ${side(t.mistakes.rightLine, right, "")}${side(t.mistakes.wrongLine, wrong, "wrong")}
  </div>`;
}
