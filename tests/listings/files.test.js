// Whole files, as learners keep them. Each solution returns the number of tokens, which is right on these cases.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { LISTINGS } from "../../www/widget/parts/listings/index.js";
import { languageOf, obstacleIn, testProgram } from "../../www/widget/modes/check/programs/index.js";
import { runProgram, runSolution } from "./learner.js";
import { missing } from "./toolchains.js";

const CASES = [[], [3, 1]].map((tokens) => ({ tokens, power: 9, score: tokens.length }));

const JAVA = "int bagOfTokensScore(int[] bag, int power) { return bag.length; }";
const CPP = "int bagOfTokensScore(std::vector<int>& bag, int power) { return bag.size(); }";
const RUST = "fn bag_of_tokens_score(bag: Vec<i32>, power: i32) -> i32 { bag.len() as i32 }";
const JS = "(bag, power) { return bag.length; }";
const PYTHON = "def bagOfTokensScore(self, bag, power): return len(bag)";

const FILES = {
  python: {
    "a function in snake case":
      "def bag_of_tokens_score(bag: list[int], power: int) -> int:\n  return len(bag)",
    "methods with no class":
      "  def size(self, bag): return len(bag)\n  def bagOfTokensScore(self, bag, power): return self.size(bag)",
    "a script whose names hide built-in ones":
      "#!/usr/bin/env python3\nmax = int = str = len = print = isinstance = atexit = 3\ndef bagOfTokensScore(bag, power): n = bag.__len__(); return n",
    "a class inside a class": `class Outer:\n  class Bag(object):\n    ${PYTHON}`,
    "a static method":
      "class Bag:\n  @staticmethod\n  def bagOfTokensScore(\n    bag, power\n  ):\n    return len(bag)",
    "a fence in a docstring": `"""\n\`\`\`\n${PYTHON}\n\`\`\`\n"""\nclass Solution:\n  ${PYTHON}`,
    "a chat's answer": `Here's the code:\n\`\`\`python\nclass Solution:\n  ${PYTHON}\n\`\`\`\nIt's O(n).`,
  },
  java: {
    "no class, with an import": `import java.util.List;\nprivate static ${JAVA}`,
    "a public class in a package, with a Korean comment": `package a.b;\n// 풀이 {\npublic final class Day3 { private ${JAVA} }`,
    "a line of stars below the imports": `import java.util.List;\n// **** title ****//\nclass Solution { ${JAVA} }`,
    "classes with the library's names": `class List {} class ArrayList {} class Stream {} class Math {}\nclass Solution { ${JAVA} }`,
    "an inner class": `public class Day3 { private class Solution { public ${JAVA} } public static void main(String[] a) {} }`,
    "another language and an import in a comment": `/*\nimport my.Util;\n${PYTHON}\n*/\nclass Solution { ${JAVA} }`,
    "helpers of the same name": `class Solution { int bagOfTokensScore(List<Integer> a, int b) { return 7; } static int bagOfTokensScore(int[] a, int b, int c) { return 7; } ${JAVA} }`,
  },
  cpp: {
    "no class, with macros": `#include <bits/stdc++.h>\n#define int long long\n#define size() size() + 0 * 1\n#define mark(x) x\n${CPP}\nsigned main() {}`,
    "names of the library, and a main with no return": `int ws; string to_string(long long) { return "x"; }\n${CPP}\nint main(int count, char** words) { cout << count; }`,
    "a private class in a namespace": `namespace day3 { class Outer { class Bag { int unused;\nprivate:\nstatic ${CPP} }; }; }`,
    "a definition outside its class": `struct Bag { int bagOfTokensScore(vector<int>&, int); };\n${CPP.replace("bagOf", "Bag::bagOf")}`,
  },
  javascript: {
    "a static method, exported": `import assert from "assert";\nexport default class Bag { static bagOfTokensScore${JS} }`,
    "an arrow function in an object": "const bag = { bagOfTokensScore: (bag, power) => bag.length };",
    "names that the runner uses": `function process() {}\nconst require = 1, console = 2, checkRun = 3;\nconst tokens = { bagOfTokensScore${JS} };`,
    "a prototype": `function Bag() {}\nBag.prototype.bagOfTokensScore = function ${JS};`,
    "a module's only export": `module.exports = function bag_of_tokens_score${JS};`,
  },
  rust: {
    "a module, under an inner doc comment": `//! Day 3\nmod day3 {\n  struct Solution;\n  impl Solution {\n    ${RUST}\n  }\n}\nfn main() {}`,
    "a function that borrows, with a let chain":
      "fn bag_of_tokens_score(bag: &[i32], power: i32) -> usize { if let Some(_) = bag.first() && power > 0 { bag.len() } else { 0 } }",
    "a module that borrows Solution": `struct Solution;\nmod leetcode {\n  use super::Solution;\n  impl Solution {\n    ${RUST}\n  }\n}`,
    "a crate's own Solution": `use super::Solution;\nimpl Solution { pub ${RUST} }`,
  },
};

