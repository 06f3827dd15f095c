/** @import { Step } from "../../api/index.js" */
/** @import { PlainPuzzle } from "./plain.js" */

/** A sequence of moves, indexed so that drawing any step takes the same small time. */
export class Trace {
  #tokens;
  #lefts;

  /**
   * @param {PlainPuzzle} puzzle
   * @param {object} run
   * @param {Step[]} run.steps
   * @param {number[]} run.order The tokens' indices, as they lie on the board.
   * @param {number[]} [run.lefts] `left` after each step, if that is not the number of face-up moves.
   */
  constructor({ tokens, power }, { steps, order, lefts }) {
    this.#tokens = tokens;
    this.#lefts = lefts;
    this.steps = steps;
    this.order = order;
    this.startPower = power;
    this.mostPower = steps.reduce((most, step) => Math.max(most, step.power), power);
    /** For each token, the first step that plays it, from 1. */
    this.playedAt = new Uint32Array(tokens.length);
    /** For each count of steps, the best score so far. */
    this.best = new Uint32Array(steps.length + 1);
    steps.forEach(({ index, score }, at) => {
      this.playedAt[index] ||= at + 1;
      this.best[at + 1] = Math.max(this.best[at], score);
    });
  }

  /** @param {number} rank A place on the board. */
  valueAt(rank) {
    return this.#tokens[this.order[rank]];
  }

  /** @param {number} made */
  after(made) {
    const { power, score } = this.steps[made - 1] ?? { power: this.startPower, score: 0 };
    // ups + downs = made, and ups − downs = score.
    return { power, score, best: this.best[made], ups: (made + score) / 2, downs: (made - score) / 2 };
  }

  /**
   * The loop's pointers after `made` steps, as places on the board. Each step moves one of them.
   * @param {number} made
   */
  pointers(made) {
    const left = this.#lefts?.[made - 1] ?? this.after(made).ups;
    return { left, right: this.order.length - 1 - (made - left) };
  }

  /**
   * The step that plays the token at a place, if it is among the first `made`.
   * @param {number} rank
   * @param {number} made
   * @returns {Step | undefined}
   */
  stepAt(rank, made) {
    const at = this.playedAt[this.order[rank]];
    return at <= made ? this.steps[at - 1] : undefined;
  }
}
