// Everything that one element shows: text → draft → puzzle → the modes' states. It has no DOM.

import * as v from "valibot";
import { Draft, SAVED_DRAFT } from "./draft/draft.js";
import { LISTINGS } from "../parts/listings/index.js";
import { namesOf } from "../puzzle/lists.js";
import { MODES } from "../modes/index.js";
import { NO_GAME } from "../modes/play/state.js";
import { readFlag, readName, readNames } from "../puzzle/settings.js";
import { Undo } from "../puzzle/undo.js";
import { rulesFor } from "./exercise.js";
import { SAVED_WORK, Work } from "./work.js";

/** @import { BagError } from "../../api/index.js" */
/** @import { BagChange, BagFinish } from "../events.js" */
/** @import { SavedEvidence } from "../modes/check/evidence.js" */
/** @import { Code } from "../parts/listings/index.js" */
/** @import { Mode, States } from "../modes/index.js" */
/** @import { ModeState } from "../modes/mode.js" */
/** @import { Fault } from "../puzzle/settings.js" */

/** @typedef {(news: { change: BagChange | null, finish: BagFinish | null }) => void} Listener */

const NAMES = namesOf(MODES);
const CODES = namesOf(LISTINGS);

/** All of a session, as plain data. Browsers have stored it, so a change of its form needs a new version. */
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

  /** @type {Undo<SavedEvidence>} Check's. It is here because it outlasts the puzzle, and is not stored. */
  checkUndo = new Undo();

  #work = new Work();

  /** @type {Mode | null} Null is the first of `modes`. */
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

  /** What an exercise allows, and what follows from the game's end. */
  get rules() {
    return this.#rulesOn(this.#current);
  }

  /** Whether the score must not be shown. */
  get secret() {
    return this.rules.locked || Boolean(this.shown?.secret);
  }

  /**
   * These can be changed, so they are never a copy: asking for them ends the batch.
   * @returns {States | null} Null while a field is bad.
   */
  get states() {
    if (this.#inBatch) this.endBatch();
    return this.draft.puzzle && this.#work.states;
  }

  /** @returns {ModeState | null} The state of the mode on show. */
  get shown() {
    return this.states?.[this.mode] ?? null;
  }

  /** The challenges that were won. A change makes a new list. */
  get wins() {
    return this.#work.wins;
  }

  set wins(wins) {
    this.endBatch();
    this.#work.wins = wins;
  }

  /** The step and the game, which a bad field hides but does not lose. */
  get progress() {
    const { states } = this.#current;
    return { step: states?.watch.step ?? 0, ...(states?.play.game ?? NO_GAME) };
  }

  /** @returns {BagChange | null} What a host sees of it. */
  get summary() {
    const puzzle = this.draft.puzzle && this.#current.states?.watch.puzzle;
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
    this.#followDraft();
    this.endBatch();
  }

  /** Forgets the settings, the puzzles and their work. What is about the learner stays: their code and their wins. */
  startOver() {
    const { mistakes, play } = this.snapshot.work.carried;
    this.resume({ ...new Session().snapshot, work: { carried: { mistakes, play }, shelf: [] } });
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
    const [before, shown] = [this.summary, this.shown];
    const result = shown?.result;
    // The verdict stays in view when the other modes open.
    if (this.rules.locked) this.#chosen = "play";
    action();
    this.endBatch();
    const after = this.summary;
    const changed = after && namesOf(after).some((key) => after[key] !== before?.[key]);
    if (changed) [this.#faults, this.#work.faults] = [{}, {}];
    const ended = shown === this.shown && shown?.result !== result ? shown?.result : null;
    const { isWin, reportsGame, reportsQuiz } = this.rules;
    if (ended?.kind === "game" && isWin) this.#work.win();
    const finish = ended && (ended.kind === "game" ? reportsGame : reportsQuiz) ? ended : null;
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
  openMode(mode) {
    this.act(() => this.set("mode", mode));
  }

  /** The work to read. Inside a batch it is a copy, so that reading changes nothing. */
  get #current() {
    return this.#inBatch ? (this.#preview ??= this.#applyTo(this.#work.copy())) : this.#work;
  }

  /** @param {Work} work */
  #rulesOn({ states }) {
    const { nohints, readonly, modes } = this;
    const { puzzle, given, origin, edited } = this.draft;
    const ending = (puzzle && states?.play.ending) ?? null;
    return rulesFor({ nohints, readonly, modes, puzzle, given, origin, edited, ending });
  }

  /**
   * @param {Work} work
   * @returns {Mode}
   */
  #modeOn(work) {
    if (this.#rulesOn(work).locked) return "play";
    return this.#chosen && this.#modes.includes(this.#chosen) ? this.#chosen : this.#modes[0];
  }

  /** @param {Work} work Is brought into line with the host's settings. */
  #applyTo(work) {
    const { puzzle } = this.draft;
    if (puzzle) work.begin(puzzle);
    work.openMode(this.#modeOn(work));
    if (puzzle) work.take(this.#held);
    return work;
  }

  #followDraft() {
    const { puzzle } = this.draft;
    this.#held = {};
    if (puzzle) this.#work.open(puzzle);
  }
}
