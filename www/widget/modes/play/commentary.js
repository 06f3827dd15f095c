// What is said of a game.

import { whyIllegal } from "../../parts/board/faces.js";
import { LEVELS } from "../../puzzle/presets.js";

/** @import { Move } from "../../../api/index.js" */
/** @import { View } from "../../screen/screen.js" */
/** @import { PlayState } from "./state.js" */

/** @typedef {[main: string, aside: string, tone: string]} Words */

/**
 * @param {PlayState} state
 * @param {Move | null} move
 */
const choice = ({ puzzle }, move) => move && { value: puzzle.tokens[move.index], face: move.face };

/**
 * @param {View} view
 * @param {PlayState} state
 * @param {number} level The challenge's, or -1.
 * @returns {Words}
 */
export function commentary(view, state, level) {
  const { t } = view;
  const { puzzle, hand, notice, finished, line } = state;
  const { steps, power, score, hint, lostAt } = line.game;
  const idea = level < 0 ? "" : t.play.challenge[LEVELS[level]][1];
  if (finished)
    return verdict(
      view,
      state,
      level >= 0 && view.session.wins.length === LEVELS.length ? t.play.closing : idea,
    );
  if (!puzzle.tokens.length) return [t.board.empty, "", ""];
  if (notice?.kind === "hint") {
    const advice = t.play.hint(choice(state, hint), lostAt !== null);
    return lostAt === null
      ? [advice, idea, ""]
      : [t.play.outOfReach(lostAt + 1, steps.length - lostAt), advice, ""];
  }
  // At score 0, any move would raise the score, and so would be the hint.
  const noMove = score === 0 && !hint ? t.play.noMove(steps.length > 0) : "";
  if (notice?.kind === "illegal")
    return [whyIllegal(view, notice), noMove || (notice.code === "no-score" ? t.play.upFirst : ""), "bad"];
  if (notice) return [t.play.pickFirst, noMove || idea, ""];
  if (hand.picked) {
    const value = puzzle.valueAt(hand.rank);
    const isPlayed = line.trace.stepAt(hand.rank, steps.length);
    return [isPlayed ? t.play.alreadyPlayed(value) : t.play.picked(value), noMove || idea, ""];
  }
  const isFirstTry = view.session.rules.warnsOfSecondTry && !state.game.helped;
  if (!steps.length) return [t.play.prompt, isFirstTry ? t.play.firstTry : idea, ""];
  return [t.play.moved(steps[steps.length - 1], power, score), noMove || t.play.yourChoice, ""];
}

/**
 * @param {View} view
 * @param {PlayState} state A finished game.
 * @param {string} [afterWin]
 * @returns {Words}
 */
export function verdict({ session, t }, state, afterWin = "") {
  const { steps, score, optimum, lostAt } = state.line.game;
  const help = session.rules.help ? ` ${t.play[session.rules.help]}` : "";
  if (state.ending?.atMaximum) return [t.play.won(score), (afterWin + help).trim(), "good"];
  const better = choice(state, state.line.better);
  const reason =
    lostAt !== null
      ? t.play.lost(lostAt + 1, steps[lostAt], optimum, better)
      : better
        ? t.play.early(better)
        : "";
  return [t.play.short(score, optimum), reason + help, ""];
}
