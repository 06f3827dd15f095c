// The one rule for scrolling: a press that opens something brings it into view. A host's setting never scrolls.

/** How long a frame's host may take to give it a new height, in milliseconds. */
const RESIZE_TIME = 500;

/**
 * Scrolls as little as it can, and not at all if everything is in view. Where not all of it fits, the first wins.
 * The browser does the measuring, so this also works in a frame or a dialog.
 * @param {...(Element | null | undefined)} nodes The first is the top of what is shown, and is smaller than a screen.
 */
export function bringIntoView(...nodes) {
  nodes.reverse();
  const scroll = () => {
    // jsdom has no such method.
    for (const node of nodes) node?.scrollIntoView?.({ block: "nearest", behavior: "instant" });
  };
  scroll();
  // A frame that fits its content grows only afterwards, and its host must scroll then.
  if (parent !== window) addEventListener("resize", scroll, { signal: AbortSignal.timeout(RESIZE_TIME) });
}

/**
 * A listener for clicks, which does so for any fold that one opens.
 * @param {MouseEvent} event
 */
export function showOpenedFold({ target }) {
  const summary = /** @type {Element} */ (target).closest("summary");
  const fold = /** @type {HTMLDetailsElement | null | undefined} */ (summary?.parentElement);
  // By then, a fold that is drawn only while it is open has its content.
  fold?.addEventListener("toggle", () => fold.open && bringIntoView(summary, fold), { once: true });
}
