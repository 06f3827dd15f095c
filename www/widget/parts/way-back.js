import { html, nothing } from "lit-html";
import { button } from "./controls/button.js";

/** @import { Way } from "../puzzle/undo.js" */
/** @import { View } from "../screen/screen.js" */

/**
 * The buttons that move through the history of puzzles.
 * @param {View} view
 */
export function wayBack({ session, t }) {
  const { history } = session.draft;
  const [toMine, toLater] = [history.stepsToOwn("back"), history.stepsToOwn("forward")];
  /** @type {(label: string, way: Way, steps: number, part?: string) => unknown} */
  const link = (label, way, steps, part) =>
    steps
      ? button(label, () => session.edit((draft) => draft.travel(way, steps)), { kind: "link", part })
      : nothing;
  return html`${link(t.form.backToMine, "back", toMine, "back")}
  ${history.back.length && toMine !== 1 ? link(t.form.back, "back", 1, toMine ? undefined : "back") : nothing}
  ${link(t.form.forward, "forward", toLater)}`;
}

/**
 * The same, for a mode to put beside its own buttons that load a puzzle. The form may be out of view there.
 * @param {View} view
 */
export const wayBackNearby = (view) =>
  ["lesson", "replay"].includes(view.session.draft.origin)
    ? html`<p class="way-back">${wayBack(view)}</p>`
    : nothing;
