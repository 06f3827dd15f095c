// The board on the handout.

import { html } from "lit-html";
import { unsafeSVG } from "lit-html/directives/unsafe-svg.js";
import { MARGIN, bars, coins, gauges, onFelt, summary } from "./board.js";
import { COLOURS } from "./svg.js";

/** @import { Messages } from "../../locales/index.js" */
/** @import { Puzzle } from "../../puzzle/puzzle.js" */

const WIDTH = 560;

/**
 * The board before any move. It has no pointers, and its scale ignores the solution, so it gives nothing away.
 * @param {Messages} t
 * @param {Puzzle} puzzle
 */
export function startingBoard(t, puzzle) {
  const scene = { puzzle, made: 0, mostPower: puzzle.power, width: WIDTH - 2 * MARGIN, plot: 72 };
  return onFelt(scene, gauges(scene, [t.power, puzzle.power], [t.score, 0]), bars(t, scene), coins(scene));
}

/**
 * @param {Messages} t
 * @param {Puzzle} puzzle
 */
export function printedBoard(t, puzzle) {
  const { height, svg } = startingBoard(t, puzzle);
  return html`<svg
    role="img"
    aria-label=${summary(t, puzzle, 0)}
    viewBox="-1 -1 ${WIDTH + 2} ${height + 2}"
    fill=${COLOURS.text}
    .style=${`display:block;max-width:${WIDTH}px;margin-bottom:0.8em`}
  >
    ${unsafeSVG(svg)}
  </svg>`;
}
