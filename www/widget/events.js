// What the element's events carry.

/** @import { Move } from "../api/index.js" */
/** @import { Code } from "./parts/listings/index.js" */
/** @import { Mode } from "./modes/index.js" */

/**
 * The detail of `bag-change`. Its lists are frozen.
 * @typedef {object} BagChange
 * @property {readonly number[]} tokens
 * @property {number} power
 * @property {Mode} mode
 * @property {number} step
 * @property {readonly Move[]} moves
 * @property {boolean} done
 * @property {boolean} helped
 * @property {Code} code
 */

/**
 * The detail of `bag-finish`.
 * @typedef {{ kind: "game", tokens: readonly number[], power: number, helped: boolean,
 *     score: number, optimum: number, lostAt: number | null, moves: readonly Move[] }
 *   | { kind: "quiz", right: number, asked: number }} BagFinish
 */

export {};
