import * as v from "valibot";
import { WHOLE } from "../../puzzle/plain.js";
import { readCount } from "../../puzzle/settings.js";
import { SPEEDS, Stepper } from "../../parts/stepping/stepper.js";
import { Quiz, VERDICT } from "./quiz.js";

/** @import { Puzzle } from "../../puzzle/puzzle.js" */

export const SAVED = v.object({ step: WHOLE, quiz: v.nullable(v.array(VERDICT)) });

/** A quiz goes on with any other puzzle, so that its answer is not given away. */
export const CARRIED = v.object({ speed: v.picklist(SPEEDS), inQuiz: v.boolean() });

export class WatchState {
  /** @type {Quiz | null} */
  #quiz;

  /**
   * @param {Puzzle} puzzle
   * @param {v.InferOutput<typeof CARRIED>} [carried]
   * @param {v.InferOutput<typeof SAVED>} [saved]
   */
  constructor(puzzle, carried, saved) {
    /** @readonly */
    this.puzzle = puzzle;
    /** @readonly */
    this.stepper = new Stepper(puzzle.solution.steps.length, carried?.speed, saved?.step);
    const verdicts = saved?.quiz ?? [];
    this.#quiz = carried?.inQuiz || verdicts.length > 0 ? new Quiz(puzzle, verdicts) : null;
  }

  get saved() {
    const [{ step }, quiz] = [this.stepper, this.#quiz?.verdicts ?? null];
    return step || quiz?.length ? { step, quiz } : undefined;
  }

  get carried() {
    return { speed: this.stepper.speed, inQuiz: this.#quiz !== null };
  }

  get logPages() {
    return (this.#quiz ?? this.stepper).logPages;
  }

  get step() {
    return (this.#quiz ?? this.stepper).step;
  }

  /** @returns {Quiz | null} */
  get quiz() {
    return this.#quiz;
  }

  get underway() {
    return this.#quiz?.finished === false;
  }

  get secret() {
    return this.underway;
  }

  get result() {
    return this.#quiz?.result ?? null;
  }

  startQuiz() {
    this.stepper.pause();
    this.#quiz = new Quiz(this.puzzle);
  }

  pause() {
    this.stepper.pause();
  }

  /** Watch goes on from the step on show. */
  endQuiz() {
    this.stepper.goTo(this.step);
    this.#quiz = null;
  }

  /**
   * @param {Record<string, unknown>} settings
   * @returns {Record<string, import("../../puzzle/settings.js").Fault | null>}
   */
  take(settings) {
    if (!("step" in settings)) return {};
    const [step, fault] = readCount("step", settings.step, this.stepper.last);
    // A host that hands back the step from `bag-change` does not end the quiz.
    if (step !== this.step) {
      this.#quiz = null;
      this.stepper.seek(step);
    }
    return { step: fault };
  }
}
