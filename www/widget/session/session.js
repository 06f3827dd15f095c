// Everything that one element shows: text → draft → puzzle → the modes' states. It has no DOM.

import * as v from "valibot";
import { Draft, SAVED_DRAFT } from "./draft/draft.js";
import { LISTINGS } from "../parts/listings/index.js";
import { namesOf } from "../puzzle/lists.js";
import { MODES } from "../modes/index.js";
import { NO_GAME } from "../modes/play/state.js";
import { levelOf, samePuzzle } from "../puzzle/presets.js";
import { readFlag, readName, readNames } from "../puzzle/settings.js";
import { SAVED_WORK, Work } from "./work.js";

/** @import { BagError } from "../../api/index.js" */
/** @import { BagChange, BagFinish } from "../events.js" */
/** @import { Code } from "../parts/listings/index.js" */
/** @import { Mode, States } from "../modes/index.js" */
/** @import { ModeState } from "../modes/mode.js" */
/** @import { Fault } from "../puzzle/settings.js" */

/** @typedef {(news: { change: BagChange | null, finish: BagFinish | null }) => void} Listener */

const NAMES = namesOf(MODES);
const CODES = namesOf(LISTINGS);

/** All of a session, as plain data. Released tabs hold it, so a change of its form needs a new version. */
export const SNAPSHOT = v.object({
  version: v.literal(2),
  settings: v.record(v.string(), v.unknown()),
  draft: SAVED_DRAFT,
  work: SAVED_WORK,
});

/** @typedef {v.InferOutput<typeof SNAPSHOT>} Snapshot */

export class Session {
  /** @readonly */
  draft = new Draft();

  #work = new Work();

  /** @type {Mode | null} Null is the first tab. */
  #chosen = null;

  /** @type {readonly Mode[]} */
  #modes = NAMES;

  #readonly = false;
  #nohints = false;
  #compact = false;

  /** @type {Code | null} */
  #code = null;

  /**
   * The settings that are about one puzzle, such as `step`. They are held until a batch ends on a good
   * puzzle, so that the order in which settings arrive does not matter.
   * @type {Record<string, unknown>}
   */
  #held = {};

  /** Whether settings have come since the last batch ended. */
  #inBatch = true;

  /** @type {Work | null} A copy of the work, as it would be if the batch ended now. */
  #preview = null;

  /** @type {Mode | null} The tab that was on show when the last batch ended. */
  #entered = null;

  /** @type {Record<string, Fault | null>} */
  #faults = {};

  /** @type {(() => string | undefined) | undefined} Set by a page that has an address for a finished game. */
  resultLink;

  /** Set by a page that states the rules itself. */
  hostShowsRules = false;

  /** @type {Listener[]} */
  #listeners = [];

  get modes() {
    return this.#modes;
  }

  get mode() {
    return this.#modeOn(this.#current);
  }

  get nohints() {
    return this.#nohints;
  }

  get code() {
    return this.#code ?? CODES[0];
  }

  /** Null until the host or the user chooses a language. */
  get chosenCode() {
    return this.#code;
  }

  get readonly() {
    return this.#readonly;
  }

  get compact() {
    return this.#compact;
  }

  /** Whether the user may choose another puzzle. */
  get hasForm() {
    return !this.#readonly && !this.#compact;
  }

