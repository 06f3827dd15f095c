import * as v from "valibot";
import { CHANGES } from "../../parts/listings/changes.js";
import { namesOf } from "../../puzzle/lists.js";
import { WHOLE } from "../../puzzle/plain.js";
import { SPEEDS } from "../../parts/stepping/stepper.js";
import { Evidence, SAVED_EVIDENCE } from "./evidence.js";
import { Replay } from "./replay.js";

/** @import { Puzzle } from "../../puzzle/puzzle.js" */

const PROGRAM = v.picklist([...namesOf(CHANGES), /** @type {const} */ ("right")]);

export const SAVED = v.object({ name: PROGRAM, step: WHOLE });

/** All of this is about the learner's code, so it outlasts the puzzle. */
export const CARRIED = v.object({
  evidence: SAVED_EVIDENCE,
  replay: v.nullable(v.object({ name: PROGRAM, speed: v.picklist(SPEEDS) })),
  open: v.object({ outputs: v.boolean(), catalogue: v.boolean() }),
});

export class CheckState {
  /** @type {Replay | null} */
  #replay;

  #open;

  /** @type {{ tokens?: string, power?: string }} What was typed above the list of mistakes, in this puzzle's place. */
  #tried = {};

  /**
   * @param {Puzzle} puzzle
   * @param {v.InferOutput<typeof CARRIED>} [carried]
   * @param {v.InferOutput<typeof SAVED>} [saved]
   */
  constructor(puzzle, carried, saved) {
    /** @readonly */
    this.puzzle = puzzle;
    /** @readonly */
    this.evidence = new Evidence(carried?.evidence);
    this.#open = carried?.open ?? { outputs: false, catalogue: false };
    const { name, speed } = carried?.replay ?? {};
    this.#replay = name ? new Replay(puzzle, name, speed, saved?.name === name ? saved.step : 0) : null;
  }

  get saved() {
    const replay = this.#replay;
    return replay?.stepper.step ? { name: replay.name, step: replay.stepper.step } : undefined;
  }

  get carried() {
    const replay = this.#replay && { name: this.#replay.name, speed: this.#replay.stepper.speed };
    return { evidence: this.evidence.saved, replay, open: this.#open };
  }

  /** @returns {Replay | null} */
  get replay() {
    return this.#replay;
  }

  get open() {
    return this.#open;
  }

  get tried() {
    return this.#tried;
  }

  /**
   * @param {"outputs" | "catalogue"} part
   * @param {boolean} isOpen
   */
  setOpen(part, isOpen) {
    this.#open = { ...this.#open, [part]: isOpen };
  }

  /**
   * @param {"tokens" | "power"} field
   * @param {string} text
   */
  tryText(field, text) {
    this.#tried = { ...this.#tried, [field]: text };
  }

  endTry() {
    this.#tried = {};
  }

  /** @param {Replay["name"]} name */
  watch(name) {
    this.#replay = new Replay(this.puzzle, name, this.#replay?.stepper.speed);
  }

  endReplay() {
    this.#replay = null;
  }

  pause() {
    this.#replay?.stepper.pause();
  }
}