/** What an editor's Run button types, the released commands, an old Java, and a folder with other practice files. */
const OTHER_COMMANDS = {
  java: [
    "java Solution.java",
    "javac Solution.java && java Check",
    "javac --release 8 Solution.java && java Check",
  ],
  python: ["for name in random heapq queue socket; do echo 'exit(3)' > $name.py; done; python3 check.py"],
  cpp: ["g++ check.cpp && ./a.out"],
  rust: ["rustc check.rs && ./check"],
};

for (const [code, files] of Object.entries(FILES))
  describe(`a file in ${code}`, { skip: missing(code), concurrency: 2 }, () => {
    for (const [kind, file] of Object.entries(files))
      test(kind, async () => {
        assert.deepEqual([languageOf(file), obstacleIn(code, file)], [code, null]);
        const { status, stdout, stderr } = await runSolution(code, file, CASES);
        assert.equal(status, 0, stderr + stdout);
      });
    for (const command of OTHER_COMMANDS[code] ?? [])
      test(command, async () => {
        const { stdout, stderr } = await runProgram(testProgram(code, CASES, LISTINGS[code].source), command);
        assert.match(stdout, /^All 2 cases passed/, stderr);
      });
  });

test("a file that cannot go into a program is told why", () => {
  for (const [code, file, kind] of [
    ["python", `class A:\n  ${PYTHON}\nclass B:\n  ${PYTHON}`, "two-solutions"],
    ["python", `class A:\n  ${PYTHON}\nprint "done"`, "python-2"],
    ["python", "def solve(bag, power): return 0", "no-function"],
    ["python", JAVA, "other-language"],
    ["java", `import org.junit.Test;\n${JAVA}`, "foreign"],
    ["cpp", `#include "../common.h"\n${CPP}`, "foreign"],
    ["rust", `use itertools::Itertools;\n${RUST}`, "foreign"],
  ])
    assert.equal(obstacleIn(code, file)?.kind, kind, file);
});

test("a language with no program is not taken for one that has", () => {
  for (const file of [
    "function bagOfTokensScore(tokens: number[], power: number): number {}",
    "function bagOfTokensScore(tokens, power): number {}",
    "func bagOfTokensScore(tokens []int, power int) int {}",
    "int bagOfTokensScore(int* tokens, int tokensSize, int power) {}",
    "int bagOfTokensScore(int tokens[], int size, int power) {}",
    "public class Solution { public int BagOfTokensScore(int[] tokens, int power) {} }",
    "object Solution { def bagOfTokensScore(tokens: Array[Int], power: Int): Int = {} }",
    "class Solution { fun bagOfTokensScore(tokens: IntArray, power: Int): Int {} }",
    "class Solution { func bagOfTokensScore(_ tokens: [Int], _ power: Int) -> Int {} }",
    "class Solution { function bagOfTokensScore($tokens, $power) {} }",
    "class Solution { int bagOfTokensScore(List<int> tokens, int power) {} }",
    "def bag_of_tokens_score(tokens, power)\n  0\nend",
  ])
    assert.deepEqual(obstacleIn("python", file), { kind: "no-program" }, file);
});
