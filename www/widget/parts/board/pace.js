import { Directive, directive } from "lit-html/directive.js";

/** Steps that come sooner than this after the last are not acted out, in milliseconds. */
const LEAST_PAUSE = 400;

class Pace extends Directive {
  /** @type {{ puzzle?: unknown, made: number, time: number, isMove: boolean }} */
  #last = { made: 0, time: 0, isMove: false };

  /**
   * @param {unknown} puzzle
   * @param {number} made
   */
  render(puzzle, made) {
    const [last, time] = [this.#last, performance.now()];
    if (puzzle !== last.puzzle || made !== last.made) {
      const isMove = puzzle === last.puzzle && made === last.made + 1 && time - last.time > LEAST_PAUSE;
      this.#last = { puzzle, made, time, isMove };
    }
    return this.#last.isMove ? "moving" : "";
  }
}

/** The class that acts a move out. A step back, a jump and fast play get none, and are drawn at once. */
export const pace = directive(Pace);
