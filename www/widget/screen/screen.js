// Draws a session into an element's shadow root, once for each batch of changes.

import { render } from "lit-html";
import { messagesFor } from "../locales/index.js";
import { bringIntoView } from "../parts/controls/in-view.js";
import { markDarkness } from "./styles/darkness.js";
import { adoptStyles } from "./styles/sheet.js";
import { layout } from "./layout.js";
import { nearestLanguage, watchLanguage } from "./inherited-language.js";

/** @import { RootPart } from "lit-html" */
/** @import { Messages } from "../locales/index.js" */
/** @import { Session } from "../session/session.js" */

/**
 * What every view is drawn from.
 * @typedef {object} View
 * @property {Session} session
 * @property {Messages} t
 * @property {(selector: string, options?: FocusOptions) => Promise<HTMLElement | null>} focus Moves the focus, once an action is drawn.
 * @property {(...selectors: string[]) => Promise<void>} bringIntoView Scrolls to these, once an action is drawn. The top is first.
 */

export class Screen {
  #root;
  #session;
  #drawn;
  #queued = false;
  #printing = false;

  /** @type {RootPart | undefined} */
  #part;

  /** @type {AbortController | undefined} Ends everything that reaches outside the element. */
  #connection;

  /**
   * @param {HTMLElement} element
   * @param {Session} session
   * @param {() => void} drawn Called after each drawing.
   */
  constructor(element, session, drawn) {
    this.#root = element.attachShadow({ mode: "open" });
    this.#session = session;
    this.#drawn = drawn;
  }

  connect() {
    const { signal } = (this.#connection = new AbortController());
    const view = this.#root.ownerDocument.defaultView;
    if (!view) return;
    adoptStyles(this.#root, view);
    watchLanguage(this.#root.host, () => this.redraw(), signal);
    const print = (/** @type {boolean} */ on) => {
      this.#printing = on;
      this.#draw();
    };
    view.addEventListener("beforeprint", () => print(true), { signal });
    view.addEventListener("afterprint", () => print(false), { signal });
    view.matchMedia?.("print").addEventListener("change", ({ matches }) => print(matches), { signal });
    this.#part?.setConnected(true);
    this.redraw();
  }

  disconnect() {
    this.#connection?.abort();
    this.#part?.setConnected(false);
  }

  redraw() {
    if (this.#queued) return;
    this.#queued = true;
    queueMicrotask(() => {
      this.#queued = false;
      this.#draw();
    });
  }

  /** @param {FocusOptions} [options] */
  focus(options) {
    this.#draw();
    this.#find(".widget")?.focus(options);
  }

  /**
   * @param {string} selector
   * @returns {HTMLElement | null}
   */
  #find(selector) {
    return this.#root.querySelector(selector);
  }

  /** @type {View["focus"]} */
  #focusLater = async (selector, options) => {
    await null;
    const node = this.#find(selector);
    node?.focus(options);
    return node;
  };

  /** @type {View["bringIntoView"]} */
  #bringIntoViewLater = async (...selectors) => {
    await null;
    bringIntoView(...selectors.map((selector) => this.#find(selector)));
  };

  #watchDarkness() {
    const probe = /** @type {HTMLElement} */ (this.#find(".stretch"));
    markDarkness(probe);
    for (const type of ["animationstart", "transitionend"])
      probe.addEventListener(type, () => markDarkness(probe));
  }

  #draw() {
    if (!this.#root.isConnected) return;
    const session = this.#session;
    session.endBatch();
    const hadFocus = this.#root.activeElement;
    const t = messagesFor(nearestLanguage(this.#root.host));
    const view = { session, t, focus: this.#focusLater, bringIntoView: this.#bringIntoViewLater };
    const isFirst = !this.#part;
    this.#part = render(layout(view, this.#root, this.#printing), this.#root);
    if (isFirst) this.#watchDarkness();
    // When the focused control is gone, the keyboard stays in the widget.
    if (hadFocus && !this.#root.activeElement)
      (this.#find(".panel") ?? this.#find(".widget"))?.focus({ preventScroll: true });
    this.#drawn();
  }
}
