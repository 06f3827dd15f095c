import * as v from "valibot";
import { bagOfTokensScore } from "../../../api/index.js";
import { CHANGES } from "../../parts/listings/changes.js";
import { namesOf } from "../../puzzle/lists.js";
import { WHOLE, samePuzzle } from "../../puzzle/presets.js";
import { SPEEDS } from "../../parts/stepping/stepper.js";
import { Evidence, SAVED_EVIDENCE } from "./evidence.js";
import { readingOf } from "./reading.js";
import { Replay } from "./replay.js";
import { firstToShow } from "./trials.js";

/** @import { MistakeName } from "../../parts/listings/changes.js" */
/** @import { Preset } from "../../puzzle/presets.js" */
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

  /**
   * The smallest of the learner's failing puzzles on which a suspect fails too.
   * @param {MistakeName} name
   * @returns {Preset | undefined}
   */
  failingPuzzleFor(name) {
    const failing = this.evidence.observations
      .filter(({ tokens, power, output }) => output !== bagOfTokensScore(tokens, power))
      .sort((one, other) => one.tokens.length - other.tokens.length);
    return firstToShow(name, failing);
  }

  /** @param {string} text Pasted as the puzzle. A judge's panel also says what the learner's code did on it. */
  readReport(text) {
    const reading = readingOf(text);
    const isPanel = reading.kind === "result" && reading.sure && samePuzzle(reading.puzzle, this.puzzle);
    if (!isPanel && reading.kind !== "run") return;
    this.evidence.write(text);
    this.endReplay();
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
