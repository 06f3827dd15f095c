/**
 * Runs the handler for a plain key press, and keeps that key from the host page.
 * @param {KeyboardEvent} event
 * @param {Record<string, () => void>} handlers
 */
export function onKey(event, handlers) {
  const handler = handlers[event.key];
  if (!handler || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  event.stopPropagation();
  handler();
}

/**
 * Whether an event began in the listener's own tree, and not on a button of the host's in a slot.
 * @param {Event} event
 */
export const isOurs = ({ target, currentTarget }) =>
  /** @type {Node} */ (currentTarget).contains(/** @type {Node} */ (target));
