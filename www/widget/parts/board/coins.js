// A coin under each bar. Where they do not fit one row, the style sheet hides them, or in a game scrolls them.

import { html, nothing } from "lit-html";
import { follow } from "../controls/follow.js";
import { onKey } from "../controls/keys.js";
import { pager } from "../controls/pager.js";
import { clamp, range } from "../../puzzle/lists.js";
import { TOKEN_IN_HAND } from "./faces.js";
import { BOARD_SIZE } from "./hand.js";

/** @import { Face } from "../../../api/index.js" */
/** @import { View } from "../../screen/screen.js" */
/** @import { Marked } from "./board.js" */
/** @import { Player } from "./faces.js" */

/** The widths of a row that the style sheet tells apart, in pixels. */
const WIDTHS = [260, 320, 400, 460, 600, 800];

/**
 * @param {number} count
 * @param {number} digits Those of the largest token.
 * @returns {string} The class that hides the coins where their numbers would be too small to read.
 */
export function roomFor(count, digits) {
  const needed = count * Math.max(25, 8 * digits + 8);
  return `needs-${(count <= BOARD_SIZE && WIDTHS.find((width) => width >= needed)) || "more"}`;
}

/**
 * @param {View} view
 * @param {Marked} scene
 */
export function coins(view, { trace, made, lookOf, player }) {
  const { t } = view;
  const count = trace.order.length;
  if (!player && count > BOARD_SIZE) return nothing;
  const page = player?.hand.page ?? 0;
  const slot = (/** @type {number} */ rank) => {
    const [value, face] = [trace.valueAt(rank), trace.stepAt(rank, made)?.face];
    const kind = `coin ${lookOf(rank)}`;
    return html`<span class="slot" .style=${`--from:${trace.order[rank] - rank}`}
      >${player ? playable(view, player, rank, kind, t.board.token(value, face)) : html`<span class=${kind}>${value}</span>`}</span
    >`;
  };
  const slots = range(page * BOARD_SIZE, Math.min(count, (page + 1) * BOARD_SIZE)).map(slot);
  if (player && count > BOARD_SIZE)
    return html`<div class="tray">
      <div translate="no" class="coins playable" ${followHand(player)}>${slots}</div>
      ${pager(view, t.tokens, page, Math.ceil(count / BOARD_SIZE), (to) => player.hand.turnTo(to))}
    </div>`;
  return html`<div translate="no" class="coins ${player ? "playable" : ""}">${slots}</div>`;
}

/**
 * On a box that scrolls sideways. A picked coin is brought back at every drawing, since a hint may pick it again.
 * @param {Player} player
 * @returns {unknown}
 */
export const followHand = ({ hand }) => follow(hand.picked ? Symbol() : hand.rank, toCoinInHand);

/** @param {HTMLElement} box */
function toCoinInHand(box) {
  const coin = box.querySelector(TOKEN_IN_HAND)?.parentElement?.getBoundingClientRect();
  if (!coin) return;
  const { left, right } = box.getBoundingClientRect();
  box.scrollLeft += Math.min(coin.left - left, Math.max(coin.right - right, 0));
}

/**
 * @param {View} view
 * @param {Player} player
 * @param {number} rank
 * @param {string} kind
 * @param {string} label
 */
function playable({ session, focus }, player, rank, kind, label) {
  const { puzzle, hand } = player;
  const last = puzzle.tokens.length - 1;
  const moveTo = (/** @type {number} */ to) => () => {
    session.act(() => player.pick(clamp(to, 0, last)));
    focus(TOKEN_IN_HAND);
  };
  const keyed = (/** @type {KeyboardEvent} */ event) => {
    // A key that is held down makes one move.
    const playAs = (/** @type {Face} */ face) => () =>
      event.repeat || session.act(() => (player.pick(rank), player.play(face)));
    onKey(event, {
      ArrowLeft: moveTo(rank - 1),
      ArrowRight: moveTo(rank + 1),
      Home: moveTo(0),
      End: moveTo(last),
      ArrowUp: playAs("up"),
      ArrowDown: playAs("down"),
    });
  };
  const current = rank === hand.rank;
  return html`<button
    type="button"
    class=${kind}
    aria-label=${label}
    aria-pressed=${current && hand.picked}
    tabindex=${current ? 0 : -1}
    @click=${moveTo(rank)}
    @keydown=${keyed}
  >
    ${puzzle.valueAt(rank)}
  </button>`;
}
