// Finds the learner's function in their file, and what stands around it.

/**
 * @typedef {object} Grammar
 * @property {RegExp} hidden Comments and strings.
 * @property {RegExp} signature A definition, but not a call. It has the groups `name` and `parameters`.
 * @property {RegExp} owner The start of a class or a module, with the groups `kind` and `name`.
 * @property {boolean} [byIndent] Whether indents, and not braces, say what is inside what.
 */

/**
 * @typedef {object} Definition
 * @property {string} name
 * @property {string} parameters
 * @property {string} lead What stands before the name in its statement.
 * @property {number} start Where that statement starts.
 * @property {{ kind: string, name: string, start: number }[]} owners The outermost first.
 */

/** The function's name, however a language spells it. */
export const MENTION = /bag[-_]?of[-_]?tokens[-_]?score/i;

/** In camel case or snake case. C# alone starts it with a capital. */
export const NAME = String.raw`\b(?<name>_?bag_?[oO]f_?[tT]okens_?[sS]core)`;

export const PARAMETERS = String.raw`\s*\((?<parameters>(?:[^()]|\([^()]*\))*)\)\s*`;

/** A comment, a string or a character, in the languages that write them as C does. */
export const HIDDEN_IN_C = /\/\/.*|\/\*[^]*?\*\/|(?<!\\)"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'/g;

/**
 * A pattern for comments would read to the end of the text from each one that is never closed.
 * @param {string} source
 * @returns {string} The same length, without the starts of those.
 */
export function withoutUnclosed(source) {
  const end = source.lastIndexOf("*/") + 1;
  return source.slice(0, end) + source.slice(end).replaceAll("/*", "/ ");
}

/**
 * @param {string} source
 * @param {Grammar} grammar
 * @returns {string} The same length, with comments and strings made blank.
 */
export const codeOnly = (source, { hidden }) =>
  withoutUnclosed(source).replace(hidden, (text) => text.replace(/[^\n]/g, " "));

/**
 * @param {string} source
 * @param {RegExp | undefined} pattern
 * @param {Grammar} grammar
 * @returns {RegExpExecArray[]} Its matches, without those inside a comment or a string.
 */
export function outsideComments(source, pattern, grammar) {
  if (!pattern) return [];
  const code = codeOnly(source, grammar);
  return [...source.matchAll(pattern)].filter(({ 0: text, index }) =>
    code.slice(index, index + text.length).trim(),
  );
}

/**
 * @param {string} source
 * @param {Grammar} grammar
 * @returns {Definition[]} Those that can be called with tokens and a power. A helper may share their name.
 */
export function definitionsIn(source, grammar) {
  const code = codeOnly(source, grammar);
  return [...code.matchAll(grammar.signature)].flatMap(({ 0: text, index, groups = {} }) => {
    const { name, parameters } = groups;
    const given = parameters.replace(/\[[^\]]*\]|<[^>]*>/g, "").split(",");
    const own = given.filter((one) => !/^\s*(self\b|cls\b|[*/]|$)/.test(one));
    if (own.length < 2 || own.slice(2).some((one) => !one.includes("="))) return [];
    const before = code.slice(0, index + text.indexOf(name));
    const blocks = grammar.byIndent ? openIndents(before) : openBraces(before);
    const [{ head: lead, start }] = blocks.splice(-1);
    const owners = blocks.flatMap(({ head, start }) => {
      const owner = inOneLine(head).match(grammar.owner)?.groups;
      return owner ? [{ kind: owner.kind, name: owner.name, start }] : [];
    });
    return [{ name, parameters, lead: inOneLine(lead), start, owners }];
  });
}

/** @param {string} text Comments leave long runs of spaces, on which a pattern may be slow. */
const inOneLine = (text) => text.replace(/\s+/g, " ");

/**
 * @param {string} code
 * @returns {{ head: string, start: number }[]} The start of each block that is open at its end, and then its last statement.
 */
function openBraces(code) {
  const blocks = [];
  for (const { 1: head, 2: mark, index: start } of code.matchAll(/([^{};]*)([{};]|$)/g)) {
    if (mark === "}") blocks.pop();
    else if (mark !== ";") blocks.push({ head, start });
    if (!mark) break;
  }
  return blocks;
}

/** @type {typeof openBraces} */
function openIndents(code) {
  /** @type {{ head: string, start: number, indent: number }[]} */
  let blocks = [];
  for (const { 0: head, 1: spaces, index: start } of code.matchAll(/^([ \t]*)[^\s)].*/gm))
    blocks = [
      ...blocks.filter(({ indent }) => indent < spaces.length),
      { head, start, indent: spaces.length },
    ];
  return blocks;
}
