import { HIDDEN_IN_C, NAME, PARAMETERS } from "./definitions.js";

/** C has a pointer and a length there. */
const TOKENS = String.raw`(?=\s*\(\s*(?:const\s+)?(?:(?:std::)?(?:vector|span)\s*<|auto\b|\w+\s*&))`;

/** @param {{ kind: string }} [owner] */
const isClass = (owner) => owner !== undefined && owner.kind !== "namespace";

/** @type {import("./program.js").Program} */
export const cpp = {
  file: "check.cpp",
  commands: ["g++ -std=c++20 -fsanitize=address check.cpp -o check && ./check"],
  comment: "//",
  grammar: {
    hidden: HIDDEN_IN_C,
    signature: RegExp(String.raw`${NAME}${TOKENS}${PARAMETERS}(?:(?:const|noexcept|->\s*\w+\b)\s*)*\{`, "g"),
    owner: /\b(?<kind>class|struct|namespace)\s+(?<name>\w+(?:::\w+)*)(?!\w|::\w)[^()]*$/,
  },
  usualCall: "Solution().bagOfTokensScore",
  call({ name, lead, owners }) {
    const declaredIn = lead.match(/(?<![\w:])([\w:]+)::\s*$/)?.[1];
    const path = [...owners.map(({ name }) => name), ...(declaredIn ? [declaredIn] : [])];
    return declaredIn || isClass(owners.at(-1)) ? `${path.join("::")}().${name}` : [...path, name].join("::");
  },
  foreign:
    /^[ \t]*#\s*include\s*(?:"(?!bits\/)[^"\n]*"|<(?!bits\/|sys\/|ext\/)[^>\n]*(?:\/|\.hpp)[^>\n]*>)/gm,
  adapt(solution, { start, owners }) {
    // The function, and each class around it, may be private.
    const members = [...owners, { start }].filter((_, at) => isClass(owners[at - 1]));
    const opened = members.reduceRight((text, member) => {
      const label = text.slice(member.start).match(/^\s*(?:public|private|protected)\s*:/)?.[0] ?? "";
      if (label.includes("public")) return text;
      return `${text.slice(0, member.start)}\npublic:${text.slice(member.start + label.length)}`;
    }, solution);
    return opened.replace(/^[ \t]*#\s*include\s*[<"]bits\/stdc\+\+\.h[>"].*\n/gm, "");
  },
  adaptRunner(runner, solution) {
    const macros = [...solution.matchAll(/^[ \t]*#\s*define\s+(\w+)/gm)].map(
      ([, name]) => `#undef ${name}\n`,
    );
    return runner.replace("#undef main\n", `$&${macros.join("")}`);
  },
};
