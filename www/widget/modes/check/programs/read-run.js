// Reads a terminal's text, in which the last event counts. If it compiles, a test program ends in one of four ways:
//
//   All 314 cases passed. (Python #1x9k2af)
//
//   Set-up problem (Python #1x9k2af): name 'SortedList' is not defined
//   Your solution was not judged.
//
//   A value survives from one call to the next. (Python #1x9k2af)
//   tokens = [10]                  The first failing puzzle, which passes in a process of its own.
//   power = 0
//   Alone: 0. After other cases: 1.
//
//   Results for the page (Python #1x9k2af):
//   .....a.aB!?(-40)~              One mark for each case that was run.
//   End of 13 results.
//
// A dot is right. `a` to `z` are 1 to 26 too low, and `A` to `Z` too high. Any other number stands in brackets.
// `^` is a crash in a recursion that went too deep. The code's fingerprint follows `#`, if the page put code in.

import { LISTINGS } from "../../../parts/listings/index.js";
import { namesOf } from "../../../puzzle/lists.js";

/** @import { Output } from "../../../../pkg/core/glue.js" */
/** @import { Code } from "../../../parts/listings/index.js" */
/** @import { Case } from "./program.js" */

/**
 * @typedef {{ kind: "run", outputs: (Output | null)[], tooDeep?: true }
 *   | { kind: "set-up" | "survives", message: string }
 *   | { kind: "outside" | "sanitizer" | "python-2" | "compile-error" | "cut" }} Run `outputs` has one item for each case, and null for one that was not run.
 */

/** @typedef {(found: RegExpExecArray, cases: Case[]) => Run | null} Reader */

/** @type {Record<string, Output>} */
const SYMPTOMS = { "?": "not-a-number", "!": "crash", "^": "crash", "~": "timeout" };
const MARK = /\(-?\d+\)|[a-zA-Z.?!^~]/g;
const SIGNATURE = /\(([\w+]+)(?: #(\w+))?\)/;

/** In these, a program that was compiled earlier can still run after an error. */
const COMPILED = ["java", "cpp", "rust"];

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
    /^ *A value survives from one call to the next\. \(.*\)((?:[^]{0,9000}?After other cases: .*)?)/gm,
    ([, proof]) => ({ kind: "survives", message: proof.trim() }),
  ],
  [/^ *All (\d+) cases passed\.(?: \(.*\))?/gm, readSuccess],
  [/^ *Set-up problem \([^)]*\):(?:((?:.*\n){1,9}?) *Your solution was not judged|(.*))/gm, readSetUp],
  // A failure that was copied without its marks is a panel, and ends any run above it.
  [/^ *Expected: \d+\n+ *tokens = /gm, () => null],
  [/^ *Results for the page \([^)]*\):([^:]*?)End\s*of\s*(\d+)\s*results/gm, readMarks],
  [
    /^ *Results for the page|^ *End of \d+ results|^ *All \d+ cases passed\. \([^)\n]*$/gm,
    () => ({ kind: "cut" }),
  ],
];

/**
 * @param {string} text
 * @param {Case[]} cases The ones in the program.
 * @returns {Run & { language?: Code, fingerprint?: string, afterError?: true } | null} The last run in the text, or null if there is none. After a compile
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
  const [, name, fingerprint] = last?.found[0].match(SIGNATURE) ?? [];
  const language = namesOf(LISTINGS).find((code) => LISTINGS[code].name === name);
  if (!run || !language) return run;
  const isAfterError = COMPILED.includes(language) && plain.search(NOT_COMPILED) >= 0;
  return { ...run, language, ...(fingerprint && { fingerprint }), ...(isAfterError && { afterError: true }) };
}

/** @type {Reader} */
function readSuccess([, count], cases) {
  return Number(count) === cases.length ? { kind: "run", outputs: cases.map(({ score }) => score) } : null;
}

/** @type {Reader} */
function readSetUp([, wrapped, line]) {
  const message = (wrapped ?? line).replace(/\n/g, "").trim();
  return message.startsWith("a line outside") ? { kind: "outside" } : { kind: "set-up", message };
}

/** @type {Reader} */
function readMarks([, wrapped, count], cases) {
  const text = wrapped.replace(/\s/g, "");
  const marks = text.match(MARK) ?? [];
  const whole = marks.join("") === text && marks.length === Number(count) && marks.length <= cases.length;
  if (!whole) return { kind: "cut" };
  const outputs = cases.map(({ score }, at) => (at < marks.length ? outputOf(marks[at], score) : null));
  const isTooDeep =
    /^\.*\^$/.test(text) && cases[marks.length - 1].tokens.length === cases.at(-1)?.tokens.length;
  return { kind: "run", outputs, ...(isTooDeep && { tooDeep: true }) };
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
