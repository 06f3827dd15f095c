// A game on the screen.

import { html, nothing } from "lit-html";
import { board } from "../../parts/board/board.js";
import { GAME, TOKEN_IN_HAND, faceButtons } from "../../parts/board/faces.js";
import { button } from "../../parts/controls/button.js";
import { copier } from "../../parts/controls/copier.js";
import { narration } from "../../parts/controls/narration.js";
import { exchangeButton, exchangeOfGame } from "./exchange.js";
import { log } from "../../parts/log/log.js";
import { isOnline } from "../../puzzle/online.js";
import { LEVELS, levelOf } from "../../puzzle/presets.js";
import { rules } from "../../parts/rules.js";
import { stage } from "../../parts/stepping/stage.js";
import { challengeName, challenges, startChallenge } from "./challenges.js";
import { commentary } from "./commentary.js";

/** @import { View } from "../../screen/screen.js" */
/** @import { Messages } from "../../locales/index.js" */
/** @import { Log } from "../../parts/log/table.js" */
/** @import { PlayState } from "./state.js" */

/**
 * @param {View} view
 * @param {PlayState} state
 */
export function game(view, state) {
  const { session, t, focus } = view;
  const { puzzle, finished, line } = state;
  const made = line.moves.length;
  const level = session.hasForm ? levelOf(puzzle) : -1;
  const { controls } = t.play;
  const rewind = (/** @type {number} */ count) => () => session.act(() => state.rewind(count));
  const hint = () => {
    session.act(() => state.hint());
    if (state.hand.picked) focus(TOKEN_IN_HAND, { preventScroll: true });
  };
  const during = [
    session.rules.withoutHints ? nothing : button(controls.hint, hint, { off: finished }),
    button(controls.stop, () => session.act(() => state.stop()), { kind: "stop", off: finished }),
  ];
  const link = session.rules.offersResultLink && session.resultLink?.();
  const handIn =
    link && copier(view, t.play.copyResult, () => link, "primary", isOnline(link) ? "" : t.localLink);
  const next = finished && nextStep(view, state, level, handIn ? "" : "primary");
  const needsRules = (!session.hasForm || session.nohints) && !session.hostShowsRules;
  // Hint and Stop stay when the game ends. Otherwise Restart would move under a finger that presses twice.
  const buttons = html`<div class="controls game" part="controls">
    ${finished ? afterGame(view, state, next) : faceButtons(view, state)}
    <div class="others">
      ${button(controls.undo, rewind(made - 1), { off: made === 0 })}
      ${button(controls.restart, rewind(0), { off: made === 0 && !finished })} ${handIn || during}
    </div>
  </div>`;
  const footnote = html`<div class="steady aside footnote ${finished ? "ended" : ""}">
    <div class="hotkeys">${t.play.keys}</div>
    <div>${t.play.greedy}</div>
  </div>`;
  return [
    needsRules ? html`<div class="rules">${rules(t)}</div>` : nothing,
    stage(view, {
      board: [challengeName(view, level), board(view, { puzzle, trace: line.trace, made, player: state })],
      words: narration(...commentary(view, state, level)),
      controls: [buttons, session.compact ? nothing : footnote],
      log: log(view, state, gameLog(t, state)),
      beside: session.hasForm ? challenges(view, level) : null,
    }),
    session.compact ? nothing : exchangeOfGame(view, state, handIn || next),
  ];
}

/**
 * @param {Messages} t
 * @param {PlayState} state
 * @returns {Log}
 */
export const gameLog = (t, { finished, line: { trace, moves, game } }) => ({
  title: t.log.yours,
  trace,
  rows: moves.length,
  current: moves.length,
  note: (step) => (finished && step - 1 === game.lostAt ? "lostHere" : undefined),
  footer: moves.length ? "" : t.log.none,
});

/**
 * What takes the places of the two faces. The next step may take moves back, so it is never where the face was that
 * ended the game.
 * @param {View} view
 * @param {PlayState} state A finished game.
 * @param {unknown} next
 */
function afterGame(view, state, next) {
  const { moves, done } = state.game;
  const places = [next || nothing, view.session.compact ? html`<p></p>` : exchangeButton(view, state)];
  return html`<div class="faces">${!done && moves.at(-1)?.face === "up" ? places.reverse() : places}</div>`;
}

/**
 * What to do once the game is over.
 * @param {View} view
 * @param {PlayState} state
 * @param {number} level
 * @param {string} kind The button's.
 */
function nextStep(view, state, level, kind) {
  const { session, t, focus, bringIntoView } = view;
  const { lostAt } = state.line.game;
  const { controls } = t.play;
  if (!state.ending?.atMaximum) {
    const retry = () => {
      const isInExchange = state.showsExchange;
      session.act(() => (state.retry(), session.rules.withoutHints || state.hint()));
      focus(TOKEN_IN_HAND, { preventScroll: true });
      if (isInExchange) bringIntoView(...GAME);
    };
    return button(lostAt === null ? controls.resume : t.play.goBack(lostAt + 1), retry, { kind });
  }
  if (!session.hasForm) return null;
  const unwon = [...LEVELS.slice(level + 1), ...LEVELS].find((name) => !session.wins.includes(name));
  const seeWhy = () => {
    session.openMode("why");
    bringIntoView(".bar", ".panel");
  };
  if (!unwon) return session.modes.includes("why") ? button(t.play.seeWhy, seeWhy, { kind }) : null;
  const label = level < 0 ? controls.firstChallenge : controls.nextChallenge;
  return button(label, () => startChallenge(view, LEVELS.indexOf(unwon)), { kind });
}
