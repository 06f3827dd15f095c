// All that the page keeps beside the link. The element itself touches no storage.
//
// | What                               | Where            | Why there                                                  |
// | ---------------------------------- | ---------------- | ---------------------------------------------------------- |
// | The session's snapshot             | `history.state`  | A phone discards a page while its user is in another app.  |
// | The same, under an exercise's link | `sessionStorage` | When its host is reloaded, a frame has no `history.state`. |
// | The same, as the user left it      | `sessionStorage` | A page that is being left cannot write `history.state`.    |
// | Wins, the theme and the language   | `localStorage`   | People come back another day.                              |

import * as v from "valibot";
import { LOCALES } from "../widget/locales/index.js";
import { openLink } from "../widget/session/link.js";
import { SNAPSHOT } from "../widget/session/session.js";
import { WINS } from "../widget/session/work.js";
import { addressWith } from "./address.js";
import { VERSION_1, upgraded } from "./migration.js";

/** @import { Session } from "../widget/session/session.js" */

/** @typedef {{ lang: string | null, theme: string | null }} PageChoices */

const NAME = "bag-of-tokens";
const LATE = `${NAME} on leaving`;

const VISIT = v.object({
  // It tells this entry of the browser's history from others.
  id: v.optional(v.number(), Math.random),
  // The one that this was saved with.
  fragment: v.string(),
  // The fragment that set the exercise, if this is one.
  exercise: v.nullable(v.string()),
  lang: v.nullable(v.string()),
  theme: v.nullable(v.string()),
  snapshot: SNAPSHOT,
});

const LASTING = v.object({
  version: v.literal(1),
  won: v.fallback(v.optional(WINS), undefined),
  lang: v.fallback(v.optional(v.picklist(LOCALES.map(({ lang }) => lang))), undefined),
  theme: v.fallback(v.optional(v.picklist(["light", "dark"])), undefined),
});

/**
 * Storage may be absent, refused, full, or hold rubbish. The page then goes on without it.
 * @template T
 * @param {() => T} use
 */
function ifPossible(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** @returns {v.InferOutput<typeof LASTING>} */
export const kept = () =>
  ifPossible(() => v.parse(LASTING, JSON.parse(localStorage[NAME]))) ?? { version: 1 };

/** @param {Partial<ReturnType<typeof kept>>} news */
export const keep = (news) => ifPossible(() => (localStorage[NAME] = JSON.stringify({ ...kept(), ...news })));

/** The copy that was saved on leaving is for the next load alone, so reading it drops it. */
export function takeLate() {
  const late = ifPossible(() => JSON.parse(sessionStorage[LATE]));
  ifPossible(() => delete sessionStorage[LATE]);
  return late;
}

/**
 * @param {string} fragment
 * @param {string | null} exercise
 * @returns {unknown}
 */
function storedFor(fragment, exercise) {
  if (history.state?.fragment === fragment) return history.state;
  return exercise !== null && ifPossible(() => JSON.parse(sessionStorage[`${NAME}#${exercise}`]));
}

export class Keeper {
  #session;

  /** @type {Session["wins"]} As they were last read or written here. */
  #wins = [];

  /** @type {string | null} */
  #exercise = null;

  #id = 0;

  /** The address's `hash`, as it was last read or written here. */
  #hash = "";

  /** Whether the user has done more than `history.state` holds. */
  #isBehind = false;

  /** @type {Map<string, { id: number }>} By their `hash`, the entries that were behind when the address moved on. */
  #left = new Map();

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    session.listen(() => (this.#isBehind = true));
  }

  /** The browser changes the address some time before it says so. To save then would overwrite another entry. */
  get hasMoved() {
    return location.hash !== this.#hash;
  }

  /**
   * Shows what the address holds, and what was kept for it.
   * @param {(settings: object) => void} set Hands the link's settings to the session.
   * @param {boolean} [isReload] Chromium drops `history.state` if a save comes after a reload has begun.
   */
  open(set, isReload = false) {
    const session = this.#session;
    const fragment = (this.#hash = location.hash).slice(1);
    const link = openLink(fragment);
    session.startOver();
    set(link.settings);
    session.endBatch();
    // A link to a finished game is a result to look at, and always opens on that game.
    const exercise = session.rules.isExercise && !session.states?.play.finished ? fragment : null;
    const left = this.#left.get(this.#hash);
    this.#left.delete(this.#hash);
    const late = left ?? takeLate();
    const isOurs = history.state?.id ? late?.id === history.state.id : isReload || left;
    const isBehind = (this.#isBehind = Boolean(late && isOurs));
    const stored = isBehind ? late : storedFor(fragment, exercise);
    const visit = ifPossible(() => v.parse(VISIT, stored));
    const snapshot =
      visit?.snapshot ?? ifPossible(() => upgraded(v.parse(VERSION_1, stored), session.snapshot));
    if (snapshot) session.resume(snapshot);
    this.#wins = session.wins = kept().won ?? session.wins;
    this.#id = visit?.id ?? Math.random();
    this.#exercise = visit ? visit.exercise : exercise;
    return { ...link, ...visit, isBehind };
  }

  /**
   * @param {string} fragment
   * @param {PageChoices} page
   */
  save(fragment, page) {
    const visit = this.#saveBeside(fragment, page);
    ifPossible(() => history.replaceState(visit, "", addressWith(fragment)));
    this.#hash = location.hash;
    this.#isBehind = false;
  }

  /**
   * The address has moved to another entry of the same page, so the last one can no longer be written.
   * @param {PageChoices} page
   */
  saveOnMoving(page) {
    if (this.#isBehind) this.#left.set(this.#hash, this.#saveBeside(this.#hash.slice(1), page));
  }

  /**
   * The last saves may still wait their turn, or may have come after a reload had begun.
   * @param {PageChoices} page
   */
  saveOnLeaving(page) {
    // Until the user does something, the link says it all.
    if (!history.state && !this.#isBehind) return;
    const visit = this.#saveBeside(this.#hash.slice(1), page);
    ifPossible(() => (sessionStorage[LATE] = JSON.stringify(visit)));
  }

  /**
   * Writes what does not belong to the address, and gives what does.
   * @param {string} fragment
   * @param {PageChoices} page
   */
  #saveBeside(fragment, { lang, theme }) {
    const [exercise, { snapshot }] = [this.#exercise, this.#session];
    const visit = { id: this.#id, fragment, exercise, lang, theme, snapshot };
    if (exercise !== null) ifPossible(() => (sessionStorage[`${NAME}#${exercise}`] = JSON.stringify(visit)));
    this.#saveWins();
    return visit;
  }

  /** The page may be open in another window too, so only what changed here is written. */
  #saveWins() {
    const [before, { wins }] = [this.#wins, this.#session];
    if (wins === before) return;
    const gained = wins.filter((name) => !before.includes(name));
    keep({ won: wins.length ? [...new Set([...(kept().won ?? []), ...gained])] : [] });
    this.#wins = wins;
  }
}
