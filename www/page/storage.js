// All that the page keeps beside the link. The element itself touches no storage.
//
// | What                                 | Where            | Why there                                                  |
// | ------------------------------------ | ---------------- | ---------------------------------------------------------- |
// | The session's snapshot               | `history.state`  | A phone discards a tab while its user is in another app.   |
// | The same, under an exercise's link   | `sessionStorage` | When its host is reloaded, a frame has no `history.state`. |
// | The challenges won, the chosen theme | `localStorage`   | People come back another day.                              |

import * as v from "valibot";
import { openLink } from "../widget/session/link.js";
import { CARRIED } from "../widget/modes/play/state.js";
import { SNAPSHOT } from "../widget/session/session.js";
import { addressWith } from "./address.js";
import { VERSION_1, upgraded } from "./migration.js";

/** @import { Session, Snapshot } from "../widget/session/session.js" */

const NAME = "bag-of-tokens";

const TAB = v.object({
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
  won: v.fallback(CARRIED.entries.won, []),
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
const lasting = () =>
  ifPossible(() => v.parse(LASTING, JSON.parse(localStorage[NAME]))) ?? { version: 1, won: [] };

/** @param {Partial<ReturnType<typeof lasting>>} news */
const keepLasting = (news) =>
  ifPossible(() => (localStorage[NAME] = JSON.stringify({ ...lasting(), ...news })));

export const keptTheme = () => lasting().theme;

/** @param {"light" | "dark"} theme */
export const keepTheme = (theme) => keepLasting({ theme });

/** @param {Snapshot} snapshot The challenges won in it, or in any other tab. */
function allWon({ work }) {
  const { won } = v.parse(v.optional(CARRIED, { won: [] }), work.carried.play);
  return [...new Set([...lasting().won, ...won])];
}

/**
 * @param {Snapshot} snapshot
 * @returns {Snapshot}
 */
const withWon = (snapshot) => ({
  ...snapshot,
  work: { ...snapshot.work, carried: { ...snapshot.work.carried, play: { won: allWon(snapshot) } } },
});

export class Keeper {
  #session;
  #blank;

  /** @type {string | null} */
  #exercise = null;

  /** The address's `hash`, as it was last read or written here. */
  #hash = "";

  /** @param {Session} session A new one. */
  constructor(session) {
    this.#session = session;
    this.#blank = session.snapshot;
  }

  /** The browser changes the address some time before it says so. To save then would overwrite another entry. */
  get hasMoved() {
    return location.hash !== this.#hash;
  }

  /**
   * Shows what the address holds, and what was kept for it.
   * @param {(settings: object) => void} set Hands the link's settings to the session.
   */
  open(set) {
    const session = this.#session;
    const fragment = (this.#hash = location.hash).slice(1);
    const link = openLink(fragment);
    // What the learner said of their code is about no one puzzle, so it goes on to the next link.
    const { mistakes } = session.snapshot.work.carried;
    session.resume(withWon({ ...this.#blank, work: { carried: { mistakes }, shelf: [] } }));
    set(link.settings);
    session.endBatch();
    // A link to a finished game is a result to look at, and always opens on that game.
    const exercise = session.isExercise && !session.states?.play.finished ? fragment : null;
    const stored =
      history.state?.fragment === fragment
        ? history.state
        : ifPossible(() => exercise !== null && JSON.parse(sessionStorage[`${NAME}#${exercise}`]));
    const tab = ifPossible(() => v.parse(TAB, stored));
    const snapshot =
      tab?.snapshot ?? ifPossible(() => upgraded(v.parse(VERSION_1, stored), session.snapshot));
    if (snapshot) session.resume(withWon(snapshot));
    this.#exercise = tab ? tab.exercise : exercise;
    return { ...link, ...tab };
  }

  /**
   * @param {string} fragment
   * @param {{ lang: string | null, theme: string | null }} page
   */
  save(fragment, { lang, theme }) {
    const [exercise, { snapshot }] = [this.#exercise, this.#session];
    const tab = { fragment, exercise, lang, theme, snapshot };
    const won = allWon(snapshot);
    if (won.length > lasting().won.length) keepLasting({ won });
    if (exercise !== null) ifPossible(() => (sessionStorage[`${NAME}#${exercise}`] = JSON.stringify(tab)));
    ifPossible(() => history.replaceState(tab, "", addressWith(fragment)));
    this.#hash = location.hash;
  }
}
