// A player's moves so far, with the module's judgement of them. It never changes.

import { play } from "../../../api/index.js";
import { attempt } from "../../puzzle/attempt.js";
import { Trace } from "../../puzzle/trace.js";
import { wasm } from "../../puzzle/wasm.js";

/** @import { BagError, Game, Move } from "../../../api/index.js" */
/** @import { Puzzle } from "../../puzzle/puzzle.js" */

/** @type {readonly Move[]} Every empty game shares this list, so identity tells whether the moves changed. */
export const NO_MOVES = Object.freeze([]);

export class Line {
  /** @type {Move | null | undefined} */
  #better;

  /**
   * Throws if a move is illegal.
   * @param {Puzzle} puzzle
   * @param {readonly Move[]} [moves]
   */
  constructor(puzzle, moves) {
    const { score, peak, steps, order } = puzzle.solution;
    this.puzzle = puzzle;
    /** @type {Omit<Game, "reachable">} Before the first move, the solution already says all of it. */
    this.game = moves
      ? play(puzzle.tokens, puzzle.power, moves)
      : {
          steps: [],
          power: puzzle.power,
          score: 0,
          optimum: score,
          lostAt: null,
          hint: peak ? steps[0] : null,
        };
    const made = this.game.steps.map(({ index, face }) => Object.freeze({ index, face }));
    this.moves = made.length ? Object.freeze(made) : NO_MOVES;
    this.trace = new Trace(puzzle, { steps: this.game.steps, order });
  }

  /** What would have kept the answer in reach, in place of the first move that lost it. Null is stopping. */
  get better() {
    const { puzzle, moves, game } = this;
    if (this.#better === undefined)
      this.#better = new Line(puzzle, moves.slice(0, game.lostAt ?? moves.length)).game.hint;
    return this.#better;
  }

  /** @param {Line} other */
  equals({ moves }) {
    return wasm().writeMoves(moves) === wasm().writeMoves(this.moves);
  }
}

/**
 * The host's `moves`, as far as they are legal.
 * @param {Puzzle} puzzle
 * @param {unknown} given Text as in links, or a list of moves.
 * @returns {[Line, BagError | null]}
 */
export function readLine(puzzle, given) {
  const read = attempt(() =>
    typeof given === "string" ? wasm().readMoves(given) : /** @type {Move[]} */ (given),
  );
  if (read.error) return [new Line(puzzle), read.error];
  const { value: line, error } = attempt(() => new Line(puzzle, read.value));
  return line ? [line, null] : [new Line(puzzle, error.index ? read.value.slice(0, error.index) : []), error];
}
