import { nothing } from "lit-html";
import { AsyncDirective, directive } from "lit-html/async-directive.js";

class Timer extends AsyncDirective {
  /** @type {unknown} */
  #key;

  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #id;

  #wait = 0;
  #run = () => {};

  /**
   * @param {unknown} key The wait starts again when this changes.
   * @param {number} wait In milliseconds.
   * @param {() => void} run
   */
  render(key, wait, run) {
    const isNew = key !== this.#key || wait !== this.#wait;
    [this.#key, this.#wait, this.#run] = [key, wait, run];
    if (isNew && this.isConnected) this.reconnected();
    return nothing;
  }

  disconnected() {
    clearTimeout(this.#id);
  }

  reconnected() {
    clearTimeout(this.#id);
    this.#id = setTimeout(() => this.#run(), this.#wait);
  }
}

/** Runs a function after a wait, unless it is no longer drawn by then. So no state holds a timer. */
export const timer = directive(Timer);
