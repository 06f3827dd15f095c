// What the user has done. Work belongs to its puzzle, and is there again whenever that puzzle comes back.
// That of other puzzles waits on the shelf. What is about no one puzzle is carried from each to the next.

import * as v from "valibot";
import { namesOf } from "../puzzle/lists.js";
import { MODES, partsOf } from "../modes/index.js";
import { PLAIN_PUZZLE, samePuzzle } from "../puzzle/plain.js";
import { LEVELS, levelOf } from "../puzzle/presets.js";
import { Puzzle } from "../puzzle/puzzle.js";
import { newest } from "./limit.js";

/** @import { Mode, States } from "../modes/index.js" */
/** @import { ModeState } from "../modes/mode.js" */
/** @import { PlainPuzzle } from "../puzzle/plain.js" */
/** @import { Fault } from "../puzzle/settings.js" */

/**
 * @template T
 * @param {(mode: Mode) => T} value
 */
const byMode = (value) =>
  /** @type {Record<Mode, T>} */ (Object.fromEntries(namesOf(MODES).map((mode) => [mode, value(mode)])));

/** @param {"saved" | "carried"} kind A mode's part that cannot be read costs only itself. */
const schemas = (kind) =>
  v.object(byMode((mode) => v.fallback(v.optional(partsOf(mode)[kind] ?? v.never()), undefined)));

/** The names of the challenges that were won. */
export const WINS = v.array(v.picklist(LEVELS));

/** The most letters that a token takes when it is saved. */
const TOKEN_LETTERS = 11;

export const SAVED_WORK = v.object({
  carried: v.object({
    ...schemas("carried").entries,
    play: v.fallback(v.optional(v.object({ won: WINS })), undefined),
  }),
  shelf: v.array(v.object({ puzzle: PLAIN_PUZZLE, saved: schemas("saved") })),
});

/** @typedef {v.InferOutput<typeof SAVED_WORK>} SavedWork */

export class Work {
  /** @type {Record<Mode, ModeState> | null} Those of the last good puzzle. They outlast a typing error. */
  #states = null;

  /** All the rest. */
  #stored;

  /** @type {Mode | null} The one that was last on show with this puzzle. */
  #mode = null;

  /** @type {Record<string, Fault | null>} Those of the host's settings for this puzzle. */
  faults = {};

  /** @param {SavedWork} [saved] */
  constructor(saved = { carried: {}, shelf: [] }) {
    this.#stored = saved;
    /** A change makes a new list. */
    this.wins = saved.carried.play?.won ?? [];
  }

  get states() {
    return /** @type {States | null} */ (this.#states);
  }

  get #puzzle() {
    return this.#states?.watch.puzzle;
  }

  /** @returns {SavedWork} */
  get saved() {
    const [states, { carried, shelf }, play] = [this.#states, this.#stored, { won: this.wins }];
    if (!states) return { carried: { ...carried, play }, shelf };
    const { tokens, power } = states.watch.puzzle;
    const saved = byMode((mode) => states[mode].saved);
    const current = Object.values(saved).some(Boolean) ? [{ puzzle: { tokens, power }, saved }] : [];
    return { carried: { ...byMode((mode) => states[mode].carried), play }, shelf: [...shelf, ...current] };
  }

  copy() {
    const copy = new Work(this.saved);
    if (this.#puzzle) copy.#enter(this.#puzzle);
    copy.#mode = this.#mode;
    copy.faults = { ...this.faults };
    return copy;
  }

  /** @param {PlainPuzzle} puzzle The user has come to it. */
  open(puzzle) {
    if (!this.#isOn(puzzle)) this.#enter(new Puzzle(puzzle));
  }

  /** @param {PlainPuzzle} puzzle The host has set it. If it is a new one, it starts with no work. */
  begin(puzzle) {
    if (this.#isOn(puzzle)) return;
    [this.#stored, this.#states] = [{ ...this.saved, shelf: [] }, null];
    this.open(puzzle);
  }

  /** @param {Record<string, unknown>} settings The host's, for this puzzle. */
  take(settings) {
    for (const state of Object.values(this.#states ?? {})) Object.assign(this.faults, state.take?.(settings));
  }

  /** @param {Mode} mode */
  openMode(mode) {
    const left = this.#mode && this.#mode !== mode ? this.#states?.[this.#mode] : null;
    left?.pause?.();
    left?.leave?.();
    this.#mode = mode;
  }

  /** The puzzle on show was won. Only a challenge is remembered. */
  win() {
    const name = this.#puzzle && LEVELS[levelOf(this.#puzzle)];
    if (name) this.wins = LEVELS.filter((other) => other === name || this.wins.includes(other));
  }

  /** @param {PlainPuzzle} puzzle */
  #isOn(puzzle) {
    return this.#puzzle !== undefined && samePuzzle(puzzle, this.#puzzle);
  }

  /** @param {Puzzle} puzzle */
  #enter(puzzle) {
    const { carried, shelf } = this.saved;
    const found = shelf.find((other) => samePuzzle(other.puzzle, puzzle));
    const others = shelf.filter((other) => other !== found);
    this.#stored = { carried, shelf: newest(others, (other) => TOKEN_LETTERS * other.puzzle.tokens.length) };
    this.#states = byMode((mode) => partsOf(mode).begin(puzzle, carried[mode], found?.saved[mode]));
    this.#mode = null;
    this.faults = {};
  }
}
