// A share link as the element's settings. The grammar is the module's, and the names are checked here.

import { attempt } from "../puzzle/attempt.js";
import { LISTINGS } from "../parts/listings/index.js";
import { namesOf } from "../puzzle/lists.js";
import { LOCALES } from "../locales/index.js";
import { MODES } from "../modes/index.js";
import { wasm } from "../puzzle/wasm.js";

/** @import { Link, LinkFault } from "../../pkg/core/glue.js" */
/** @import { Session } from "./session.js" */

/**
 * What is wrong with one key.
 * @typedef {object} Damage
 * @property {string} key
 * @property {LinkFault} fault
 * @property {string} found
 * @property {"list" | "number" | "moves" | string[]} needs A kind of value, or the names that are allowed.
 */

/** @returns {Record<string, string[]>} The names that are allowed, for each key that holds a name. */
const namesByKey = () => ({
  mode: namesOf(MODES),
  modes: namesOf(MODES),
  code: namesOf(LISTINGS),
  lang: LOCALES.map(({ lang }) => lang),
  theme: ["light", "dark"],
});

/**
 * One bad key costs only itself. A damaged puzzle is given as text, to be mended in the fields.
 * @param {string} fragment
 */
export function openLink(fragment) {
  const names = namesByKey();
  /** @type {Partial<Link>} It is empty if the module cannot start, which the element reports. */
  const { damage: faults = [], lang, theme, ...link } = attempt(() => wasm().readLink(fragment)).value ?? {};
  /** @type {Damage[]} */
  const damage = faults.map(({ key, fault, found, needs }) => ({
    key,
    fault,
    found,
    needs: needs === "name" ? names[key] : needs === "flag" ? ["1", "0"] : needs,
  }));
  const textOf = (/** @type {string} */ key) =>
    faults.find((other) => other.key === key && other.fault !== "too-long")?.text ?? null;
  /** @type {(key: string, name: string | null | undefined) => string | null} */
  const known = (key, name = null) => {
    if (name === null || names[key].includes(name)) return name;
    damage.push({ key, fault: "malformed", found: name.slice(0, 24), needs: names[key] });
    return null;
  };
  const settings = {
    ...link,
    tokens: link.tokens ?? textOf("tokens"),
    power: link.power ?? textOf("power"),
    mode: known("mode", link.mode),
    code: known("code", link.code),
    modes: link.modes?.flatMap((name) => known("modes", name) ?? []).join(" ") ?? null,
  };
  return { settings, lang: known("lang", lang), theme: known("theme", theme), damage };
}

/**
 * Opens the puzzle in a link that a user pasted, and how far it was played. What a link says of the page, such as
 * its language or its modes, stays the host's choice. If the puzzle is damaged, the fields show where.
 * @param {Session} session
 * @param {string} text
 * @returns {boolean} Whether the text is a link.
 */
export function openPastedLink(session, text) {
  const [, fragment] = text.match(/^\s*[^\s#]*#((?:\S*(?:&|&amp;|%26))?tokens(?:=|%3[Dd])\S*)\s*$/) ?? [];
  if (!fragment) return false;
  const { tokens, power, mode, step, moves, code, done, helped } = openLink(fragment).settings;
  const progress = { ...(mode && { mode }), ...(code && { code }), step, moves, done, helped };
  session.edit(
    (draft) => draft.load({ tokens: tokens ?? "", power: power ?? "" }, "pasted"),
    () => Object.entries(progress).forEach(([name, given]) => session.set(name, given)),
  );
  return true;
}