  /** Whether the host has set a game to play, with no hints or with no form. */
  get isExercise() {
    return (this.#nohints || this.#readonly) && this.#modes.includes("play");
  }

  /** Whether hints are held back on the puzzle on show. */
  get withoutHints() {
    return this.#nohints && !this.#onExample;
  }

  /** Without hints, the other tabs wait for the end of the game, since each gives the answer away. */
  get locked() {
    return this.#isLockedOn(this.#current);
  }

  /** Whether the score must not be shown. */
  get secret() {
    return this.locked || Boolean(this.shown?.secret);
  }

  /** @returns {States | null} Null while a field is bad. */
  get states() {
    return this.draft.puzzle && this.#current.states;
  }

  /** @returns {ModeState | null} The state of the tab on show. */
  get shown() {
    return this.states?.[this.mode] ?? null;
  }

  /** The step and the game, which a bad field hides but does not lose. */
  get progress() {
    const { states } = this.#current;
    return { step: states?.watch.step ?? 0, ...(states?.play.game ?? NO_GAME) };
  }

  /** @returns {BagChange | null} */
  get state() {
    const puzzle = this.shown?.puzzle;
    return puzzle
      ? { tokens: puzzle.tokens, power: puzzle.power, mode: this.mode, ...this.progress, code: this.code }
      : null;
  }

  get faults() {
    return Object.values({ ...this.#faults, ...this.#current.faults }).filter((fault) => fault !== null);
  }

  /** @returns {BagError[]} Those on show, in their order. */
  get errors() {
    const { tokens, powerError } = this.draft;
    return [tokens.error, powerError, ...this.faults.map(({ error }) => error)].filter(
      (error) => error !== null,
    );
  }

  /** @returns {Snapshot} */
  get snapshot() {
    const { chosenCode: code, readonly, nohints, compact } = this;
    const settings = { mode: this.#chosen, modes: this.#modes.join(" "), code, readonly, nohints, compact };
    return { version: 2, settings, draft: this.draft.saved, work: this.#current.saved };
  }

  /** @param {Snapshot} snapshot */
  resume({ settings, draft, work }) {
    for (const [name, given] of Object.entries(settings)) this.set(name, given);
    this.draft.resume(draft);
    this.#work = new Work(work);
    this.#entered = null;
    this.#followDraft();
    this.endBatch();
  }

  /**
   * Takes one of the host's settings.
   * @param {string} name
   * @param {unknown} given
   */
  set(name, given) {
    if (name === "tokens") this.draft.setTokens(given);
    else if (name === "power") this.draft.setPower(given);
    else if (name === "readonly") this.#readonly = readFlag(given);
    else if (name === "nohints") this.#nohints = readFlag(given);
    else if (name === "compact") this.#compact = readFlag(given);
    else if (name === "modes") [this.#modes, this.#faults.modes] = readNames(name, given, NAMES);
    else if (name === "mode") [this.#chosen, this.#faults.mode] = readName(name, given, NAMES);
    else if (name === "code") [this.#code, this.#faults.code] = readName(name, given, CODES);
    else this.#held[name] = given;
    this.#inBatch = true;
    this.#preview = null;
  }

  /** The host's settings so far belong together, and later ones do not. Only now do they change the work. */
  endBatch() {
    this.#applyTo(this.#work);
    this.#inBatch = false;
    this.#entered = this.mode;
    if (this.draft.puzzle) this.#held = {};
  }

  /** @param {Listener} listener Hears of every action of the user's. */
  listen(listener) {
    this.#listeners.push(listener);
  }

  /**
   * Runs an action of the user's, and tells the listeners what a host could see of it.
   * @param {() => void} action Calls a method of the state that it changes.
   */
  act(action) {
    this.endBatch();
    const [before, shown] = [this.state, this.shown];
    const result = shown?.result;
    // The verdict stays in view when the other tabs open.
    if (this.locked) this.#chosen = "play";
    action();
    this.endBatch();
    const after = this.state;
    const changed = after && namesOf(after).some((key) => after[key] !== before?.[key]);
    if (changed) [this.#faults, this.#work.faults] = [{}, {}];
    const counts = shown === this.shown && !(this.isExercise && this.#onExample);
    const finish = (counts && shown?.result !== result && shown?.result) || null;
    for (const listener of this.#listeners) listener({ change: changed ? after : null, finish });
  }

  /**
   * An action on the fields.
   * @param {(draft: Draft) => void} change
   * @param {(states: States) => void} [then] Goes on with the puzzle that the fields then hold, if it is good.
   */
  edit(change, then) {
    this.act(() => {
      change(this.draft);
      this.#followDraft();
      if (this.states) then?.(this.states);
    });
  }

  /** @param {Mode} mode */
  show(mode) {
    this.act(() => this.set("mode", mode));
  }

  /** The work to read. Inside a batch it is a copy, so that reading changes nothing. */
  get #current() {
    return this.#inBatch ? (this.#preview ??= this.#applyTo(this.#work.copy())) : this.#work;
  }

  /** Whether a tab has put its own puzzle in place of the host's. If the host gave none, the challenges are no examples. */
  get #onExample() {
    const { origin, puzzle, given } = this.draft;
    return (
      origin === "lesson" && puzzle !== null && (given ? !samePuzzle(puzzle, given) : levelOf(puzzle) < 0)
    );
  }

  /** @param {Work} work */
  #isLockedOn({ states }) {
    const isOver = this.draft.puzzle && states?.play.finished;
    return this.withoutHints && this.#modes.includes("play") && !isOver;
  }

  /**
   * @param {Work} work
   * @returns {Mode}
   */
  #modeOn(work) {
    if (this.#isLockedOn(work)) return "play";
    return this.#chosen && this.#modes.includes(this.#chosen) ? this.#chosen : this.#modes[0];
  }

  /** @param {Work} work Is brought into line with the host's settings. */
  #applyTo(work) {
    const { puzzle } = this.draft;
    if (puzzle) work.begin(puzzle);
    if (this.#entered && this.#entered !== this.#modeOn(work)) work.leave(this.#entered);
    if (puzzle) work.take(this.#held);
    return work;
  }

  #followDraft() {
    const { puzzle } = this.draft;
    this.#held = {};
    if (puzzle) this.#work.open(puzzle);
  }
}
