// The steps that Undo and Redo move through. They are not stored.

/** @typedef {"back" | "forward"} Way */

const MOST_STEPS = 100;

/** @template State */
export class Undo {
  /** @type {Record<Way, State[]>} In both lists, the nearest is the last. */
  #states = { back: [], forward: [] };

  /** @type {string | null} The field, while a run of typing goes on in it. */
  #typedIn = null;

  /** @param {Way} way */
  has(way) {
    return this.#states[way].length > 0;
  }

  /** @param {State} before */
  step(before) {
    this.#states = { back: [...this.#states.back, before].slice(-MOST_STEPS), forward: [] };
    this.#typedIn = null;
  }

  /**
   * A run of typing in one field is one step. A key that erases a selection begins another, so that it can be had back.
   * @param {State} before
   * @param {string} field
   * @param {string} old Its text.
   * @param {string} text
   */
  type(before, field, old, text) {
    if (field !== this.#typedIn || text.length < old.length - 1) this.step(before);
    this.#typedIn = field;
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
    this.#typedIn = null;
    return next;
  }
}
