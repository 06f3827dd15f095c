// The steps that Undo and Redo move through. They are not stored.

/** @typedef {"back" | "forward"} Way */
/** @typedef {object} Run Stands for one run of typing. Only its identity counts. */

const MOST_STEPS = 100;

/** @template State */
export class Undo {
  /** @type {Record<Way, State[]>} In both lists, the nearest is the last. */
  #states = { back: [], forward: [] };

  /** @type {Run | undefined} The run of typing that made the last step, while it can go on. */
  #run;

  /** @param {Way} way */
  has(way) {
    return this.#states[way].length > 0;
  }

  /**
   * @param {State} before
   * @param {Run} [run] All the keys of one run are one step.
   */
  step(before, run) {
    if (run && run === this.#run) return;
    this.#states = { back: [...this.#states.back, before].slice(-MOST_STEPS), forward: [] };
    this.#run = run;
  }

  /**
   * @param {Way} way
   * @param {State} current
   * @returns {State} The one that it arrives at.
   */
  travel(way, current) {
    const next = this.#states[way].pop();
    if (!next) return current;
    this.#states[way === "back" ? "forward" : "back"].push(current);
    this.#run = undefined;
    return next;
  }
}
