// One box, two ways to get something for it, and what follows from it.

import { html, nothing } from "lit-html";
import { button } from "../../parts/controls/button.js";
import { copier } from "../../parts/controls/copier.js";
import { download } from "../../parts/controls/download.js";
import { fold } from "../../parts/controls/fold.js";
import { languageChoice, problemLink } from "../../parts/listings/view.js";
import { PROGRAMS, testProgram } from "./programs/index.js";
import { box } from "./box-view.js";
import { catalogue } from "./catalogue-view.js";
import { finding } from "./finding-view.js";
import { outputs } from "./outputs-view.js";
import { allCases } from "./reading.js";
import { replayed } from "./replay-view.js";

/** @import { View } from "../../screen/screen.js" */
/** @import { CheckState } from "./state.js" */

/**
 * @param {View} view
 * @param {CheckState} state
 */
export function checking(view, state) {
  const { session, t } = view;
  /** @type {(part: "outputs" | "catalogue", draw: typeof outputs) => unknown} */
  const folded = (part, draw) =>
    fold(
      t.check.open[part],
      state.open[part],
      (isOpen) => session.act(() => state.setOpen(part, isOpen)),
      () => draw(view, state),
    );
  return html`<div class="check">
    <div class="halves">
      <div class="report">${box(view, state)}</div>
      ${finding(view, state)}
      <div class="ways">${program(view, state)} ${quickCases(view, state)} ${folded("outputs", outputs)}</div>
    </div>
    ${state.replay ? replayed(view, state.replay) : nothing}
    ${session.compact ? nothing : folded("catalogue", catalogue)}
  </div>`;
}

/**
 * @param {View} view
 * @param {CheckState} state
 */
function quickCases(view, state) {
  const { session, t } = view;
  const { quick } = allCases();
  // LeetCode's test box takes the tokens on one line, and the power on the next.
  const write = () => {
    session.act(() => state.setOpen("outputs", true));
    return quick.map(({ tokens, power }) => `[${tokens}]\n${power}`).join("\n");
  };
  return html`<section class="way">
    <h2>${t.check.onLeetCode}</h2>
    <p class="aside">${t.check.aboutCases} ${problemLink(view)}</p>
    <div class="afterwards">${copier(view, t.check.copyCases(quick.length), write, "")}</div>
  </section>`;
}

/**
 * @param {View} view
 * @param {CheckState} state
 */
function program(view, { evidence }) {
  const { session, t } = view;
  const { code } = session;
  const { full } = allCases();
  const { solution } = evidence.saved;
  const source = solution?.language === code ? solution.source : "";
  const { file, commands } = PROGRAMS[code];
  const write = () => testProgram(code, full, source);
  const save = () => download(file, new Blob([write()], { type: "application/octet-stream" }));
  return html`<section class="way">
    <div class="heading">
      <h2>${t.check.onComputer}</h2>
      ${languageChoice(view)}
    </div>
    <p class="aside">${source ? t.check.hasYourCode(file) : t.check.aboutProgram(full.length)}</p>
    ${source ? html`<pre lang="en" translate="no">${commands.join("\n")}</pre>` : nothing}
    <div class="afterwards">
      ${copier(view, t.check.copyProgram, write, evidence.reading.kind === "code" ? "primary" : "")}
      ${button(t.check.download, save, { kind: "quiet", once: true })}
    </div>
  </section>`;
}
