// The learner's code, without what a copy brought along.

import { RUNNERS } from "../../../../pkg/core/runners.js";
import { MENTION } from "./definitions.js";

/** The comments above and below the solution, in every runner. */
export const PLACE = "Paste your solution here, unchanged.";
const END = "The rest of this file tests your solution.";

/**
 * The code alone: without a Markdown fence, an indent that all lines share, or a test program around it.
 * @param {string} pasted
 */
export function solutionIn(pasted) {
  // Web pages often give no-break spaces, which no compiler takes.
  const text = pasted
    .replace(/\r\n?/g, "\n")
    .replace(/\xa0/g, " ")
    .replace(/^\ufeff?(#!\/.*)?/, "");
  const lines = withoutProgram(withoutFence(text)).split("\n");
  const indent = lines.find((line) => line.trim())?.match(/^\s*/)?.[0] ?? "";
  const shared = lines.every((line) => line.startsWith(indent) || !line.trim());
  return lines
    .map((line) => (shared ? line.slice(indent.length) : line))
    .join("\n")
    .replace(/^\s*\n/, "")
    .trimEnd();
}

/** @param {string} pasted A short hash of it says which code an output came from. No code has none. */
export function fingerprintOf(pasted) {
  let hash = 0;
  for (const letter of solutionIn(pasted)) hash = Math.imul(hash ^ Number(letter.codePointAt(0)), 0x1000193);
  return hash ? (hash >>> 0).toString(36) : undefined;
}

/** @param {string} text After the start of a docstring or a comment, a fence is a part of the code. */
function withoutFence(text) {
  const [before, ...pieces] = text.split(/^ {0,3}(?:```|~~~).*$/m);
  const fenced = pieces.filter((_, at) => at % 2 === 0).find((piece) => MENTION.test(piece));
  return fenced && !/"""|'''|\/\*/.test(before) ? fenced : text;
}

/** @param {string} text It keeps the imports that stand above the mark, and are not ours. */
function withoutProgram(text) {
  const lines = text.split("\n");
  const [start, end] = [PLACE, END].map((mark) => lines.findIndex((line) => line.includes(mark)));
  if (start < 0 || end < start) return text;
  const ours = Object.values(RUNNERS).flatMap((runner) => runner.split(PLACE)[0].split("\n"));
  const imports = lines
    .slice(0, start)
    .filter((line) => /^(import|from|use|#include|#!\[)/.test(line) && !ours.includes(line));
  return [...imports, ...lines.slice(start + 1, end)].join("\n");
}
