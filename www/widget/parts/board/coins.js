// A coin under each bar. Where they do not fit one row, the style sheet hides them, or in a game wraps them.

import { html, nothing } from "lit-html";
import { onKey } from "../controls/keys.js";
import { pager } from "../controls/pager.js";
import { clamp, range } from "../../puzzle/lists.js";
import { pickToken, tapToken } from "./faces.js";
import { BOARD_SIZE, PAGE_SIZE } from "./hand.js";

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
  const slot = (/** @type {number} */ rank) => {
    // The last page keeps its empty places, so that nothing moves.
    if (rank >= count) return html`<span></span>`;
    const [value, face] = [trace.valueAt(rank), trace.stepAt(rank, made)?.face];
    const kind = `coin ${lookOf(rank)}`;
    return html`<span class="slot" .style=${`--from:${trace.order[rank] - rank}`}
      >${player ? playable(view, player, rank, kind, t.board.token(value, face)) : html`<span class=${kind}>${value}</span>`}</span
    >`;
  };
  const row = (/** @type {number} */ from, /** @type {number} */ to) =>
    html`<div translate="no" class="coins ${player ? "playable" : ""}">${range(from, to).map(slot)}</div>`;
  if (count <= BOARD_SIZE) return row(0, count);
  if (!player) return nothing;
  const { page } = player.hand;
  return [
    pager(view, t.tokens, page, Math.ceil(count / PAGE_SIZE), (to) => player.hand.turnTo(to)),
    row(page * PAGE_SIZE, (page + 1) * PAGE_SIZE),
  ];
}

/**
 * @param {View} view
 * @param {Player} player
 * @param {number} rank
 * @param {string} kind
 * @param {string} label
 */
function playable(view, player, rank, kind, label) {
  const { session } = view;
  const { puzzle, hand } = player;
  const last = puzzle.tokens.length - 1;
  const moveTo = (/** @type {number} */ to) => () => pickToken(view, player, clamp(to, 0, last));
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
    @click=${() => tapToken(view, player, rank)}
    @keydown=${keyed}
  >
    ${puzzle.valueAt(rank)}
  </button>`;
}
