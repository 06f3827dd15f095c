// Which rows of a log are drawn.

/** Up to LeetCode's size the whole log is in the page, to search and print. */
const WHOLE = 1000;
const PAGE = 100;

/** The most rows that are on show at once. In one column, a log of this length does not scroll. */
export const SHORT_LOG = 30;

export class LogPages {
  /** @type {number | null} The page that the user turned to. */
  #turned = null;

  #filled = false;

  /**
   * @param {number} rows
   * @param {number} current
   * @param {boolean} typing Rows out of view then wait for `fill`, so that a keystroke stays quick.
   */
  window(rows, current, typing) {
    const size = rows > WHOLE ? PAGE : WHOLE;
    const pages = Math.ceil(rows / size);
    const page = this.#turned ?? Math.floor(Math.max(current - 1, 0) / size);
    const partial = typing && !this.#filled && current === 0 && rows > SHORT_LOG;
    return {
      page,
      pages,
      partial,
      from: page * size,
      to: Math.min(rows, page * size + (partial ? SHORT_LOG : size)),
    };
  }

  /** @param {number} page */
  turnTo(page) {
    this.#turned = page;
  }

  /** Goes back to the page with the current row. */
  follow() {
    this.#turned = null;
  }

  fill() {
    this.#filled = true;
  }
}
