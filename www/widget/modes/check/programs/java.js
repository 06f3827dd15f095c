import { HIDDEN_IN_C, NAME, PARAMETERS } from "./definitions.js";

const TOKENS = String.raw`(?=\s*\(\s*(?:final\s+)?int\s*(?:\w+\s*)?\[)`;

/** @type {import("./program.js").Program} */
export const java = {
  file: "Solution.java",
  commands: ["javac -encoding UTF-8 Solution.java", "java Check"],
  comment: "//",
  grammar: {
    hidden: HIDDEN_IN_C,
    signature: RegExp(
      String.raw`\b(?:int|long|Integer)\s+${NAME}${TOKENS}${PARAMETERS}(?:throws[^{;]+)?\{`,
      "g",
    ),
    owner: /\b(?<kind>class|interface|enum|record)\s+(?<name>[\p{L}\p{N}_$]+)/u,
  },
  usualCall: "Solution.bagOfTokensScore",
  call: ({ name, owners }) => `${owners.map(({ name }) => name).join("$") || "Solution"}.${name}`,
  first: /^[ \t]*(?:import\s[\w.*\s]+;[ \t]*)+/gm,
  foreign: /^[ \t]*import\s+(?!\s|(?:static\s+)?(?:javax?\.|javafx\.util\.))[\w.* ]+;/gm,
  adapt(solution, { owners }) {
    // A file may have one public class, with the file's name. A class inside another is reached by reflection.
    const plain = solution
      .replace(/^[ \t]*(?:package [^;\n]+|import javafx\.util\.(?:Pair|\*));/gm, "")
      .replace(
        /\bpublic\s+(?=(?:(?:final|abstract)\s+)?(?:class|interface|enum|record)\s+(?!Solution\b))/g,
        "",
      );
    return owners.length ? plain : `class Solution {\n${plain}\n}`;
  },
  adaptRunner(runner, solution) {
    // A solution that is pasted in by hand may have imports, which cannot follow a class.
    if (!solution) return runner.replace(/^\/\/ "java Solution[^]*?^\}\n\n/m, "");
    const hasPair = /\b(class|record)\s+Pair\b/.test(solution);
    return hasPair ? runner.replace(/^\/\/ LeetCode gives you this class[^]*?^\}\n\n/m, "") : runner;
  },
};
