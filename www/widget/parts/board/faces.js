// Making a move, in a game or a quiz.

import { html } from "lit-html";
import { button } from "../controls/button.js";
import { icon } from "../controls/icon.js";

/** @import { Face } from "../../../api/index.js" */
/** @import { View } from "../../screen/screen.js" */
/** @import { Puzzle } from "../../puzzle/puzzle.js" */
/** @import { Hand } from "./hand.js" */

/**
 * A game or a quiz, as the board sees it.
 * @typedef {object} Player
 * @property {Puzzle} puzzle
 * @property {Hand} hand
 * @property {boolean} finished
 * @property {(rank: number) => void} pick
 * @property {(face: Face) => void} play Plays the picked token.
 */

/**
 * A move that the rules refuse, with the numbers that explain it.
 * @typedef {{ kind: "illegal", code: string, value: number, power: number }} Illegal
 */

/** The token that has the board's one tab stop. */
export const TOKEN_IN_HAND = 'button.coin[tabindex="0"]';

/** What a game or a quiz needs in view. The answer and the tabs come last, since a small phone has no room for them. */
export const GAME = [".board", ".controls", ".bar"];

/**
 * A game or a quiz has just begun.
 * @param {View} view
 */
export function showGame({ focus, bringIntoView }) {
  focus(TOKEN_IN_HAND, { preventScroll: true });
  bringIntoView(...GAME);
}

/** @type {(view: View, player: Player, rank: number) => void} */
export function pickToken({ session, focus }, player, rank) {
  session.act(() => player.pick(rank));
  focus(TOKEN_IN_HAND, { preventScroll: true });
}

/** @type {typeof pickToken} It moves nothing while both faces are in view. They may not be, if a link opened the game. */
export function tapToken(view, player, rank) {
  pickToken(view, player, rank);
  view.bringIntoView(".faces");
}

/**
 * While no token has the focus, ← and → pick the one in hand. It then has keys of its own.
 * @param {Player} player
 */
export function pickKeys(player) {
  const pick = () => player.pick(player.hand.rank);
  return player.finished || !player.puzzle.tokens.length ? {} : { ArrowLeft: pick, ArrowRight: pick };
}

/**
 * An illegal move is explained, not greyed out. At the end both stay in place, so that a second tap hits
 * nothing else.
 * @param {View} view
 * @param {Player} player
 */
export function faceButtons({ session, t }, player) {
  const { puzzle, hand, finished } = player;
  const value = hand.picked ? puzzle.valueAt(hand.rank) : undefined;
  const one = (/** @type {Face} */ face) =>
    button(
      html`<b>${icon(face)}${t.play.button[face]}</b> <small>${t.play.effect[face](value)}</small>`,
      () => session.act(() => player.play(face)),
      { kind: `move ${face}`, off: finished },
    );
  return html`<div class="faces">${one("up")}${one("down")}</div>`;
}

/**
 * @param {View} view
 * @param {Illegal} illegal
 */
export function whyIllegal({ t }, { code, value, power }) {
  if (code === "no-score") return t.play.noScore;
  return code === "not-enough-power" ? t.play.noPower(value, power) : t.play.alreadyPlayed(value);
}
