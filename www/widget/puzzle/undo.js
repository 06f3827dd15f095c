// The steps that Undo and Redo move through. They are not stored.

/** @typedef {"back" | "forward"} Way */

const MOST_STEPS = 100;

/**
 * @param {string} old
 * @param {string} text
 * @returns {{ erased: number, after: number }} How many letters an edit took out, and how many follow it.
 */
function editBetween(old, text) {
  const most = Math.min(old.length, text.length);
  let [before, after] = [0, 0];
  while (before < most && old[before] === text[before]) before++;
  while (before + after < most && old.at(-1 - after) === text.at(-1 - after)) after++;
  return { erased: old.length - before - after, after };
}

/** @template State */
export class Undo {
  /** @type {Record<Way, State[]>} In both lists, the nearest is the last. */
  #states = { back: [], forward: [] };

  /** @type {{ field: string, erased: number, after: number } | null} The last key, while a run of typing goes on. */
  #typed = null;

  /** @param {Way} way */
  has(way) {
    return this.#states[way].length > 0;
  }

  /** @param {State} before */
  step(before) {
    this.#states = { back: [...this.#states.back, before].slice(-MOST_STEPS), forward: [] };
    this.#typed = null;
  }

  /**
   * A run of typing in one place is one step. Starting to erase begins another, so that what was typed can be had back.
   * @param {State} before
   * @param {string} field
   * @param {string} old Its text.
   * @param {string} text
   */
  type(before, field, old, text) {
    const [last, { erased, after }] = [this.#typed, editBetween(old, text)];
    const isSamePlace = last?.field === field && last.after === after;
    if (!isSamePlace || erased > (last.erased ? 1 : 0)) this.step(before);
    this.#typed = { field, erased, after };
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
    this.#typed = null;
    return next;
  }
}
