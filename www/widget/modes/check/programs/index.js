// The test programs, which a learner runs on their own computer.

import { namesOf } from "../../../puzzle/lists.js";
import { cpp } from "./cpp.js";
import { java } from "./java.js";
import { javascript } from "./javascript.js";
import { PLACE, RUNNER, dataLines } from "./program.js";
import { python } from "./python.js";
import { rust } from "./rust.js";

/** @import { Code } from "../../../parts/listings/index.js" */
/** @import { Case, Program } from "./program.js" */

/** @type {Record<Code, Program>} */
export const PROGRAMS = { python, java, cpp, javascript, rust };

const CODES = namesOf(PROGRAMS);

/** A program's own comments above the solution, today's and the released ones. */
const HEADING =
  /^(#|\/\/) +(Paste your solution|Save as |On Windows, |python3 check|javac? (Solution|Check)|g\+\+ -std|node check|rustc -O|\.\/check)/;

/**
 * @param {Code} code
 * @param {Case[]} cases
 * @param {string} [solution] As the learner pasted it.
 */
export function testProgram(code, cases, solution = "") {
  const { file, commands, note, comment, above, first, adapt, below } = PROGRAMS[code];
  const bare = solutionIn(solution);
  const lines = (adapt?.(bare) ?? bare).split("\n");
  const body = lines.filter((line) => !first?.test(line)).join("\n");
  const heading = [
    ...(bare ? [] : ["Paste your solution at the mark below."]),
    `Save as ${file}, and run:`,
    ...commands.map((command) => `  ${command}`),
    ...(note ? [note] : []),
  ];
  return [
    ...heading.map((line) => `${comment} ${line}`),
    ...lines.filter((line) => first?.test(line)),
    `\n${above}\n`,
    `${comment} ${PLACE}`,
    `${body.replace(/^\n+/, "")}\n`,
    `${comment} ${RUNNER}`,
    below(dataLines(cases), body),
  ].join("\n");
}

/**
 * @param {string} text
 * @returns {Code | null} The language in which the text defines a solution.
 */
export const languageOf = (text) => CODES.find((code) => PROGRAMS[code].signature.test(text)) ?? null;

/**
 * The code alone: without a Markdown fence, an indent that all lines share, or a test program around it.
 * @param {string} pasted
 */
function solutionIn(pasted) {
  // Web pages often give no-break spaces, which no compiler takes.
  const text = pasted
    .replace(/\r\n?/g, "\n")
    .replace(/\xa0/g, " ")
    .replace(/^\ufeff/, "");
  const fenced = text.split(/^[ \t]*(?:```|~~~).*$/m);
  const lines = withoutProgram(fenced.find(languageOf) ?? fenced[1] ?? text).split("\n");
  const indent = lines.find((line) => line.trim())?.match(/^\s*/)?.[0] ?? "";
  const shared = lines.every((line) => line.startsWith(indent) || !line.trim());
  return lines
    .map((line) => (shared ? line.slice(indent.length) : line))
    .join("\n")
    .replace(/^\s*\n/, "")
    .trimEnd();
}

/**
 * It keeps what the learner added above the mark, such as an import.
 * @param {string} text
 */
function withoutProgram(text) {
  const lines = text.split("\n");
  const programs = Object.values(PROGRAMS);
  const end = lines.findIndex(
    (line) => line.includes(RUNNER) || programs.some(({ released }) => released.test(line)),
  );
  if (end < 0) return text;
  const given = new Set(programs.flatMap(({ above }) => above.split("\n")).filter(Boolean));
  // In the released C++ and Rust programs, the line that we know comes just after the start of `main`.
  return lines
    .slice(0, end)
    .filter((line) => !HEADING.test(line) && !given.has(line))
    .join("\n")
    .replace(/(int|fn) main\(\) \{$/, "");
}
