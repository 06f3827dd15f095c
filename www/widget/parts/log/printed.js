// A log on the handout.

import { html, nothing } from "lit-html";
import { logTable } from "./table.js";

/** @import { Messages } from "../../locales/index.js" */
/** @import { Log } from "./table.js" */

/** The most tokens and rows that are printed: some twenty pages. */
export const MOST_PRINTED = 1000;

/**
 * @param {Messages} t
 * @param {number} count
 */
export const restOf = (t, count) => (count > MOST_PRINTED ? `… ${t.board.more(count - MOST_PRINTED)}` : "");

/**
 * @param {Messages} t
 * @param {Log} log
 */
export const printedLog = (t, log) =>
  log.rows || log.footer
    ? html`<h2>${log.title}</h2>
        ${logTable(t, { ...log, current: 0 }, 0, Math.min(log.rows, MOST_PRINTED), false)}
        <p>${restOf(t, log.rows)}</p>
        <p>${log.footer}</p>`
    : nothing;
