// The puzzle, its answer and its log as Markdown, for a site that allows no script.

import { wholeLog } from "../modes/watch/view.js";
import { pictureWords } from "../locales/index.js";
import { MOST_PRINTED, restOf } from "../parts/log/printed.js";
import { columns } from "../parts/log/table.js";

/** @import { Messages } from "../locales/index.js" */
/** @import { Puzzle } from "../puzzle/puzzle.js" */

const MOST_ROWS = 100;

const SIGNS = { up: "▲", down: "▼" };

/** @param {(string | number)[]} cells */
const row = (cells) => `| ${cells.join(" | ")} |`;

/**
 * @param {Messages} t
 * @param {Puzzle} puzzle
 * @returns {string}
 */
export function markdownOf(t, puzzle) {
  const { tokens, power, solution } = puzzle;
  const { trace, rows, note, ending } = wholeLog(t, { puzzle, step: 0 });
  const listed = [...tokens.slice(0, MOST_PRINTED), restOf(t, tokens.length)].filter((entry) => entry !== "");
  const lines = trace.steps.slice(0, MOST_ROWS).map(({ face, value, power, score }, at) => {
    const mark = note(at + 1);
    return row([
      at + 1,
      value,
      `${SIGNS[face]} ${t.face[face]}`,
      `${trace.after(at).power} → ${power}`,
      mark ? `${score} (${t.log[mark]})` : score,
    ]);
  });
  const blocks = [
    `**${t.name}**: \`tokens = [${listed.join(", ")}]\`, \`power = ${power}\``,
    `${t.bestScore}: **${solution.score}**`,
    rows && pictureWords(t).greedyLog,
    rows && [row(columns(t)), row(["--:", "--:", "---", "---", "---"]), ...lines].join("\n"),
    rows > MOST_ROWS && pictureWords(t).cutLog(MOST_ROWS, rows),
    ending,
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
