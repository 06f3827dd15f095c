// The player's hand over the board: the token picked, and the part of the board in view.

/** The most tokens that the board draws at once. */
export const BOARD_SIZE = 24;

/** A larger bag shows its coins this many at a time. */
export const PAGE_SIZE = 12;

export class Hand {
  #rank = 0;
  #picked = false;

  /** The place in sorted order that keyboard focus returns to. The page in view is the one that holds it. */
  get rank() {
    return this.#rank;
  }

  /** Whether the token there is picked, ready to be played. */
  get picked() {
    return this.#picked;
  }

  get page() {
    return Math.floor(this.#rank / PAGE_SIZE);
  }

  /** @param {number} rank */
  pick(rank) {
    this.#rank = rank;
    this.#picked = true;
  }

  release() {
    this.#picked = false;
  }

  /** @param {number} page */
  turnTo(page) {
    this.#rank = page * PAGE_SIZE;
    this.release();
  }
}
