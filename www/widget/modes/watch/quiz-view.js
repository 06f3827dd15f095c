// The quiz: Watch, with what is to come hidden.

import { html, nothing } from "lit-html";
import { board } from "../../parts/board/board.js";
import { TOKEN_IN_HAND, faceButtons, showGame, whyIllegal } from "../../parts/board/faces.js";
import { button } from "../../parts/controls/button.js";
import { narration } from "../../parts/controls/narration.js";
import { wayBackNearby } from "../../parts/way-back.js";
import { log } from "../../parts/log/log.js";
import { stage } from "../../parts/stepping/stage.js";
import { randomPuzzle } from "../../puzzle/presets.js";

/** @import { View } from "../../screen/screen.js" */
/** @import { Messages } from "../../locales/index.js" */
/** @import { Log } from "../../parts/log/table.js" */
/** @import { Quiz } from "./quiz.js" */
/** @import { WatchState } from "./state.js" */

/**
 * @param {View} view
 * @param {WatchState} state
 */
export function startQuiz(view, state) {
  view.session.act(() => state.startQuiz());
  showGame(view);
}

/**
 * It stands beside the answer that the quiz hides.
 * @param {View} view
 * @param {WatchState} state
 */
export const wayOut = ({ session, t }, state) =>
  button(t.quiz.leave, () => session.act(() => state.endQuiz()), { kind: "quiet" });

/**
 * @param {View} view
 * @param {WatchState} state
 * @param {Quiz} player
 */
export function quiz(view, state, player) {
  const { session, t } = view;
  const { puzzle, step, finished, marks } = player;
  const [verdict, tone, reason] = feedback(view, player);
  const question = html`<b>${t.quiz.ask(step + 1)}</b> ${player.needsPick ? t.play.pickFirst : nothing}`;
  const another = () => {
    session.edit((draft) => draft.load(randomPuzzle(), "lesson"));
    showGame(view);
  };
  // The focus leaves the button, so that a second press of a key cannot answer the next question too.
  const stop = () => {
    session.act(() => player.stop());
    if (!player.finished) view.focus(TOKEN_IN_HAND, { preventScroll: true });
  };
  const controls = html`<div class="controls" part="controls">
      ${faceButtons(view, player)}
      <div class="others">
        ${button(t.play.controls.stop, stop, { kind: "stop", off: finished, once: true })}
      </div>
    </div>
    <div class="tally ${finished && marks.length ? "final" : ""}" role="status">
      ${marks.length ? html`<b>${finished ? t.quiz.tally(player.right, marks.length) : `${player.right} / ${marks.length}`}</b>` : nothing}
      <span aria-hidden="true"
        >${marks.slice(-12).map((right) => html`<i class=${right ? "up" : "miss"}>${right ? "✓" : "✗"}</i>`)}</span
      >
    </div>
    <div class="afterwards quiz-links">
      ${session.hasForm ? button(t.quiz.another, another, { kind: finished ? "primary" : "quiet" }) : nothing}
      ${finished && marks.length ? button(t.quiz.again, () => startQuiz(view, state), { kind: "quiet" }) : nothing}
    </div>
    ${wayBackNearby(view)}
    <p class="aside hotkeys">${t.play.keys}</p>`;
  return stage(view, {
    board: board(view, { puzzle, trace: puzzle.trace, made: step, player }),
    words: narration(
      html`${verdict} <span class="aside">${reason}</span>`,
      finished ? nothing : question,
      `asking ${tone}`,
    ),
    controls,
    log: log(view, state, quizLog(t, player)),
  });
}

/**
 * @param {Messages} t
 * @param {Quiz} quiz
 * @returns {Log}
 */
export const quizLog = (t, { puzzle, step, finished }) => ({
  title: t.log.title,
  trace: puzzle.trace,
  rows: step,
  current: step,
  note: (row) => (finished && row === step ? "stopHere" : undefined),
  footer: step ? "" : t.log.none,
});

/**
 * The board has gone on by one greedy move since the answer, so the numbers from before it are in the past tense.
 * @param {View} view
 * @param {Quiz} quiz
 * @returns {[text: string, tone: string, reason?: string]}
 */
function feedback(view, { puzzle, step, marks, verdict, finished }) {
  const { t } = view;
  if (!verdict) return [finished ? t.quiz.nothing : t.quiz.how, ""];
  if (verdict.kind === "illegal" && verdict.code === "already-played") return [whyIllegal(view, verdict), ""];
  const greedy = marks.length > step ? null : puzzle.solution.steps[step - 1];
  const reason = greedy ? t.quiz.greedy[greedy.face](greedy) : t.quiz.atPeak;
  if (verdict.kind === "illegal") {
    const { code, value, power } = verdict;
    const text =
      code === "no-score" ? t.quiz.noScore(marks.length) : t.quiz.noPower(marks.length, value, power);
    return [text, "bad", reason];
  }
  if (!("face" in verdict))
    return verdict.kind === "stops" ? [t.quiz.stops, "good"] : [t.quiz.early, "bad", reason];
  if (verdict.kind === "same") return [t.quiz.same(verdict), "good"];
  if (verdict.kind === "twin") return [t.quiz.same(verdict), "good", t.quiz.twin];
  if (verdict.kind === "loses") return [t.quiz.loses(verdict), "bad", reason];
  return greedy
    ? [t.quiz.asGood(verdict), "good", t.quiz.follows(greedy)]
    : [t.quiz.harmless(verdict), "good", t.quiz.couldStop];
}
