// "Quiz me": asks for each of the greedy algorithm's moves up to the peak, and then when to stop. It accepts any that is as good.

import * as v from "valibot";
import { play } from "../../../api/index.js";
import { attempt } from "../../puzzle/attempt.js";
import { Hand } from "../../parts/board/hand.js";
import { LogPages } from "../../parts/log/pages.js";

/** @import { Face } from "../../../api/index.js" */
/** @import { Illegal } from "../../parts/board/faces.js" */
/** @import { BagFinish } from "../../events.js" */
/** @import { Puzzle } from "../../puzzle/puzzle.js" */

export const VERDICT = v.variant("kind", [
  v.object({ kind: v.literal("illegal"), code: v.string(), value: v.number(), power: v.number() }),
  v.object({
    kind: v.picklist(["same", "twin", "as-good", "loses"]),
    value: v.number(),
    face: v.picklist(["up", "down"]),
  }),
  v.object({ kind: v.picklist(["stops", "early"]) }),
]);

/** @typedef {v.InferOutput<typeof VERDICT>} Verdict */

export class Quiz {
  /** @readonly */
  hand = new Hand();

  /** @readonly */
  logPages = new LogPages();

  /** @type {Verdict[]} */
  #verdicts = [];

  /** @type {Illegal | null} A press on a token that was played, which is no answer. */
  #stray = null;

  #needsPick = false;

  /** @type {BagFinish | null} */
  #result = null;

  /**
   * @param {Puzzle} puzzle
   * @param {Verdict[]} [verdicts]
   */
  constructor(puzzle, verdicts = []) {
    /** @readonly */
    this.puzzle = puzzle;
    for (const verdict of verdicts) if (!this.finished) this.#answer(verdict);
  }

  /** One for each question answered. */
  get verdicts() {
    return [...this.#verdicts];
  }

  /** The step on the board, which follows the greedy algorithm whatever was answered. */
  get step() {
    return Math.min(this.#verdicts.length, this.puzzle.solution.peak);
  }

  /** For each question answered, whether the answer was right. */
  get marks() {
    return this.#verdicts.map(({ kind }) => !["illegal", "loses", "early"].includes(kind));
  }

  get right() {
    return this.marks.filter(Boolean).length;
  }

  /** What there is to say of the last press. */
  get verdict() {
    return this.#stray ?? this.#verdicts.at(-1);
  }

  /** Whether a face was pressed with no token picked. That may be half of a double tap, so the verdict stays. */
  get needsPick() {
    return this.#needsPick;
  }

  get finished() {
    const { tokens, solution } = this.puzzle;
    // With no token left at the peak, stopping is no choice.
    return this.#verdicts.length === Math.min(solution.peak + 1, tokens.length);
  }

  get result() {
    return this.#result;
  }

  /** @param {number} rank */
  pick(rank) {
    if (!this.finished) this.hand.pick(rank);
    this.#needsPick = false;
  }

  /** @param {Face} face */
  play(face) {
    this.#needsPick = !this.hand.picked;
    if (this.#needsPick) return;
    const verdict = this.#judge(this.puzzle.solution.order[this.hand.rank], face);
    if (verdict.kind === "illegal" && verdict.code === "already-played") this.#stray = verdict;
    else this.#answer(verdict);
    this.hand.release();
  }

  stop() {
    if (!this.finished) this.#answer({ kind: this.step === this.puzzle.solution.peak ? "stops" : "early" });
    this.hand.release();
  }

  /** @param {Verdict} verdict */
  #answer(verdict) {
    this.#stray = null;
    this.#needsPick = false;
    this.#verdicts.push(verdict);
    this.logPages.follow();
    if (this.finished) this.#result = { kind: "quiz", right: this.right, asked: this.#verdicts.length };
  }

  /**
   * @param {number} index
   * @param {Face} face
   * @returns {Verdict}
   */
  #judge(index, face) {
    const { tokens, power, solution, trace } = this.puzzle;
    const value = tokens[index];
    const moves = [...solution.steps.slice(0, this.step), { index, face }];
    const { value: game, error } = attempt(() => play(tokens, power, moves));
    if (error) return { kind: "illegal", code: error.code, value, power: trace.after(this.step).power };
    if (game.lostAt !== null) return { kind: "loses", value, face };
    const greedy = solution.steps[this.step];
    if (this.step === solution.peak || greedy.face !== face || greedy.value !== value)
      return { kind: "as-good", value, face };
    return { kind: greedy.index === index ? "same" : "twin", value, face };
  }
}
