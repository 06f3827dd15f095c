/** @import { Session } from "./session/session.js" */

/**
 * Each element's session. No entry of the package exports this: it lets the project's own page keep
 * half-typed text over a reload, without a public name that could never be withdrawn.
 * @type {WeakMap<Element, Session>}
 */
export const sessionOf = new WeakMap();
