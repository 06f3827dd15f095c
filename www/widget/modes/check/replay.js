import { Trace } from "../../puzzle/trace.js";
import { Stepper } from "../../parts/stepping/stepper.js";
import { wasm } from "../../puzzle/wasm.js";

/** @import { MistakeName } from "../../parts/listings/changes.js" */
/** @import { Puzzle } from "../../puzzle/puzzle.js" */

/** One program's run on the puzzle. After its moves comes one more step, which shows how it ends. */
export class Replay {
  /**
   * @param {Puzzle} puzzle
   * @param {MistakeName | "right"} name
   * @param {number} [speed]
   * @param {number} [step]
   */
  constructor(puzzle, name, speed, step) {
    const run = wasm().replay(name, puzzle.tokens, puzzle.power);
    const { steps, score } = puzzle.solution;
    this.puzzle = puzzle;
    /** @type {MistakeName | "right"} */
    this.name = name;
    this.outcome = run.outcome;
    this.fails = run.outcome !== score;
    this.trace = new Trace(puzzle, run);
    /** @type {Stepper} */
    this.stepper = new Stepper(run.steps.length + 1, speed, step);
    // Equal tokens are the same choice. Another price shows in the power.
    const first = run.steps.findIndex(
      ({ value, face, power }, at) =>
        value !== steps[at]?.value || face !== steps[at].face || power !== steps[at].power,
    );
    const endsAlike = run.steps.length === steps.length && !this.fails;
    /** The first step at which it differs from the right run, or null. */
    this.differsAt = first < 0 ? (endsAlike ? null : this.stepper.last) : first + 1;
  }

  /** How many moves are on the board. */
  get made() {
    return Math.min(this.stepper.step, this.trace.steps.length);
  }
}
