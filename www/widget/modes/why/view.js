// Why, on the screen and on paper.

import { html, nothing } from "lit-html";
import { button } from "../../parts/controls/button.js";
import { icon } from "../../parts/controls/icon.js";
import { MOST_TOKENS } from "../../parts/exchange/exchange.js";
import { generalRules } from "../../parts/exchange/general.js";
import { STAGE, exchangeView } from "../../parts/exchange/view.js";
import { wayBackNearby } from "../../parts/way-back.js";
import { EXAMPLES } from "../../puzzle/presets.js";
import { tradesSlider } from "./bound.js";
import { proof } from "./proof.js";

/** @import { View } from "../../screen/screen.js" */
/** @import { Messages } from "../../locales/index.js" */
/** @import { WhyState } from "./state.js" */

const LINES = /** @type {const} */ (["sort", "up", "down", "flag"]);

/**
 * @param {View} view
 * @param {WhyState} state
 */
export function lesson(view, state) {
  const { session, t, bringIntoView } = view;
  const { moves } = session.progress;
  const exchange = exchangeView(view, state, moves.length ? moves : null);
  if (session.compact) return exchange;
  const several = () => {
    session.edit((draft) => draft.load(EXAMPLES.several, "lesson"));
    bringIntoView(...STAGE);
  };
  const showsSeveral = state.mostTrades >= 2 && state.puzzle.tokens.length <= MOST_TOKENS;
  return html`<div class="why">
      <div>${idea(t)}${argument(t)}</div>
      <div>
        ${exchange}${showsSeveral ? wayBackNearby(view) : button(t.why.several, several, { kind: "link" })}
      </div>
    </div>
    <details class="fold formulas">
      <summary>${t.why.title}</summary>
      ${proof(t, state, tradesSlider(view, state))}
    </details>`;
}

/**
 * @param {View} view
 * @param {WhyState} state
 */
export const printedLesson = ({ t }, state) =>
  html`${idea(t)}${argument(t)}
    <h2>${t.exchange.general.title}</h2>
    ${generalRules(t)}
    <h2>${t.why.title}</h2>
    ${proof(t, state, nothing)}`;

/** @param {Messages} t */
const idea = (t) =>
  html`<section class="step idea">
    <h2>${t.why.ideaTitle}</h2>
    <p>${t.why.idea}</p>
    <ol>
      ${LINES.map((line) => html`<li class=${line}>${icon(line)}${t.why.algorithm[line]}</li>`)}
    </ol>
    <p class="aside"><b>${t.why.costTitle}</b> ${t.why.timeAndSpace}</p>
  </section>`;

/** @param {Messages} t */
const argument = (t) =>
  html`<section class="step">
    <h2>${t.why.exchangeTitle}</h2>
    <p>${t.why.argument}</p>
  </section>`;
