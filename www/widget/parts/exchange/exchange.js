// How far the learner has followed the exchange argument.

import * as v from "valibot";
import { WHOLE } from "../../puzzle/plain.js";
import { wasm } from "../../puzzle/wasm.js";

/** @import { Move } from "../../../api/index.js" */
/** @import { ExchangeStage } from "../../../pkg/core/glue.js" */
/** @import { Puzzle } from "../../puzzle/puzzle.js" */

/** @typedef {readonly Move[] | null} OwnGame Null if the learner has none. */

/** @typedef {ExchangeStage & { number: number, isOwn: boolean }} Stage Number 0 comes before the first change. */

/** The work grows with the square of the tokens. This is also LeetCode's limit. */
export const MOST_TOKENS = 1000;

export const SAVED_EXCHANGE = v.object({
  game: v.nullable(v.string()),
  onExample: v.boolean(),
  number: WHOLE,
});

/** @param {OwnGame} game */
const written = (game) => game && wasm().writeMoves(game);

export class Exchange {
  #puzzle;

  /** It holds for one game of the learner's. Any other starts again. */
  #place;

  /** @type {{ game: OwnGame, isGreedy: boolean } | undefined} It is slow to find, so the last is kept. */
  #judged;

  /**
   * @param {Puzzle} puzzle
   * @param {v.InferOutput<typeof SAVED_EXCHANGE>} [saved]
   */
  constructor(puzzle, saved) {
    this.#puzzle = puzzle;
    this.#place = saved;
  }

  get saved() {
    return this.#place;
  }

  /**
   * @param {OwnGame} game
   * @returns {Stage | null} Null if there are too many tokens.
   */
  stage(game) {
    const { tokens, power } = this.#puzzle;
    if (tokens.length > MOST_TOKENS) return null;
    const { onExample, number } = this.#placeIn(game);
    const stage = wasm().exchange(tokens, power, onExample ? null : game, number);
    return { ...stage, number: stage.change ? number : 0, isOwn: !onExample };
  }

  /**
   * @param {OwnGame} game
   * @param {number} number
   */
  goTo(game, number) {
    this.#place = { ...this.#placeIn(game), number };
  }

  /**
   * @param {OwnGame} game
   * @param {boolean} onExample Whether the sample stands in for that game.
   */
  choose(game, onExample) {
    this.#place = { game: written(game), onExample, number: 0 };
  }

  /** @param {readonly Move[]} game With too many tokens we cannot tell, and say no. */
  isGreedy(game) {
    const { tokens, power } = this.#puzzle;
    if (this.#judged?.game !== game) {
      const isGreedy = tokens.length <= MOST_TOKENS && wasm().exchange(tokens, power, game, 0).changes === 0;
      this.#judged = { game, isGreedy };
    }
    return this.#judged.isGreedy;
  }

  /** @param {OwnGame} game One that needs no change would prove nothing, so the sample comes first then. */
  #placeIn(game) {
    const text = written(game);
    if (this.#place?.game === text) return this.#place;
    return { game: text, onExample: !game || this.isGreedy(game), number: 0 };
  }
}
