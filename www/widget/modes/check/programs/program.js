// What every language's test program is made from. `read-run.js` describes what a program prints.

/** @typedef {{ tokens: number[], power: number, score: number }} Case */

/**
 * @typedef {object} Program
 * @property {string} file The name to save it under.
 * @property {string[]} commands What to type, one line at a time.
 * @property {string} [note] What else the learner needs to know to run it.
 * @property {string} comment What starts a comment.
 * @property {RegExp} signature Matches the solution's definition, but not a call.
 * @property {string} above What LeetCode gives to a solution.
 * @property {RegExp} [first] Lines of a solution that the language allows only at the top of a file.
 * @property {(solution: string) => string} [adapt] Changes what would clash with the program.
 * @property {(data: string[], solution: string) => string} below Runs the cases. Takes their lines of text.
 * @property {RegExp} released Where that part begins in the released program, which has no `RUNNER` comment.
 */

/** The comment that marks the place for the solution. */
export const PLACE = "Paste your solution here, unchanged.";

/** The comment under the solution. */
export const RUNNER = "The rest of this file tests your solution.";

export const ABOUT_DATA = "Each case is tokens:power:score. The smallest come first.";

/** @param {string} comment What starts a comment, with its indent. */
export const aboutMarks = (comment) =>
  `${comment} One mark for the page: . is right, a is 1 too low, B is 2 too high.`;

/**
 * Each case ends in a semicolon. A long one goes on in the next line, after a comma.
 * @param {Case[]} cases
 */
export function dataLines(cases) {
  const text = cases.map(({ tokens, power, score }) => `${tokens}:${power}:${score};`).join(" ");
  return text.match(/\S.{0,70};|\S.{0,70},/g) ?? [];
}
