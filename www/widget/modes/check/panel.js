// What a judge said about the learner's code: a pasted panel, or a column of outputs.

import { isBagError } from "../../../api/errors.js";
import { parse, solve, testCases } from "../../../api/index.js";
import { namesOf } from "../../puzzle/lists.js";
import { samePuzzle } from "../../puzzle/plain.js";
import { readOutput } from "./read-output.js";
import { FAILURE, sectionsOf } from "./sections.js";

/** @import { BagError } from "../../../api/errors.js" */
/** @import { PlainPuzzle } from "../../puzzle/plain.js" */
/** @import { Output } from "../../../pkg/core/glue.js" */
/** @import { Section } from "./sections.js" */

/**
 * A result is `sure` if it has one output, and the panel says that it is the learner's.
 * @typedef {{ kind: "result", puzzle: PlainPuzzle, outputs: Output[], sure: boolean, language: keyof typeof TRACES | null }
 *   | { kind: "column", outputs: Output[] }
 *   | { kind: "accepted" }
 *   | { kind: "mixed" }
 *   | { kind: "compile-error" }
 *   | { kind: "set-up", message: string }
 *   | { kind: "no-puzzle", error: BagError | null }} Panel
 */

const TRACES = {
  python: /\.py\b|Traceback \(most|\b(Index|Recursion)Error/,
  java: /\.java\b|\bjava\.(lang|util)\./,
  rust: /\.rs\b|panicked at/,
  cpp: /\.cpp\b|Sanitizer|stl_\w{1,20}\.h/,
  javascript: /\.[cm]?js\b|Node\.js/,
};

const THROWN = /[a-z](?<!Assertion|Failed)(Error|Exception)\b|panicked at|Sanitizer|Segmentation fault/;
const NOT_DEFINED = /\b(Name|Import|ModuleNotFound)Error: .*|\bReferenceError: \S{1,80} is not defined/;
const WRONG_TYPE = /is not valid value for the expected return type/;

// An assertion may have the learner's number on either side.
const COMPARED =
  /(?:assert\w{0,12}:?|left:)\s{1,9}`?(-?\w{1,20})`?,?\s{1,9}(?:[!=]==?|right:)\s{1,9}`?(-?\w{1,20})`?|expected (-?\w{1,20}) to (?:equal|be) (-?\w{1,20})/gi;

const VALUE = RegExp("[\\s,\"'`*<]*([-−]?\\w+(?:\\.\\d+)?)[>\"'`*.]*", "gy");
const ONE_CASE = /\[[^[\]]*\][^[\d]*\d[^\n[]*/g;

/** @param {string} text */
const blank = (text) => text.replace(/[^\r\n]/g, " ");

/**
 * @param {string} text
 * @returns {Output[] | null} Two or more outputs, if the text holds nothing else.
 */
export function readColumn(text) {
  const plain = text.normalize("NFKC").trim();
  const cells = plain.split(plain.includes("\n") ? "\n" : /[\s,]+/).filter((cell) => cell.trim());
  const outputs = cells.map((cell) => (/[:=([]/.test(cell) ? null : readOutput(cell)));
  return outputs.length > 1 && outputs.every((output) => output !== null) ? outputs : null;
}

/**
 * The outputs that a section starts with, and the section that is left without them.
 * @param {Section} section
 */
function takeValues(section) {
  /** @type {Output[]} */
  const values = [];
  let end = 0;
  for (const [all, word] of section.body.matchAll(VALUE)) {
    const value = readOutput(word);
    if (value === null) break;
    values.push(value);
    end += all.length;
  }
  return { values, rest: { ...section, start: section.start + end, body: section.body.slice(end) } };
}

/**
 * @param {Section[]} sections
 * @param {Section["role"][]} roles
 */
const valuesOf = (sections, roles) =>
  sections.filter(({ role }) => roles.includes(role)).flatMap((section) => takeValues(section).values);

/**
 * The text with all but its input made blank, so that an error has its place in the whole text.
 * With no heading for it, the input is the last list that stands outside the values.
 * @param {string} text
 * @param {Section[]} sections
 */
function inputOf(text, sections) {
  const headed = sections.filter(({ role, body }) => role === "input" && /[\d[]/.test(body));
  const loose = sections.map((section) => (section.role === "top" ? section : takeValues(section).rest));
  const listed = loose.filter(({ body }) => /\[\s*[\d\]]|tokens\s*=/.test(body)).at(-1);
  let input = "";
  for (const { start, body } of headed.length ? headed : [listed ?? sections[0]])
    input += blank(text.slice(input.length, start)) + body;
  // A sentence may go on after the puzzle, as in "[1], 2: expected 1".
  return input.trimEnd().replace(/[:,;]$/, "");
}

/**
 * @param {string} input
 * @param {number} count How many outputs the panel has. As many puzzles may stand in its input.
 * @returns {PlainPuzzle[]} None, if a power is missing.
 */
function puzzlesIn(input, count) {
  const cases = input.match(ONE_CASE) ?? [];
  const texts = count > 1 && cases.length === count ? cases : [input];
  const puzzles = texts.map((text) => parse(text));
  const whole = puzzles.flatMap(({ tokens, power }) => (power === null ? [] : [{ tokens, power }]));
  return whole.length === puzzles.length ? whole : [];
}

/**
 * @param {string} pasted
 * @returns {Panel | null} Null if the text has neither a heading nor a puzzle.
 */
export function readPanel(pasted) {
  // Terminal clients draw an arrow for a line break, and a bar or a tick before a line.
  const text = pasted.replace(/\u21a9/g, "\n").replace(/[\u2502\u2714\u2718\u221a]/g, " ");
  const compared = [...text.matchAll(COMPARED)].flatMap((match) =>
    match.slice(1).flatMap((side) => readOutput(side ?? "") ?? []),
  );
  const sections = sectionsOf(text.replace(COMPARED, blank));
  /** @param {Section["role"]} role */
  const has = (role) => sections.some((section) => section.role === role);

  const said = sections.map(({ body }) => body).join("\n");
  if (has("compile")) return { kind: "compile-error" };
  const missing = NOT_DEFINED.exec(said);
  if (missing) return { kind: "set-up", message: missing[0].trim() };

  const stated = valuesOf(sections, ["theirs", "output"]);
  const values = stated.length ? stated : compared;
  const crashed = has("crash") || (!values.length && THROWN.test(said));
  /** @type {Output[]} */
  const ending = has("timeout")
    ? ["timeout"]
    : crashed
      ? [WRONG_TYPE.test(said) ? "not-a-number" : "crash"]
      : [];
  const owned =
    ending.length > 0 || valuesOf(sections, ["theirs"]).length > 0 || (stated.length > 0 && has("expected"));
  const isPanel = sections.length > 1 || values.length > 0;
  if (has("accepted") && !has("input") && !values.length)
    return { kind: crashed || FAILURE.test(text) ? "mixed" : "accepted" };

  let puzzles;
  try {
    puzzles = puzzlesIn(inputOf(text, sections), stated.length);
  } catch (error) {
    if (!isBagError(error)) throw error;
    return isPanel ? { kind: "no-puzzle", error } : null;
  }
  if (!puzzles.length) return isPanel ? { kind: "no-puzzle", error: null } : null;

  const several = puzzles.length > 1;
  if (several && owned && areQuick(puzzles)) return { kind: "column", outputs: stated };
  // Of several cases, the first wrong one tells the most.
  const wrong = puzzles.findIndex(
    ({ tokens, power }, at) => several && solve(tokens, power).score !== stated[at],
  );
  const at = Math.max(0, wrong);
  const outputs = [...new Set([...ending, ...(several ? [stated[at]] : values)])];
  const language = namesOf(TRACES).find((code) => TRACES[code].test(said)) ?? null;
  return { kind: "result", puzzle: puzzles[at], outputs, sure: owned && outputs.length === 1, language };
}

/** @param {PlainPuzzle[]} puzzles */
function areQuick(puzzles) {
  const { quick } = testCases();
  return puzzles.length === quick.length && quick.every((puzzle, at) => samePuzzle(puzzle, puzzles[at]));
}
