import * as v from "valibot";
import { Exchange, SAVED_EXCHANGE } from "../../parts/exchange/exchange.js";
import { WHOLE } from "../../puzzle/plain.js";
import { wasm } from "../../puzzle/wasm.js";

/** @import { Proof } from "../../../api/index.js" */
/** @import { Puzzle } from "../../puzzle/puzzle.js" */

export const SAVED = v.object({ trades: WHOLE, exchange: v.optional(SAVED_EXCHANGE) });

/** @param {Proof} proof */
const tradesOf = (proof) => ("downs" in proof ? proof.downs : 0);

export class WhyState {
  /** @type {Proof} */
  #proof;

  /**
   * @param {Puzzle} puzzle
   * @param {v.InferOutput<typeof SAVED>} [saved]
   */
  constructor(puzzle, saved) {
    /** @readonly */
    this.puzzle = puzzle;
    this.#proof = puzzle.solution.proof;
    /** @readonly */
    this.exchange = new Exchange(puzzle, saved?.exchange);
    if (saved) this.setTrades(saved.trades);
  }

  /** @returns {v.InferOutput<typeof SAVED> | undefined} */
  get saved() {
    const exchange = this.exchange.saved;
    return exchange || this.trades < this.mostTrades ? { trades: this.trades, exchange } : undefined;
  }

  get trades() {
    return tradesOf(this.#proof);
  }

  get mostTrades() {
    return tradesOf(this.puzzle.solution.proof);
  }

  /** The solution's proof, for the number of trades on the slider. */
  get proof() {
    return this.#proof;
  }

  /** @param {number} trades */
  setTrades(trades) {
    const { tokens, power, solution } = this.puzzle;
    if (!("downs" in solution.proof) || trades > solution.proof.downs) return;
    this.#proof = wasm().shortfall(tokens, power, solution.score, trades);
  }
}
