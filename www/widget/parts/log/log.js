// The play log on the screen.

import { html, nothing } from "lit-html";
import { copier } from "../controls/copier.js";
import { follow } from "../controls/follow.js";
import { icon } from "../controls/icon.js";
import { pager } from "../controls/pager.js";
import { timer } from "../controls/timer.js";
import { SHORT_LOG } from "./pages.js";
import { logTable, logText } from "./table.js";

/** @import { View } from "../../screen/screen.js" */
/** @import { Puzzle } from "../../puzzle/puzzle.js" */
/** @import { LogPages } from "./pages.js" */
/** @import { Log } from "./table.js" */

/** How long typing must pause before the rows out of view are drawn, in milliseconds. */
const PAUSE = 400;

/**
 * The style sheet does the folding, since only it knows if there is one column. A `<details>` would stay closed in two.
 * @param {{ currentTarget: Element }} event
 */
function toggle({ currentTarget }) {
  const isFolded = currentTarget.closest(".log")?.toggleAttribute("data-folded");
  currentTarget.ariaExpanded = `${!isFolded}`;
}

/**
 * @param {View} view
 * @param {{ puzzle: Puzzle, logPages: LogPages }} owner
 * @param {Log} shown
 * @param {(step: number) => void} [go] Makes the rows clickable.
 */
export function log(view, { puzzle, logPages }, shown, go) {
  const { session, t } = view;
  const { title, rows, current } = shown;
  const { page, pages, from, to, partial } = logPages.window(rows, current, session.draft.edited);
  const clicked = (/** @type {{ target: Element }} */ { target }) => {
    const step = target.closest("tr")?.dataset.step;
    if (step && go) session.act(() => go(Number(step)));
  };
  return html`<div part="log" class="log ${puzzle.tokens.length > SHORT_LOG ? "" : "short-log"}">
    <div class="heading">
      <div class="log-title">
        <h2>${title} <small>${rows ? t.log.steps(rows) : nothing}</small></h2>
        <button type="button" class="folder" aria-label=${title} aria-expanded="true" @click=${toggle}>
          ${icon("down")}
        </button>
      </div>
      ${rows ? copier(view, t.log.copy, () => logText(t, puzzle, shown)) : nothing}
    </div>
    <div
      class="rows ${go ? "clickable" : ""}"
      role="group"
      aria-label=${title}
      tabindex="0"
      @click=${clicked}
      ${follow(`${page} ${current}`)}
    >
      ${logTable(t, shown, from, to, true)}
    </div>
    ${partial ? timer(puzzle, PAUSE, () => session.act(() => logPages.fill())) : nothing}
    ${pager(view, title, page, pages, (to) => logPages.turnTo(to))}
    <p class="aside">${shown.footer}</p>
  </div>`;
}
