// Stepping through the greedy algorithm.

import { nothing } from "lit-html";
import { board } from "../../parts/board/board.js";
import { button } from "../../parts/controls/button.js";
import { narration } from "../../parts/controls/narration.js";
import { log } from "../../parts/log/log.js";
import { stage, steady } from "../../parts/stepping/stage.js";
import { jumpButton, transport } from "../../parts/stepping/transport.js";
import { chart } from "./chart.js";
import { code } from "./code.js";
import { startQuiz } from "./quiz-view.js";
import { ending, longestWords, remark, sentence } from "./sentences.js";

/** @import { View } from "../../screen/screen.js" */
/** @import { Messages } from "../../locales/index.js" */
/** @import { Log } from "../../parts/log/table.js" */
/** @import { WatchState } from "./state.js" */

/**
 * @param {View} view
 * @param {WatchState} state
 */
export function stepping(view, state) {
  const { session, t } = view;
  const { puzzle, step, stepper } = state;
  const dealt = step === 0 && !session.draft.edited;
  const more = [
    jumpButton(view, stepper, puzzle.solution.peak, t.watch.toPeak),
    button(t.quiz.start, () => startQuiz(view, state), { kind: "quiz" }),
  ];
  return stage(view, {
    board: board(view, { puzzle, trace: puzzle.trace, made: step, pointers: true, dealt }),
    words: steady(narration(sentence(t, puzzle, step), remark(t, puzzle, step)), longestWords(t, puzzle)),
    controls: transport(view, stepper, { more }),
    beside: code(view, state),
    log: log(view, state, wholeLog(t, state), (to) => stepper.goTo(to)),
    last: stepper.last ? chart(view, state) : nothing,
  });
}

/**
 * @param {Messages} t
 * @param {Pick<WatchState, "puzzle" | "step">} state
 * @returns {Log}
 */
export function wholeLog(t, { puzzle, step }) {
  const { peak, score, steps } = puzzle.solution;
  return {
    title: t.log.title,
    trace: puzzle.trace,
    rows: steps.length,
    current: step,
    note: (row) => (row === peak ? "stopHere" : row > peak ? "noGain" : undefined),
    footer: peak ? t.log.answer(peak, peak < steps.length, score) : t.log.noMove,
    ending: ending(t, puzzle),
  };
}
