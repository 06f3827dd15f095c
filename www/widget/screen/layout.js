// What stands around every mode: the form, the score, the tabs and the panel.

import { html, nothing } from "lit-html";
import { waitingBoard } from "../parts/board/board.js";
import { GAME } from "../parts/board/faces.js";
import { DOUBLE_PRESS_GUARD } from "../parts/controls/button.js";
import { showOpenedFold } from "../parts/controls/in-view.js";
import { isOurs, onKey } from "../parts/controls/keys.js";
import { watchRun } from "../parts/controls/typing-run.js";
import { undoOnlyInFocus } from "../parts/controls/undo-guard.js";
import { form } from "./form/form.js";
import { problems } from "./form/problems.js";
import { wayBack } from "../parts/way-back.js";
import { partsOf } from "../modes/index.js";
import { handout } from "../export/handout.js";
import { clickerKeys, fullScreenButton, fullScreenKeys } from "./full-screen.js";
import { keepUsedKey, modeKeys } from "./keys.js";

/** @import { Mode } from "../modes/index.js" */
/** @import { View } from "./screen.js" */

/**
 * @param {View} view
 * @param {ShadowRoot} root
 * @param {boolean} printing
 */
export function layout(view, root, printing) {
  const { session, t } = view;
  const { startError } = session.draft;
  const keyed = (/** @type {KeyboardEvent} */ event) => {
    clickerKeys(event, root);
    if (!isOurs(event)) return;
    if (event.type === "keydown") modeKeys(session, event, root);
    fullScreenKeys(event, root);
    keepUsedKey(event);
  };
  // A figure is printed as it stands in its article.
  const printed = printing && !session.compact && session.states;
  return html`<div class="stretch"></div>
    <div class="reset" @beforeinput=${undoOnlyInFocus(root)}>
      <div
        class="widget ${printed ? "on-paper" : ""}"
        role="group"
        aria-label=${t.name}
        lang=${t.lang}
        tabindex="-1"
        @keydown=${keyed}
        @keypress=${keyed}
        @keyup=${keyed}
        @click=${DOUBLE_PRESS_GUARD}
        @beforeinput=${watchRun}
        @compositionstart=${watchRun}
        @focusout=${watchRun}
      >
        ${
          !session.hasForm || startError
            ? html`<div class="formless">
                <div role="status">${problems(view)}</div>
                ${wayBack(view)}
              </div>`
            : form(view)
        }
        ${startError ? nothing : result(view, root)} ${printed ? handout(view, printed) : nothing}
      </div>
    </div>`;
}

/**
 * @param {View} view
 * @param {ShadowRoot} root
 */
function result(view, root) {
  const { session, t } = view;
  const { mode, shown } = session;
  const parts = partsOf(mode);
  const hasTabs = session.modes.length > 1 && !session.compact;
  const hasNoPuzzle = session.compact && mode === "mistakes";
  const score = !shown ? "–" : session.secret ? "?" : shown.puzzle.solution.score;
  return html`<div class="bar">
      <div class="answer">
        <span role="status" ?hidden=${hasNoPuzzle}
          >${t.bestScore} <b part="score" translate="no">${score}</b></span
        >
        ${shown && parts.besideScore?.(view, shown)}
      </div>
      <div class="actions">${fullScreenButton(view, root)}<slot name="actions"></slot></div>
      ${hasTabs ? tabs(view) : nothing}
    </div>
    <div
      class="panel"
      id="panel"
      role=${hasTabs ? "tabpanel" : "group"}
      aria-label=${t.mode[mode]}
      tabindex="0"
      @click=${showOpenedFold}
      @keydown=${(/** @type {KeyboardEvent} */ event) => shown && parts.keyDown?.(view, shown, event)}
    >
      ${shown ? parts.draw(view, shown) : waitingBoard(view)}
    </div>`;
}

/** @param {View} view */
function tabs({ session, t, focus, bringIntoView }) {
  const { mode, modes } = session;
  const { locked } = session.rules;
  const at = modes.indexOf(mode);
  const open = (/** @type {number} */ index) => () => {
    if (locked) return;
    session.openMode(modes[(index + modes.length) % modes.length]);
    focus('[role="tab"][tabindex="0"]');
  };
  // After a click, the arrow keys are for the tab's content. A key that presses the button has no `detail`.
  const clicked = (/** @type {number} */ index) => (/** @type {MouseEvent} */ event) => {
    open(index)();
    if (event.detail && !locked) focus(".panel", { preventScroll: true });
    if (modes[index] !== "play") return;
    // With moves to lose, the scroll stops short of Restart, which it could put under the finger.
    bringIntoView(...(session.progress.moves.length ? [".board", ".faces"] : GAME));
  };
  const label = (/** @type {Mode} */ name) => {
    const short = t.shortMode[name] ?? t.mode[name];
    return html`${short}<span>${t.mode[name].slice(short.length)}</span>`;
  };
  const keys = { ArrowLeft: open(at - 1), ArrowRight: open(at + 1), Home: open(0), End: open(-1) };
  return html`<div
    role="tablist"
    aria-label=${t.name}
    @keydown=${(/** @type {KeyboardEvent} */ event) => onKey(event, keys)}
  >
    ${modes.map(
      (name, index) =>
        html`<button
          type="button"
          role="tab"
          aria-controls="panel"
          aria-selected=${index === at}
          aria-disabled=${(locked && index !== at) || nothing}
          title=${locked && index !== at ? t.play.afterGame : nothing}
          tabindex=${index === at ? 0 : -1}
          @click=${clicked(index)}
        >
          ${label(name)}
        </button>`,
    )}
  </div>`;
}
