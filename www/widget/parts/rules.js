import { html } from "lit-html";

/** @import { Messages } from "../locales/index.js" */

/** @param {Messages} t */
export const rules = (t) => t.rules.map(([name, rule]) => html`<p class="rule"><b>${name}</b> ${rule}</p>`);
