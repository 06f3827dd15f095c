import { TOKEN_IN_HAND } from "../parts/board/faces.js";
import { onKey } from "../parts/controls/keys.js";
import { partsOf } from "../modes/index.js";

/** @import { Session } from "../session/session.js" */

/**
 * The mode's own keys work everywhere but in fields. A menu keeps ↑ and ↓, so that → steps after an example is
 * chosen, and does not choose the next.
 * @param {Session} session
 * @param {KeyboardEvent} event
 * @param {ShadowRoot} root
 */
export function modeKeys(session, event, root) {
  const [target] = /** @type {Element[]} */ (event.composedPath());
  if (!session.shown || target.matches('input:not([type="checkbox"]), textarea')) return;
  const action = partsOf(session.mode).keys?.(session.shown)[event.key];
  if (!action) return;
  const press = () => {
    session.act(action);
    // In a game, the token that was picked takes the next keys.
    queueMicrotask(() =>
      /** @type {HTMLElement | null} */ (root.querySelector(TOKEN_IN_HAND))?.focus({ preventScroll: true }),
    );
  };
  onKey(event, { [event.key]: press });
}

/** The keys that each kind of control uses. A field uses all but those that move through a page. */
const USED_KEYS = Object.entries({
  'textarea, input:not([type="range"], [type="checkbox"])': /^(?!Page|Escape|Tab|F\d)/,
  select: /^(.|Arrow.*|Enter|Home|End)$/,
  '[type="range"]': /^(Arrow|Home|End)/,
  'button, summary, a, [type="checkbox"]': /^( |Enter)$/,
  ".rows, pre": /^Arrow(Up|Down)/,
});

/**
 * Keeps a key from the host if the control under it uses it. A slide deck would otherwise turn on Space, and a
 * page's one-key shortcuts would eat typing. Shortcuts with Ctrl or Command pass, unless they edit text.
 * @param {KeyboardEvent} event
 */
export function keepUsedKey(event) {
  const { target, key, ctrlKey, metaKey, altKey } = event;
  const isShortcut = (ctrlKey || metaKey) && !altKey && /^[^acvxyz]$/i.test(key);
  const used = USED_KEYS.find(([controls]) => /** @type {Element} */ (target).matches(controls))?.[1];
  if (used?.test(key) && !isShortcut) event.stopPropagation();
}
