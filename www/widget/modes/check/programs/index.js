// The test programs, which a learner runs on their own computer.

import { RUNNERS } from "../../../../pkg/core/runners.js";
import { en } from "../../../locales/en/index.js";
import { LISTINGS } from "../../../parts/listings/index.js";
import { namesOf } from "../../../puzzle/lists.js";
import { cpp } from "./cpp.js";
import { MENTION, codeOnly, definitionsIn, outsideComments, withoutUnclosed } from "./definitions.js";
import { java } from "./java.js";
import { javascript } from "./javascript.js";
import { python } from "./python.js";
import { rust } from "./rust.js";
import { PLACE, fingerprintOf, solutionIn } from "./solution.js";

/** @import { Code } from "../../../parts/listings/index.js" */
/** @import { Case, Program } from "./program.js" */

/**
 * Why a file cannot go into a program as it is.
 * @typedef {{ kind: "no-function" | "no-program" | "two-solutions" | "python-2" }
 *   | { kind: "other-language", language: Code } | { kind: "foreign", line: string }} Obstacle
 */

/** @type {Record<Code, Program>} */
export const PROGRAMS = { python, java, cpp, javascript, rust };

/** The function is defined here, in whatever language. A trace only names it, or calls it. */
const DEFINED = RegExp(
  String.raw`(?:\b(?:fun|func|function|def|int|const|let|var|spec)\s+|\(define\S* \()${MENTION.source}|${MENTION.source}\s*\(\w+:(?![:/\\])`,
  "i",
);

/** A comment or a docstring of any language. It may hold a solution in another. */
const COMMENT = /\/\/.*|\/\*[^]*?\*\/|#(?!\[).*|"""[^]*?"""|'''[^]*?'''/g;

/** The one case in a runner's own text, with what stands around it on its line. */
const SAMPLE = /^(.*)1,2:3:2;(.*)$/m;

/**
 * @param {string} text
 * @returns {Code | null} The language in which the text defines a solution.
 */
export function languageOf(text) {
  if (!MENTION.test(text)) return null;
  const solution = withoutUnclosed(solutionIn(text)).replace(COMMENT, "");
  return namesOf(PROGRAMS).find((code) => definitionsIn(solution, PROGRAMS[code].grammar).length) ?? null;
}

/** @param {string} text Whether it defines a solution, also in a language that has no program. */
export const isSolution = (text) => languageOf(text) !== null || DEFINED.test(text);

/**
 * @param {Code} code
 * @param {string} pasted
 * @returns {Obstacle | null}
 */
export function obstacleIn(code, pasted) {
  const [solution, { grammar, foreign }] = [solutionIn(pasted), PROGRAMS[code]];
  if (!solution) return null;
  const count = definitionsIn(solution, grammar).length;
  if (count > 1) return { kind: "two-solutions" };
  if (count === 0) {
    const language = languageOf(solution);
    return language
      ? { kind: "other-language", language }
      : { kind: DEFINED.test(solution) ? "no-program" : "no-function" };
  }
  const [line] = outsideComments(solution, foreign, grammar);
  if (line) return { kind: "foreign", line: line[0].trim() };
  // A string is blank here, so `print "x"` is `print` alone.
  const hasOldPrint = code === "python" && /^[ \t]*print +(?![ (=])/m.test(codeOnly(solution, grammar));
  return hasOldPrint ? { kind: "python-2" } : null;
}

/**
 * @param {Code} code
 * @param {Case[]} cases
 * @param {string} [pasted] The learner's file, with no obstacle in it.
 */
export function testProgram(code, cases, pasted = "") {
  const { file, commands, comment, grammar, usualCall, call, first, adapt, adaptRunner } = PROGRAMS[code];
  const bare = solutionIn(pasted);
  const [found] = definitionsIn(bare, grammar);
  const solution = found ? adapt(bare, found) : bare;
  const moved = outsideComments(solution, first, grammar);
  const rest = moved.reduceRight(
    (text, { 0: line, index }) => text.slice(0, index) + text.slice(index + line.length),
    solution,
  );
  const { name } = LISTINGS[code];
  const runner = bare
    ? RUNNERS[file].replaceAll(`(${name})`, `(${name} #${fingerprintOf(pasted)})`)
    : RUNNERS[file];
  const [above, below] = (adaptRunner?.(runner, bare) ?? runner).split(`${PLACE}\n`);
  const note = en.check.notes[code];
  const heading = [
    ...(bare ? [] : ["Paste your solution at the mark below."]),
    `Save as ${file}, and run:`,
    ...commands.map((command) => `  ${command}`),
    ...(note ? [note] : []),
  ];
  return [
    ...heading.map((line) => `${comment} ${line}`),
    ...moved.map(([text]) => text),
    `\n${above}${PLACE}`,
    rest.replace(/^\n+/, ""),
    below
      .replace(usualCall, () => (found ? call(found) : usualCall))
      .replace(SAMPLE, (_, start, end) =>
        dataLines(cases)
          .map((line) => start + line + end)
          .join("\n"),
      ),
  ].join("\n");
}

/**
 * Each case ends in a semicolon. A long one goes on in the next line, after a comma.
 * @param {Case[]} cases
 */
function dataLines(cases) {
  const text = cases.map(({ tokens, power, score }) => `${tokens}:${power}:${score};`).join(" ");
  return text.match(/\S.{0,70};|\S.{0,70},/g) ?? [];
}
