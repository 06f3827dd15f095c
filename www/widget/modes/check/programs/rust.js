import { HIDDEN_IN_C, NAME, PARAMETERS } from "./definitions.js";

/** @type {import("./program.js").Program} */
export const rust = {
  file: "check.rs",
  commands: ["rustc -O --edition 2024 check.rs", "./check"],
  comment: "//",
  grammar: {
    hidden: HIDDEN_IN_C,
    signature: RegExp(String.raw`\bfn\s+${NAME}${PARAMETERS}(?:->[^{;]+)?\{`, "g"),
    owner: /\b(?<kind>mod|impl)\s[^]*?\b(?<name>\w+)\s*$/,
  },
  usualCall: "Solution::bag_of_tokens_score(tokens",
  call: ({ name, parameters, owners }) =>
    `${[...owners.map(({ name }) => name), name].join("::")}(${/^[^,]*&/.test(parameters) ? "&mut " : ""}tokens`,
  first: /^#!\[[^\]]*\]/gm,
  foreign:
    /^(?:pub )?(?:mod \w+;|use (?!std::|core::|self::|[A-Z]|\w+::(?:\w+::)*(?:Solution|\*);).*|impl super::\w+ for .*)/gm,
  adapt(solution, { name, owners }) {
    // An inner doc comment may stand only at the top of a file, so it becomes a plain one.
    const plain = solution
      .replace(/^(\/[/*])!/gm, "$1 ")
      .replace(/^use (?:crate|super)::(?:\w+::)*(?:Solution|\*);\n/gm, "")
      .replace(/\bfn main\(/g, "fn your_main(")
      .replace(/\bimpl (?:crate|super)::(?:\w+::)*/, "impl crate::");
    if (!owners.some(({ kind }) => kind === "mod")) return plain;
    // The runner stands outside the learner's module.
    return plain.replace(
      RegExp(String.raw`^([ \t]*)(mod \w+|struct \w+|use (?:super|crate)::|fn ${name}\b)`, "gm"),
      "$1pub(crate) $2",
    );
  },
};
