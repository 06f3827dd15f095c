import * as v from "valibot";
import { attempt } from "../../puzzle/attempt.js";
import { Hand } from "../../parts/board/hand.js";
import { Exchange, SAVED_EXCHANGE } from "../../parts/exchange/exchange.js";
import { LogPages } from "../../parts/log/pages.js";
import { readFlag } from "../../puzzle/settings.js";
import { wasm } from "../../puzzle/wasm.js";
import { Line, NO_MOVES, readLine } from "./line.js";

/** @import { Face } from "../../../api/index.js" */
/** @import { Illegal } from "../../parts/board/faces.js" */
/** @import { BagFinish } from "../../events.js" */
/** @import { Puzzle } from "../../puzzle/puzzle.js" */

export const SAVED = v.object({
  moves: v.string(),
  done: v.boolean(),
  helped: v.boolean(),
  revealed: v.boolean(),
  handedIn: v.boolean(),
  exchange: v.optional(SAVED_EXCHANGE),
});

export const NO_GAME = { moves: NO_MOVES, done: false, helped: false };

export class PlayState {
  /** @readonly */
  hand = new Hand();

  /** @readonly */
  logPages = new LogPages();

  #line;
  #exchange;
  #stopped = false;
  #revealed = false;
  #helped = false;
  #handedIn = false;

  /** @type {Illegal | { kind: "hint" } | { kind: "pick-first" } | null} */
  #notice = null;

  /** @type {BagFinish | null} */
  #result = null;

  /**
   * @param {Puzzle} puzzle
   * @param {v.InferOutput<typeof SAVED>} [saved]
   */
  constructor(puzzle, saved) {
    /** @readonly */
    this.puzzle = puzzle;
    this.#line = new Line(puzzle);
    this.#exchange = new Exchange(puzzle);
    if (!saved) return;
    [this.#helped, this.#revealed] = [saved.helped, saved.revealed];
    this.#moveTo(readLine(puzzle, saved.moves)[0], saved.done);
    this.#handedIn = saved.handedIn;
    this.#exchange = new Exchange(puzzle, saved.exchange);
  }

  /** @returns {v.InferOutput<typeof SAVED> | undefined} */
  get saved() {
    const { moves, done, helped } = this.game;
    const isBegun = moves.length > 0 || done || helped;
    if (!isBegun) return undefined;
    const [revealed, handedIn, exchange] = [this.#revealed, this.#handedIn, this.#exchange.saved];
    return { moves: wasm().writeMoves(moves), done, helped, revealed, handedIn, exchange };
  }

  get line() {
    return this.#line;
  }

  get exchange() {
    return this.#exchange;
  }

  get showsExchange() {
    return this.finished && this.#exchange.saved !== undefined;
  }

  get notice() {
    return this.#notice;
  }

  /** How the game ended, for the rules in `session/exercise.js`. */
  get ending() {
    const { score, optimum } = this.#line.game;
    return this.finished
      ? { handedIn: this.#handedIn, helped: this.#helped, atMaximum: score === optimum }
      : null;
  }

  get result() {
    return this.#result;
  }

  get finished() {
    return this.#result !== null;
  }

  get underway() {
    return !this.finished;
  }

  get secret() {
    return !this.#revealed;
  }

  /** As a host sees it. */
  get game() {
    return { moves: this.#line.moves, done: this.#stopped, helped: this.#helped };
  }

  /** @param {number} rank */
  pick(rank) {
    if (this.finished) return;
    this.hand.pick(rank);
    this.#notice = null;
  }

  /** @param {Face} face */
  play(face) {
    const { moves, game } = this.#line;
    if (!this.hand.picked) {
      if (!this.finished) this.#notice = { kind: "pick-first" };
      return;
    }
    const index = this.puzzle.solution.order[this.hand.rank];
    const { value: line, error } = attempt(() => new Line(this.puzzle, [...moves, { index, face }]));
    if (line) this.#moveTo(line, false);
    else
      this.#notice = {
        kind: "illegal",
        code: error.code,
        value: this.puzzle.tokens[index],
        power: game.power,
      };
  }

  /** @param {number} count How many moves to keep. */
  rewind(count) {
    // The verdict gave the answer away, so the next try has had help.
    this.#helped ||= this.finished;
    this.#moveTo(new Line(this.puzzle, this.#line.moves.slice(0, Math.max(count, 0))), false);
  }

  /** As if the puzzle were new, except that help is not forgotten. */
  beginAgain() {
    this.rewind(0);
    this.#revealed = false;
  }

  stop() {
    this.#moveTo(this.#line, true);
  }

  reveal() {
    this.#revealed = this.#helped = true;
  }

  /** Shows the exchange argument on this game, from its start. */
  openExchange() {
    this.#exchange = new Exchange(this.puzzle);
    this.#exchange.goTo(this.#line.moves, 0);
  }

  /** Every other mode shows the answer. */
  leave() {
    this.#helped ||= this.underway;
  }

  hint() {
    const { hint } = this.#line.game;
    this.#helped = true;
    this.#notice = { kind: "hint" };
    if (hint) this.hand.pick(this.puzzle.solution.order.indexOf(hint.index));
  }

  /** Goes on with a finished game, from before its first mistake. */
  retry() {
    this.rewind(this.#line.game.lostAt ?? Infinity);
  }

  /**
   * @param {Record<string, unknown>} settings
   * @returns {Record<string, import("../../puzzle/settings.js").Fault | null>}
   */
  take(settings) {
    const hasMoves = "moves" in settings;
    const [line, error] = hasMoves ? readLine(this.puzzle, settings.moves || NO_MOVES) : [this.#line, null];
    // A host that hands back the moves from `bag-change` must not reopen a finished game.
    const isNew = hasMoves && (!settings.moves || !line.equals(this.#line));
    if (hasMoves && !settings.moves) this.#revealed = this.#helped = false;
    if ("helped" in settings) this.#helped = readFlag(settings.helped);
    const done = "done" in settings ? readFlag(settings.done) : this.#stopped && !isNew;
    if (isNew || done !== this.#stopped) {
      this.#moveTo(isNew ? line : this.#line, done);
      this.#handedIn = this.finished;
    }
    return hasMoves ? { moves: error && { error } } : {};
  }

  /**
   * @param {Line} line
   * @param {boolean} stopped
   */
  #moveTo(line, stopped) {
    const {
      moves,
      game: { score, optimum, lostAt },
    } = line;
    const isOver = stopped || (moves.length > 0 && moves.length === this.puzzle.tokens.length);
    const { tokens, power } = this.puzzle;
    this.#line = line;
    this.#exchange = new Exchange(this.puzzle);
    this.#stopped = stopped;
    this.#handedIn = false;
    this.#result = isOver
      ? { kind: "game", tokens, power, helped: this.#helped, score, optimum, lostAt, moves }
      : null;
    this.#revealed ||= isOver;
    this.#notice = null;
    this.hand.release();
    this.logPages.follow();
  }
}
