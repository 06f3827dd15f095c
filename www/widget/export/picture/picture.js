// A step of the greedy algorithm, or its whole run, as an SVG file.

import { range } from "../../puzzle/lists.js";
import { remark, sentence } from "../../modes/watch/sentences.js";
import { MARGIN, bars, coins, gauges, onFelt, summary } from "./board.js";
import { pointers } from "./pointers.js";
import { COLOURS, escaped, gap, moved, stack, tag } from "./svg.js";
import { BOLD, paragraph, text } from "./text.js";
import { pictureWords } from "../../locales/index.js";

/** @import { Messages } from "../../locales/index.js" */
/** @import { Puzzle } from "../../puzzle/puzzle.js" */
/** @import { Block } from "./svg.js" */

/** @typedef {{ width: number, height: number, svg: string }} Picture */

const FONTS = "system-ui, 'Segoe UI', Roboto, Arial, 'Apple SD Gothic Neo', 'Malgun Gothic', sans-serif";
const PADDING = 20;
const MUTED = { fill: COLOURS.muted };

/** A longer run is thinned to its key steps. */
const MOST_STEPS = 12;

/** The most tokens that the heading lists. */
const MOST_LISTED = 16;

/**
 * @param {Messages} t
 * @param {Puzzle} puzzle
 * @param {number} step
 * @returns {Picture}
 */
export function stepPicture(t, puzzle, step) {
  const width = 560;
  const body = stack(boardAt(t, puzzle, step, width, 112), gap(12), caption(t, puzzle, step, width, 16));
  return card(t, puzzle, width, body, `${summary(t, puzzle, step)} ${told(t, puzzle, step)}`);
}

/**
 * A strip of small boards, each beside its sentence.
 * @param {Messages} t
 * @param {Puzzle} puzzle
 * @returns {Picture}
 */
export function runPicture(t, puzzle) {
  const [width, boardWidth, indent] = [700, 340, 358];
  const words = pictureWords(t);
  const [steps, last] = [stepsShown(puzzle), puzzle.solution.steps.length];
  const rows = steps.flatMap((step, at) => {
    const [board, beside] = [
      boardAt(t, puzzle, step, boardWidth, 56),
      caption(t, puzzle, step, width - indent, 14),
    ];
    const row = {
      height: Math.max(board.height, beside.height + 4),
      svg: board.svg + moved(indent, 4, beside.svg),
    };
    const skipped = at && step - steps[at - 1] - 1;
    const between = { x: boardWidth / 2, y: 21, "text-anchor": "middle", ...MUTED };
    return [skipped ? { height: 34, svg: text(words.skipped(skipped), 12, between) } : gap(at && 10), row];
  });
  const thinned = steps.length > last ? [] : [paragraph(words.thinned(last), width, 13, MUTED), gap(10)];
  const description = steps.map((step) => told(t, puzzle, step)).join(" ");
  return card(t, puzzle, width, stack(...thinned, ...rows), description);
}

/**
 * Every step of a short run. Of a long one: the sort, the first move, the first trade, the last trade that
 * pays off, the peak and the end.
 * @param {Puzzle} puzzle
 */
export function stepsShown({ solution: { steps, peak } }) {
  if (steps.length <= MOST_STEPS) return range(0, steps.length + 1);
  const faces = steps.map(({ face }) => face);
  const trades = [faces.indexOf("down") + 1, faces.lastIndexOf("down", peak - 1) + 1];
  return [...new Set([0, 1, ...trades, peak, steps.length])].sort((a, b) => a - b);
}

/**
 * @param {Messages} t
 * @param {Puzzle} puzzle
 * @param {number} made
 * @param {number} width
 * @param {number} plot
 */
function boardAt(t, puzzle, made, width, plot) {
  const scene = { puzzle, made, mostPower: puzzle.trace.mostPower, width: width - 2 * MARGIN, plot };
  const { power, score, best } = puzzle.trace.after(made);
  const readings = gauges(scene, [t.power, power], [t.score, score], [t.bestSoFar, best]);
  const row = coins(scene);
  return onFelt(scene, readings, bars(t, scene), row, pointers(scene, row.height > 0));
}

/**
 * @param {Messages} t
 * @param {Puzzle} puzzle
 * @param {number} step
 */
const wordsAt = (t, puzzle, step) => [
  t.watch.position(step, puzzle.solution.steps.length),
  sentence(t, puzzle, step),
  remark(t, puzzle, step),
];

/** @type {(t: Messages, puzzle: Puzzle, step: number) => string} */
function told(t, puzzle, step) {
  const [position, main, aside] = wordsAt(t, puzzle, step);
  return `${position}: ${main} ${aside}`.trim();
}

/**
 * @param {Messages} t
 * @param {Puzzle} puzzle
 * @param {number} step
 * @param {number} width
 * @param {number} size
 */
function caption(t, puzzle, step, width, size) {
  const [position, main, aside] = wordsAt(t, puzzle, step);
  const isPeak = step > 0 && step === puzzle.solution.peak;
  const heading = isPeak ? `${position} · ${t.log.stopHere}` : position;
  return stack(
    paragraph(heading, width, size - 2, { ...BOLD, fill: COLOURS.accent }),
    gap(2),
    paragraph(main, width, size),
    gap(2),
    paragraph(aside, width, size - 1, MUTED),
  );
}

/**
 * The puzzle and its answer above the body. The card is solid, so that it can be read on a page of any colour.
 * @param {Messages} t
 * @param {Puzzle} puzzle
 * @param {number} inner The body's width.
 * @param {Block} body
 * @param {string} description
 * @returns {Picture}
 */
function card(t, { tokens, power, solution }, inner, body, description) {
  const rest = tokens.length > MOST_LISTED ? [`… ${t.board.more(tokens.length - MOST_LISTED)}`] : [];
  const given = `tokens = [${[...tokens.slice(0, MOST_LISTED), ...rest].join(", ")}], power\u00a0=\u00a0${power}`;
  const answer = `${t.bestScore} ${solution.score}`;
  const heading =
    text(t.name, 18, { y: 16, ...BOLD }) +
    text(answer, 15, { x: inner, y: 16, "text-anchor": "end", ...BOLD });
  const content = stack({ height: 24, svg: heading }, paragraph(given, inner, 13, MUTED), gap(10), body);
  const [width, height] = [inner + 2 * PADDING, Math.ceil(content.height) + 2 * PADDING];
  const edge = { x: 0.5, y: 0.5, width: width - 1, height: height - 1, rx: 16 };
  const svg = tag(
    "svg",
    {
      xmlns: "http://www.w3.org/2000/svg",
      width,
      height,
      viewBox: `0 0 ${width} ${height}`,
      role: "img",
      "xml:lang": t.lang,
      "font-family": FONTS,
      fill: COLOURS.text,
    },
    tag("title", {}, escaped(`${t.name}: ${t.form.read(tokens.length, power)}. ${answer}.`)),
    tag("desc", {}, escaped(description)),
    tag("rect", { ...edge, fill: COLOURS.surface, stroke: COLOURS.rim }),
    moved(PADDING, PADDING, content.svg),
  );
  return { width, height, svg };
}
