// The proof in formulas: three parts, each also on the learner's own numbers.

import { html } from "lit-html";
import { bound } from "./bound.js";

/** @import { Messages } from "../../locales/index.js" */
/** @import { Puzzle } from "../../puzzle/puzzle.js" */
/** @import { WhyState } from "./state.js" */

/** @param {string} text Its formulas are kept whole at the end of a line. */
const unbroken = (text) => text.replace(/ ([+−=≤≥<>]) /g, "\u00a0$1\u00a0");

/**
 * @param {Messages} t
 * @param {WhyState} state
 * @param {unknown} controls Those of the first part.
 */
export function proof(t, state, controls) {
  const { puzzle } = state;
  const { score } = puzzle.solution;
  const yours = [
    html`<h4>${t.why.boundTitle(score + 1)}</h4>
      ${bound(t, state, controls)}`,
    html`<h4>${t.why.onYours}</h4>
      <p>${firstTrade(t, puzzle)}</p>`,
    html`<h4>${t.why.reachTitle(score)}</h4>
      ${reach(t, puzzle)}`,
  ];
  return html`<p class="notation">${unbroken(t.why.notation(puzzle.tokens.length, puzzle.power))}</p>
    ${t.why.parts.map(
      ([title, ...texts], at) =>
        html`<section class="step proof">
          <div>
            <h3>${title}</h3>
            ${texts.map((text) => html`<p>${unbroken(text)}</p>`)}
          </div>
          <div class="card">${yours[at]}</div>
        </section>`,
    )}
    <p class="step">${t.why.closing}</p>`;
}

/**
 * @param {Messages} t
 * @param {Puzzle} puzzle
 */
function firstTrade(t, { solution: { steps }, trace }) {
  const at = steps.findIndex(({ face }) => face === "down");
  if (at < 0) return steps.length ? t.why.noTrade : t.why.noMove;
  const smallest = trace.valueAt(trace.pointers(at).left);
  return t.why.firstTrade(at + 1, trace.after(at).power, smallest, steps[at], at + 1 < steps.length);
}

/**
 * @param {Messages} t
 * @param {Puzzle} puzzle
 */
function reach(t, { solution: { steps, peak }, trace }) {
  const { ups, downs, power } = trace.after(peak);
  if (!peak) return html`<p>${t.why.reachNothing}</p>`;
  const cost = steps.slice(0, peak).reduce((sum, { face, value }) => (face === "up" ? sum + value : sum), 0);
  return html`<p>${unbroken(t.why.reach(ups, downs, cost, cost + power))}</p>`;
}
