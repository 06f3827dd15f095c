// The exchange argument after a game in Play. It shows the answer, so it waits for the game's end.

import { html, nothing } from "lit-html";
import { button } from "../../parts/controls/button.js";
import { STAGE, exchangeView } from "../../parts/exchange/view.js";

/** @import { PlayState } from "./state.js" */
/** @import { View } from "../../screen/screen.js" */

/**
 * @param {View} view
 * @param {PlayState} state A finished game.
 */
export function exchangeButton({ session, t, focus, bringIntoView }, state) {
  if (state.exchange.isGreedy(state.line.moves)) return html`<p>${t.exchange.isGreedy}</p>`;
  const open = () => {
    session.act(() => state.openExchange());
    focus(".own-exchange", { preventScroll: true });
    bringIntoView(...STAGE, ".own-exchange h2");
  };
  return button(t.exchange.open, open);
}

/**
 * @param {View} view
 * @param {PlayState} state
 * @param {unknown} onward The game's main button, which is far above by the exchange's end.
 */
export function exchangeOfGame(view, state, onward) {
  if (!state.showsExchange) return nothing;
  const { title } = view.t.exchange;
  return html`<div class="own-exchange" role="group" aria-label=${title} tabindex="-1">
    <h2>${title}</h2>
    ${exchangeView(view, state, state.line.moves, onward)}
  </div>`;
}
