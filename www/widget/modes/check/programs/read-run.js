// Reads a terminal's text, in which the last event counts. If it compiles, a test program ends in one of four ways:
//
//   All 314 cases passed. (Python)
//
//   Set-up problem (Python): name 'SortedList' is not defined
//   Your solution was not judged.
//
//   A value survives from one call to the next. (Python)
//   tokens = [10]                  The first failing puzzle, which passes in a process of its own.
//   power = 0
//   Alone: 0. After other cases: 1.
//
//   Output: 0                      The smallest failing puzzle. The released programs end here.
//   Expected: 1
//   tokens = [0]
//   power = 0
//
//   Results for the page (Python):
//   .....a.aB!?(-40)~              One mark for each case that was run.
//   End of 13 results.
//
// A dot is right. `a` to `z` are 1 to 26 too low, and `A` to `Z` too high. Any other number stands in brackets.

import { LISTINGS } from "../../../parts/listings/index.js";
import { namesOf } from "../../../puzzle/lists.js";
import { PROGRAMS } from "./index.js";

/** @import { Output } from "../../../../pkg/core/glue.js" */
/** @import { Code } from "../../../parts/listings/index.js" */
/** @import { Case } from "./program.js" */

/**
 * @typedef {{ kind: "run", language: Code | null, outputs: (Output | null)[] }
 *   | { kind: "set-up" | "survives", language: Code | null, message: string }
 *   | { kind: "outside" | "sanitizer" | "python-2" | "compile-error" | "cut" }} Run `outputs` has one item for each case, and null for one that was not run.
 */

/** @typedef {(found: RegExpExecArray, cases: Case[]) => Run | null} Reader */

/** @type {Record<string, Output>} */
const SYMPTOMS = { "?": "not-a-number", "!": "crash", "~": "timeout" };
const MARK = /\(-?\d+\)|[a-zA-Z.?!~]/g;
const CODES = namesOf(PROGRAMS);

