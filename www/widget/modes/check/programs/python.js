import { NAME, PARAMETERS } from "./definitions.js";

/** @type {import("./program.js").Program} */
export const python = {
  file: "check.py",
  commands: ["python3 check.py"],
  comment: "#",
  grammar: {
    hidden: /#.*|"""[^]*?"""|'''[^]*?'''|(?<!\\)"(?:\\.|[^"\\\n])*"|(?<!\\)'(?:\\.|[^'\\\n])*'/g,
    // Scala has `def` too, with a type and `=` after the colon.
    signature: RegExp(String.raw`\bdef\s+${NAME}${PARAMETERS}(?:->[^:]+)?:(?![ \t]*[A-Z]\w*[ \t]*=)`, "g"),
    owner: /^\s*(?<kind>class)\s+(?<name>\w+)/,
    byIndent: true,
  },
  usualCall: "Solution().bagOfTokensScore",
  call({ name, parameters, owners }) {
    const path = owners.map(({ name }) => name);
    if (!/^\s*self\b/.test(parameters)) return [...path, name].join(".");
    // Methods that were copied without their class get one.
    return `${path.join(".") || 'type("Solution", (), dict(globals()))'}().${name}`;
  },
  first: /^from __future__ import [^(\n]*$/gm,
  // Their own tests could wait for input, or end the program.
  adapt: (solution) => solution.replace(/^(if[ (]+)__name__ *== *(["'])__main__\2/gm, "$1False"),
};
