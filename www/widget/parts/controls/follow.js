import { noChange } from "lit-html";
import { AsyncDirective, directive } from "lit-html/async-directive.js";

/** @import { ElementPart } from "lit-html" */

class Follow extends AsyncDirective {
  /** @type {HTMLElement | undefined} */
  #box;

  /** @type {unknown} */
  #place;

  /** A box that is hidden or moved forgets how far it was scrolled, and changes size when it is back. jsdom has no observer. */
  #observer = globalThis.ResizeObserver ? new ResizeObserver(() => this.#scroll()) : null;

  /** @type {(place: unknown) => unknown} The box scrolls when `place` changes. */
  render = () => noChange;

  /**
   * @param {ElementPart} part
   * @param {Parameters<Follow["render"]>} values
   */
  update({ element }, [place]) {
    if (!this.#box) {
      this.#box = /** @type {HTMLElement} */ (element);
      this.reconnected();
    }
    if (place !== this.#place) queueMicrotask(() => this.#scroll());
    this.#place = place;
  }

  disconnected() {
    this.#observer?.disconnect();
  }

  reconnected() {
    if (this.#box) this.#observer?.observe(this.#box);
  }

  #scroll() {
    if (this.#box) toCurrentRows(this.#box);
  }
}

/**
 * Shows the marked rows, and the current one above all.
 * @param {HTMLElement} box It moves alone: `scrollIntoView` would move the host page too.
 */
function toCurrentRows(box) {
  const rows = /** @type {HTMLElement[]} */ ([
    ...box.querySelectorAll('[aria-current="step"], [part="code-line"]'),
  ]);
  const [current, last] = [rows.find((row) => row.hasAttribute("aria-current")), rows.at(-1)];
  const top = current ? current.offsetTop - (box.querySelector("thead")?.offsetHeight ?? 0) : 0;
  const lowest = last ? last.offsetTop + 2 * last.offsetHeight - box.clientHeight : 0;
  box.scrollTop = Math.min(top, Math.max(box.scrollTop, lowest));
}

/** On a box that scrolls: keeps what is current in view. */
export const follow = directive(Follow);
