// What is printed, from any mode: the puzzle with its board, and each mode's part.

import { html, nothing } from "lit-html";
import { MOST_PRINTED, restOf } from "../parts/log/printed.js";
import { partsOf } from "../modes/index.js";
import { printedBoard } from "./picture/printed.js";
import { rules } from "../parts/rules.js";

/** @import { States } from "../modes/index.js" */
/** @import { View } from "../screen/screen.js" */

/**
 * What the screen hides stays off the paper: a mode left out, and the answer to a game or quiz.
 * @param {View} view
 * @param {States} states
 */
export function handout(view, states) {
  const { session, t } = view;
  const { puzzle } = states[session.mode];
  const { tokens, power, solution } = puzzle;
  const secret = session.shown?.underway;
  const modes = secret ? [session.mode] : session.modes;
  return html`<div class="handout">
    ${rules(t)} ${printedBoard(t, puzzle)}
    <p><b>${t.tokens}</b> ${tokens.slice(0, MOST_PRINTED).join(", ")} ${restOf(t, tokens.length)}</p>
    <p><b>${t.power}</b> ${power}</p>
    ${secret ? nothing : html`<p><b>${t.bestScore}</b> ${solution.score}</p>`}
    ${modes.map((mode) => partsOf(mode).print?.(view, states[mode]))}
  </div>`;
}
