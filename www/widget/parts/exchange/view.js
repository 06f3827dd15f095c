// The exchange argument on the screen. The sentences come after the controls, so that those never move.

import { html, nothing } from "lit-html";
import { button } from "../controls/button.js";
import { icon } from "../controls/icon.js";
import { slider } from "../controls/slider.js";
import { MOST_TOKENS } from "./exchange.js";
import { figure } from "./figure.js";
import { generalRules } from "./general.js";
import { sentences } from "./sentences.js";

/** @import { Puzzle } from "../../puzzle/puzzle.js" */
/** @import { View } from "../../screen/screen.js" */
/** @import { Exchange, OwnGame } from "./exchange.js" */

/** What the exchange needs in view when it opens: the two games, the controls and the sentences. */
export const STAGE = [".exchange figure", ".exchange .heading", ".reasons"];

/**
 * @param {View} view
 * @param {{ puzzle: Puzzle, exchange: Exchange }} state
 * @param {OwnGame} game
 * @param {unknown} [onward] A button for after the conclusion.
 */
export function exchangeView({ session, t }, { puzzle, exchange }, game, onward) {
  const stage = exchange.stage(game);
  if (!stage)
    return html`<div class="exchange">
      <p>${t.exchange.tooMany(MOST_TOKENS)}</p>
      ${generalRules(t)}
    </div>`;
  const { number, changes, after } = stage;
  const [what, reason] = sentences(t, stage, puzzle.power);
  const isConcluded = changes > 0 && number === changes;
  const goTo = (/** @type {number} */ to) => session.act(() => exchange.goTo(game, to));
  /** @type {(name: string, isOwn: boolean) => unknown} */
  const choice = (name, isOwn) =>
    html`<button
      type="button"
      aria-pressed=${stage.isOwn === isOwn}
      @click=${() => session.act(() => exchange.choose(game, !isOwn))}
    >
      ${name}
    </button>`;
  const whose = html`<div class="whose">
    ${choice(t.exchange.names.example, false)}${choice(t.exchange.names.own, true)}
  </div>`;
  const controls = html`<div class="scrubber">
    ${button(icon("back"), () => goTo(number - 1), { kind: "round backward", label: t.exchange.previous, off: number === 0 })}
    ${button(t.exchange.onward, () => goTo(number + 1), { kind: "primary forward", label: t.exchange.next, off: number === changes })}
    ${slider({ label: t.exchange.changes, spoken: t.exchange.position(number, changes), value: number, most: changes, slide: goTo })}
  </div>`;
  return html`<div class="exchange">
    ${after.length ? figure(t, stage, puzzle.power) : nothing}
    <div class="heading">${changes ? controls : nothing} ${game && after.length ? whose : nothing}</div>
    <div class="reasons" role="status">
      <p><b>${what}</b> ${reason}</p>
      ${isConcluded ? html`<p class="conclusion">${t.exchange.conclusion}</p>` : nothing}
    </div>
    ${isConcluded && onward ? html`<div class="afterwards">${onward}</div>` : nothing}
    <details class="fold">
      <summary>${t.exchange.general.title}</summary>
      ${generalRules(t)}
    </details>
  </div>`;
}
