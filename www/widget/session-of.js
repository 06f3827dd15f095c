/** @import { Session } from "./session/session.js" */

/**
 * Each element's session. The project's own page needs more of it than the element's public face gives: to store
 * it, to write links and to draw pictures. No entry of the package exports this, so it can change.
 * @type {WeakMap<Element, Session>}
 */
export const sessionOf = new WeakMap();
