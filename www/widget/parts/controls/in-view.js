// The one rule for scrolling: a press brings what it shows into view. A host's setting never scrolls.

/**
 * Scrolls as little as it can, and not at all if everything is in view. Where not all of it fits, the first wins.
 * The browser does the measuring, so this also works in a frame or a dialog.
 * @param {...(Element | null | undefined)} nodes The first is the top of what is shown, and is smaller than a screen.
 */
export function bringIntoView(...nodes) {
  // jsdom has no such method.
  for (const node of nodes.reverse()) node?.scrollIntoView?.({ block: "nearest", behavior: "instant" });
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