// A colour code may have lost its escape character on the way.
// eslint-disable-next-line no-control-regex
const COLOUR = /\x1b\[[\d;?]*[a-zA-Z]|\[[\d;]+m/g;

/** In the languages that compilers speak. It is a plain string, which the build can escape to ASCII. */
const ERROR = "error|오류|错误|エラー";

/** As the compilers and LeetCode write it. A path may have spaces. */
const NOT_COMPILED = RegExp(
  [
    String.raw`^ *(?:Syntax|Indentation|Tab)Error\b.*`,
    String.raw`^(?![ \t]*(?:#|//|\*)).*(?:\.(?:java|cpp|h):[\d:]+|\+\+:|cc1plus:|collect2:) (?:fatal )?(?:${ERROR})`,
    String.raw`^ *fatal error:|^Line \d+: (?:Char \d+: )?error:`,
    String.raw`^error(?:\[E\d+\]|: aborting|: edition|: file not found)`,
    String.raw`^[^\w#/*\n]*Compil(?:e|ation) Error\b`,
  ].join("|"),
  "gm",
);

/** Our program has not started then. A report on the learner's code has this signal's line only once. */
const SANITIZER_FAILED =
  /(?:AddressSanitizer:DEADLYSIGNAL\n?){2,}|Shadow memory range interleaves|cannot find \S*l(?:ib)?asan.*\n?.*/g;

/**
 * Each starts its line, so that the same words in a comment or in a program's source are no event.
 * @type {[RegExp, Reader][]}
 */
const ENDINGS = [
  [SANITIZER_FAILED, () => ({ kind: "sanitizer" })],
  [NOT_COMPILED, ([line]) => ({ kind: line.includes("call to 'print'") ? "python-2" : "compile-error" })],
  [
    /^ *A value survives from one call to the next\. \((\S+)\)((?:[^]{0,9000}?After other cases: .*)?)/gm,
    readSurvival,
  ],
  [/^ *All (\d+) cases passed\.(?: \((\S+)\))?/gm, readSuccess],
  [/^ *Set-up problem \((\S+)\):(?:((?:.*\n){1,9}?) *Your solution was not judged|(.*))/gm, readSetUp],
  [/^ *Output: (.*)\n+ *Expected: (\d+)\n+ *tokens = \[([\d,\s]*)\]\n+ *power = (\d+)$/gm, readPuzzle],
  [/^ *Results for the page \((\S+)\):([^:]*?)End\s*of\s*(\d+)\s*results/gm, readMarks],
  [/^ *Results for the page|^ *End of \d+ results/gm, () => ({ kind: "cut" })],
];

/**
 * @param {string} text
 * @param {Case[]} cases The ones in the program.
 * @returns {Run & { afterError?: true } | null} The last run in the text, or null if there is none. After a compile
 *   error, it may be a new try, or the program that was compiled before.
 */
export function readRun(text, cases) {
  const plain = text
    .replace(COLOUR, "")
    .normalize("NFKC")
    .split(/(?<!\r)\r*\n|\r/)
    .map((line) => line.trimEnd())
    .join("\n");
  let last = null;
  for (const [pattern, read] of ENDINGS) {
    for (const found of plain.matchAll(pattern)) {
      const end = found.index + found[0].length;
      if (!last || end > last.end) last = { end, found, read };
    }
  }
  const run = last && last.read(last.found, cases);
  const isAfterError = run && "language" in run && plain.search(NOT_COMPILED) >= 0;
  return isAfterError ? { ...run, afterError: true } : run;
}

/** @param {string | undefined} name */
const codeNamed = (name) => CODES.find((code) => LISTINGS[code].name === name) ?? null;

/**
 * The released programs do not name their language, but the command above may show it.
 * @param {RegExpExecArray} found
 */
function codeOfCommand({ input, index }) {
  const places = CODES.map((code) => input.lastIndexOf(PROGRAMS[code].file, index));
  const last = Math.max(...places);
  return last < 0 ? null : CODES[places.indexOf(last)];
}

/** @type {Reader} */
function readSuccess(found, cases) {
  const [, count, name] = found;
  if (Number(count) !== cases.length) return null;
  const language = codeNamed(name) ?? codeOfCommand(found);
  return { kind: "run", language, outputs: cases.map(({ score }) => score) };
}

/** @type {Reader} */
function readSetUp([, name, wrapped, line]) {
  const message = (wrapped ?? line).replace(/\n/g, "").trim();
  return message.startsWith("a line outside")
    ? { kind: "outside" }
    : { kind: "set-up", language: codeNamed(name), message };
}

/** @type {Reader} */
function readSurvival([, name, proof]) {
  return { kind: "survives", language: codeNamed(name), message: proof.trim() };
}

/**
 * The puzzle is the first that failed, so all earlier cases were right.
 * @type {Reader}
 */
function readPuzzle(found, cases) {
  const [, printed, expected, tokens, power] = found;
  const puzzle = `${tokens.replace(/\s/g, "")}:${power}:${expected}`;
  const failed = cases.findIndex((one) => `${one.tokens}:${one.power}:${one.score}` === puzzle);
  if (failed < 0) return null;
  /** @type {Output} */
  let output = /^-?\d{1,15}$/.test(printed) ? Number(printed) : "not-a-number";
  if (printed === "crash" || printed === "timeout") output = printed;
  const outputs = cases.map(({ score }, at) => (at < failed ? score : at === failed ? output : null));
  return { kind: "run", language: codeOfCommand(found), outputs };
}

/** @type {Reader} */
function readMarks([, name, wrapped, count], cases) {
  const text = wrapped.replace(/\s/g, "");
  const marks = text.match(MARK) ?? [];
  const whole = marks.join("") === text && marks.length === Number(count) && marks.length <= cases.length;
  if (!whole) return { kind: "cut" };
  const outputs = cases.map(({ score }, at) => (at < marks.length ? outputOf(marks[at], score) : null));
  return { kind: "run", language: codeNamed(name), outputs };
}

/**
 * @param {string} mark
 * @param {number} score The right output.
 * @returns {Output}
 */
function outputOf(mark, score) {
  if (mark === ".") return score;
  if (mark in SYMPTOMS) return SYMPTOMS[mark];
  if (mark.startsWith("(")) return Number(mark.slice(1, -1));
  const distance = parseInt(mark, 36) - 9;
  return mark === mark.toLowerCase() ? score - distance : score + distance;
}
