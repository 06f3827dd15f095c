// The exchange argument for every game, and not only the one on show.

import { html, nothing } from "lit-html";

/** @import { Messages } from "../../locales/index.js" */
/** @import { Stage } from "./exchange.js" */

/**
 * @param {Stage} stage
 * @returns {number} The rule that its change uses, from 0, or -1 if it has no change.
 */
export function ruleOf({ change, before }) {
  if (!change) return -1;
  const dropsTrades = before.length > change.at;
  return { smaller: 0, larger: 1, earlier: 2, "add-up": dropsTrades ? 2 : 3, "add-trade": 3, cut: 3 }[
    change.kind
  ];
}

/**
 * @param {Messages} t
 * @param {number} [used]
 */
export const generalRules = ({ exchange: { general } }, used) =>
  html`<div class="general">
    <p>${general.start}</p>
    <ol>
      ${general.rules.map(([fault, change], at) => html`<li aria-current=${at === used ? "true" : nothing}><b>${fault}</b> ${change}</li>`)}
    </ol>
    <p>${general.end}</p>
  </div>`;
