// Attributes and properties in, events out.
//
// It does not extend Lit's element. That would put Lit's members into the public type, and on a server it
// either throws or defines `customElements` and other globals.

import { Screen } from "./screen/screen.js";
import { Session } from "./session/session.js";
import { sessionOf } from "./session-of.js";
import { wasm } from "./puzzle/wasm.js";

/** @import { BagError, Move, Tokens } from "../api/index.js" */
/** @import { BagChange } from "./events.js" */
/** @import { Code } from "./parts/listings/index.js" */
/** @import { Mode } from "./modes/index.js" */

const SETTINGS = [
  "tokens",
  "power",
  "step",
  "mode",
  "modes",
  "moves",
  "readonly",
  "code",
  "nohints",
  "done",
  "helped",
  "compact",
];

// A server has no `HTMLElement`, and must still be able to import this.
const Base = globalThis.HTMLElement ?? /** @type {typeof HTMLElement} */ (/** @type {unknown} */ (Object));

/**
 * `<bag-of-tokens>`: solves a puzzle, plays it, and explains it.
 *
 * Each attribute is also a property. The properties follow the user; the attributes do not.
 *
 * @fires bag-change - The user changed the puzzle, the mode, the step or the game.
 * @fires bag-finish - A game or a quiz ended.
 * @fires bag-error - Input was refused, or the module could not start.
 * @slot actions - Buttons of the host's own, beside the score.
 * @csspart tokens-input - The tokens field.
 * @csspart power-input - The power field.
 * @csspart error - An error.
 * @csspart back - The button to the previous puzzle.
 * @csspart score - The answer.
 * @csspart board - The tokens, the power and the score.
 * @csspart narration - The sentence about the step.
 * @csspart controls - The buttons that step or move.
 * @csspart log - The play log.
 * @csspart log-row - One of its rows.
 * @csspart chart - Score and power by step.
 * @csspart code - The listing.
 * @csspart code-line - Its marked lines.
 * @csspart solution - The box for the learner's code.
 * @csspart report - The box for a failed test or the test program's output.
 * @csspart finding - What follows from it.
 * @csspart suspect - Each suspected mistake, the closest first.
 * @cssprop --bag-surface - The background.
 * @cssprop --bag-text - The text.
 * @cssprop --bag-accent - The controls.
 * @cssprop --bag-up - Face-up tokens.
 * @cssprop --bag-down - Face-down tokens.
 * @cssprop --bag-radius - The corners.
 */
export class BagOfTokensElement extends Base {
  /** @type {readonly string[]} */
  static observedAttributes = SETTINGS;

  #session = new Session();
  #screen = new Screen(this, this.#session, () => this.#reportErrors());

  /** @type {string[]} The messages of the errors on show, each of which was reported once. */
  #reported = [];

  /** @type {Set<string>} Set as properties before the upgrade, so newer than the attributes that it replays. */
  #early = new Set();

  constructor() {
    super();
    sessionOf.set(this, this.#session);
    this.#session.listen(({ change, finish }) => {
      this.#screen.redraw();
      if (change) this.#emit("bag-change", change);
      if (finish) this.#emit("bag-finish", finish);
    });
    for (const name of SETTINGS.filter((name) => Object.hasOwn(this, name))) {
      this.#session.set(name, Reflect.get(this, name));
      Reflect.deleteProperty(this, name);
      if (this.hasAttribute(name)) this.#early.add(name);
    }
  }

  /**
   * The text in the tokens field. Also takes a list of numbers.
   * @returns {string}
   */
  get tokens() {
    return this.#session.draft.tokens.text;
  }

  /** @param {string | Tokens | null} tokens */
  set tokens(tokens) {
    this.#set("tokens", tokens);
  }

  /**
   * The starting power, or null while its field is bad. It wins over a power inside `tokens`.
   * @returns {number | null}
   */
  get power() {
    return this.#session.draft.power.value;
  }

  /** @param {number | string | null} power */
  set power(power) {
    this.#set("power", power);
  }

  /**
   * How many of the greedy algorithm's moves Watch has made.
   * @returns {number}
   */
  get step() {
    return this.#session.progress.step;
  }

  /** @param {number | string | null} step */
  set step(step) {
    this.#set("step", step);
  }

  /**
   * The mode on show.
   * @returns {Mode}
   */
  get mode() {
    return this.#session.mode;
  }

  /** @param {Mode | null} mode */
  set mode(mode) {
    this.#set("mode", mode);
  }

  /**
   * The modes to offer, separated by spaces.
   * @returns {string}
   */
  get modes() {
    return this.#session.modes.join(" ");
  }

  /** @param {string | null} modes */
  set modes(modes) {
    this.#set("modes", modes);
  }

  /**
   * The game in Play, as in links: `u0,d3`. Also takes a list of moves.
   * @returns {string}
   */
  get moves() {
    const { moves } = this.#session.progress;
    return moves.length ? wasm().writeMoves(moves) : "";
  }

  /** @param {string | readonly Move[] | null} moves */
  set moves(moves) {
    this.#set("moves", moves);
  }

  /**
   * Whether the input form is hidden.
   * @returns {boolean}
   */
  get readonly() {
    return this.#session.readonly;
  }

  set readonly(readonly) {
    this.#set("readonly", readonly);
  }

  /**
   * Whether it is a small figure of one mode, with no form, tabs, code, chart or log.
   * @returns {boolean}
   */
  get compact() {
    return this.#session.compact;
  }

  set compact(compact) {
    this.#set("compact", compact);
  }

  /**
   * The language of the listing and the test program.
   * @returns {Code}
   */
  get code() {
    return this.#session.code;
  }

  /** @param {Code | null} code */
  set code(code) {
    this.#set("code", code);
  }

  /**
   * Whether hints, the answer and the other modes are held back until the game ends.
   * @returns {boolean}
   */
  get nohints() {
    return this.#session.nohints;
  }

  set nohints(nohints) {
    this.#set("nohints", nohints);
  }

  /**
   * Whether the game was stopped.
   * @returns {boolean}
   */
  get done() {
    return this.#session.progress.done;
  }

  set done(done) {
    this.#set("done", done);
  }

  /**
   * Whether a hint or the answer was shown before the game ended.
   * @returns {boolean}
   */
  get helped() {
    return this.#session.progress.helped;
  }

  set helped(helped) {
    this.#set("helped", helped);
  }

  /**
   * What `bag-change` would carry now, or null while a field is bad.
   * @returns {BagChange | null}
   */
  get state() {
    return this.#session.summary;
  }

  /**
   * The first error on show, or null.
   * @returns {BagError | null}
   */
  get error() {
    return this.#session.errors[0] ?? null;
  }

  /** @param {FocusOptions} [options] */
  focus(options) {
    this.#screen.focus(options);
  }

  /**
   * @param {string} name
   * @param {string | null} _old
   * @param {string | null} value
   */
  attributeChangedCallback(name, _old, value) {
    if (!this.#early.delete(name)) this.#set(name, value);
  }

  connectedCallback() {
    this.#screen.connect();
  }

  disconnectedCallback() {
    this.#screen.disconnect();
  }

  /**
   * @param {string} name
   * @param {unknown} value
   */
  #set(name, value) {
    this.#session.set(name, value);
    this.#screen.redraw();
  }

  /**
   * @param {string} type
   * @param {unknown} detail
   */
  #emit(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  #reportErrors() {
    const [earlier, { errors }] = [this.#reported, this.#session];
    this.#reported = errors.map(({ message }) => message);
    for (const error of errors) if (!earlier.includes(error.message)) this.#emit("bag-error", error);
  }
}
