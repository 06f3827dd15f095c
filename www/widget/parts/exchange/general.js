// The exchange argument for every game, and not only the one on show.

import { html } from "lit-html";

/** @import { Messages } from "../../locales/index.js" */

/** @param {Messages} t */
export const generalRules = ({ exchange: { general } }) =>
  html`<div class="general">
    <p>${general.start}</p>
    <ol>
      ${general.rules.map(([fault, change]) => html`<li><b>${fault}</b> ${change}</li>`)}
    </ol>
    <p>${general.end}</p>
  </div>`;
