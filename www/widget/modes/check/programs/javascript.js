import { NAME, PARAMETERS } from "./definitions.js";

/** TypeScript has a type after a parameter or after the brackets, and PHP has `$`. */
const UNTYPED = String.raw`(?=\s*\(\s*\w+\s*[,=][^:()]*\))`;

/** `= function`, `= ` before an arrow function, or the same after a colon in an object. */
const ASSIGNED = String.raw`(?:\s*[=:](?:\s*function\b(?:\s*\w+)?)?)?`;

/** @type {import("./program.js").Program} */
export const javascript = {
  file: "check.cjs",
  commands: ["node check.cjs"],
  comment: "//",
  grammar: {
    hidden: /\/\/.*|\/\*[^]*?\*\/|(?<!\\)(["'])(?:\\.|(?!\1)[^\\\n])*\1|`[^`]*`/g,
    signature: RegExp(String.raw`${NAME}${ASSIGNED}${UNTYPED}${PARAMETERS}(?:\{|=>)`, "g"),
    owner:
      /(?:(?<kind>class)\s+)?(?<![\w.])(?<name>[\w.]+)(?![\w.])(?:(?<=class\s+\w+)(?:\s+extends\s+\w+)?|\s*=)\s*$/,
  },
  usualCall: "bagOfTokensScore",
  call({ name, lead, owners }) {
    const owner = owners.at(-1);
    if (owner)
      return owner.kind && !/\bstatic\s+$/.test(lead)
        ? `new ${owner.name}().${name}`
        : `${owner.name}.${name}`;
    // A function that is assigned is known only by what it is assigned to.
    const holder = lead.match(/(?<![\w.])([\w.]+)\s*=\s*function\s+$/)?.[1];
    return holder ?? `${lead.match(/(?<![\w.])[\w.]*$/)}${name}`.replace(/^(\w+)\.prototype/, "new $1()");
  },
  // A name that an import gave is then reported as not defined.
  adapt: (solution) =>
    solution
      .replace(/^(?:import\s[^"';]*["'][^"'\n]*["']|export\s*\{[^}]*\});?/gm, "")
      .replace(/^export (default )?/gm, ""),
};
