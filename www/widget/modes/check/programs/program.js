// What the page knows of each language's test program. `runners/` has the programs, and `read-run.js` their output.

/** @import { Definition, Grammar } from "./definitions.js" */

/** @typedef {{ tokens: number[], power: number, score: number }} Case */

/**
 * @typedef {object} Program
 * @property {string} file Its name in `runners/`, and the name to save it under.
 * @property {string[]} commands What to type, one line at a time.
 * @property {string} comment What starts a comment.
 * @property {Grammar} grammar
 * @property {string} usualCall How the runner calls a solution in LeetCode's form.
 * @property {(found: Definition) => string} call What stands there for this solution.
 * @property {RegExp} [first] What the language allows only at the top of a file.
 * @property {RegExp} [foreign] Each line that needs another file, or a library.
 * @property {(solution: string, found: Definition) => string} adapt Changes what would clash with the runner.
 * @property {(runner: string, solution: string) => string} [adaptRunner] The same, the other way round.
 */

export {};
