import { TOKEN_IN_HAND } from "../widget/parts/board/faces.js";
import { bringIntoView } from "../widget/parts/controls/in-view.js";
import { modeKeys } from "../widget/screen/keys.js";

/** @import { Session } from "../widget/session/session.js" */

/**
 * The element takes keys only while it has the focus, and they never scroll its host. This page is its own, so
 * here they step from anywhere, and bring the step or the picked token into view.
 * @param {HTMLElement} widget
 * @param {Session} session
 */
export function stepFromAnywhere(widget, session) {
  const root = /** @type {ShadowRoot} */ (widget.shadowRoot);
  addEventListener("keydown", (event) => modeKeys(session, event, root));
  const showStep = (/** @type {KeyboardEvent} */ event) => {
    const { step } = session.progress;
    requestAnimationFrame(() => {
      const isOnBoard = step !== session.progress.step || root.activeElement?.matches(TOKEN_IN_HAND);
      if (!event.defaultPrevented || !isOnBoard || parent !== window) return;
      bringIntoView(...["board", "controls"].map((part) => root.querySelector(`[part="${part}"]`)));
    });
  };
  addEventListener("keydown", showStep, { capture: true });
}
