// The sentences of "Check your code".

import { count } from "./words.js";

/** @import { Output } from "../../../pkg/core/glue.js" */

const DID = { crash: "crashed", timeout: "did not finish", "not-a-number": "returned no whole number" };

/** @param {Output} output */
const did = (output) => (typeof output === "number" ? `returned ${output}` : DID[output]);

const SECOND_LINE = "If the first line gives an error, stop there: the second would run your earlier code.";

export const check = {
  purpose:
    "Find out why your own solution is wrong: the smallest puzzle that it fails, and a guess at the bug.",
  steps: { code: "Your code (optional)", run: "Run it", report: "What happened" },
  runsNothing: "Paste your solution. It stays in your browser, and is not run here.",
  paste: "Paste a failed test, the test program's output, or eight outputs.",
  obstacle: {
    "no-function":
      "We find no function bagOfTokensScore(tokens, power) here. Give yours that name for the test program, or use the eight cases.",
    "no-program":
      "We have no test program for this code, but the eight cases work in any language. If it is Python, Java, C++, JavaScript or Rust, check the line that starts the function.",
    "two-solutions":
      "The function is defined more than once in this file. Keep the one that you want to test, and delete or rename the others.",
    "python-2": "print without brackets is Python 2, and the test program needs Python 3. Write print(x).",
  },
  /** @type {(language: string) => string} */
  otherLanguage: (language) => `This looks like ${language}. Choose ${language} to get its test program.`,
  /** @type {(line: string) => string} */
  foreign: (line) =>
    `The test program is one file, so it cannot use “${line}”. Delete that line, and what needs it.`,
  cannotRead: {
    unknown:
      "We cannot tell what this is. A failed test needs its tokens, power and output. If a command failed, check that the language is installed, and that the file is saved in the folder where you ran it.",
    code: "This looks like code, which goes in box 1. This box is for what happened when you ran it.",
    cut: "This output is cut short or damaged. Copy all of the test program's last lines.",
    mixed:
      "This text has a failure and “Accepted”, so we cannot tell which is the last. Paste only one result.",
    noPuzzle: "This result does not give the tokens and the power. Copy its input too.",
  },
  /** @type {(found: number, wanted: number) => string} */
  badColumn: (found, wanted) =>
    `These are ${found} outputs, but there are ${wanted} test cases. Paste one for each, in order.`,
  whichOutput: "What did your code do on this puzzle? The text does not make it clear.",
  noOutput: "This text has a puzzle, but does not say what your code did on it.",
  /** @type {(output: Output) => string} */
  itGave: (output) => `It ${did(output)}`,
  enterIt: "Enter my output",
  onComputer: "On your computer",
  /** @type {(cases: number, file: string) => string} */
  hasYourCode: (cases, file) => `It has your code and ${cases} cases inside. Save it as ${file}, and run:`,
  /** @type {Partial<Record<string, string>>} */
  notes: {
    python: "On Windows, type py in place of python3.",
    cpp: "On Windows, use WSL. If it hangs or crashes at the start, leave out -fsanitize=address.",
    java: SECOND_LINE,
    rust: `${SECOND_LINE} Older code, or a Rust before 1.85, may need edition 2021.`,
  },
  copyProgram: "Copy test program",
  /** @type {(file: string) => string} */
  download: (file) => `Download ${file}`,
  /** @type {(cases: number) => string} */
  copyCases: (cases) => `Copy ${cases} test cases`,
  /** @type {(cases: number) => string} */
  useCases: (cases) => `Paste the ${cases} test cases into LeetCode's test box, and enter the outputs here.`,
  open: { outputs: "Enter outputs by hand", catalogue: "All known mistakes" },
  yourPuzzles: "Your puzzles",
  testCases: "Test cases",
  expected: "Expected",
  yours: "Your output",
  /** @type {(tokens: string, power: number) => string} */
  outputFor: (tokens, power) => `Your output for [${tokens}], power ${power}`,
  noNumber: "no number",
  choices: {
    "": "It returned a number",
    crash: "It crashed",
    timeout: "It never ended",
    "not-a-number": "It returned something else",
  },
  ending: { crash: "crashed", timeout: "no end", "not-a-number": "other" },
  badOutput: "The marked output is not a whole number, so it is not used.",
};

export const finding = {
  earlier:
    "Some or all of this is from before you changed your code. Press “Clear the outputs”, and run it again.",
  otherCode:
    "This test program was made from other code than box 1 has now. Fix your code in box 1, get the program again, and run that file. A second download may have another name.",
  afterError:
    "There is a compile error above this run. We cannot tell whether this is a new try, or your old program. Compile again, and paste only that run.",
  /** @type {(cases: number) => string} */
  ranRight: (cases) => `The program that ran was right on ${cases} cases.`,
  /** What ended a run before it could say more, and what to do. */
  stopped: {
    "set-up": [
      "The code could not run. That says nothing about your algorithm.",
      "If a name is not defined, check its spelling. It may also be a library that this set-up does not have.",
    ],
    outside: [
      "A line outside your function failed, waited for input, or did not end.",
      "Delete the lines outside the function, such as your own tests, and run it again. Keep the imports that it needs.",
    ],
    survives: [
      "A value survives from one call to the next: this puzzle passes alone, but fails after other cases.",
      "Look for a global or static variable, or a cache, and set it afresh in each call. If there is none, look for a read outside the list, or a random choice.",
    ],
    sanitizer: [
      "The address sanitizer could not start. That says nothing about your algorithm.",
      "Compile again without -fsanitize=address.",
    ],
    "python-2": [
      "This is Python 2, and the test program needs Python 3.",
      "Write print(x) in place of print x.",
    ],
    "compile-error": [
      "It did not compile, so nothing was tested.",
      "Fix the first error. If it names something from your other files, delete what uses it. If the file is not found, save it in the folder where you ran the command.",
    ],
  },
  accepted: "The judge accepted it.",
  /** @type {(outputs: number, isWholeRun: boolean) => string} */
  allRight: (outputs, isWholeRun) =>
    isWholeRun
      ? `All ${outputs} cases passed. We found no bug.`
      : `${outputs === 1 ? "That output is" : `All ${outputs} outputs are`} correct. The test program may still find a bug.`,
  failing: "It fails on this puzzle:",
  smallest: "The smallest puzzle that it failed:",
  /** @type {(output: Output, answer: number) => string} */
  gave: (output, answer) => `Your code ${did(output)}. The maximum score is ${answer}.`,
  symptom: {
    "too-low": "is too low",
    "too-high": "is too high",
    "not-a-number": "gives no whole number",
    crash: "crashes",
    timeout: "does not finish",
    wrong: "fails",
  },
  trait: {
    "exact-cost": "a token costs exactly your power",
    "exact-first": "the smallest token costs exactly the starting power",
    unsorted: "the tokens are not in order",
    "text-order": "sorting the tokens as text gives another order",
    "ends-with-trade": "the correct run ends with a trade",
    "ends-face-up": "the correct run ends face-up",
    "pays-for-all": "you can pay for every token",
    "no-first-move": "there is no first move",
    "trade-pays": "a trade helps",
    "zero-power": "the power starts at 0",
    "empty-bag": "the bag is empty",
  },
  /** @type {(how: string, failed: number, run: number) => string} */
  counts: (how, failed, run) => `It ${how} on ${failed} of the ${run} cases that were run.`,
  /** @type {(how: string, failed: number, having: number, trait: string, others: number) => string} */
  shared: (how, failed, having, trait, others) =>
    `It ${how} on ${failed} of the ${count(having, "case")} where ${trait}, and it is right on ${others === 1 ? "the other one" : `all ${others} others`}.`,
  /** @type {(othersWereRun: boolean) => string} */
  maybeSlow: (othersWereRun) =>
    `${othersWereRun ? "The smaller cases were right" : "This is a larger puzzle"}, so the code may only be slow.`,
  maybeDeep:
    "The smaller cases were right, so the recursion may only be too deep for this Python. @cache may have a limit of its own.",
  onlyPanel:
    "This one failure is from the pasted panel. The outputs that you typed are correct. If you have changed your code since, clear the panel.",
  clearPanel: "Clear the pasted panel",
  watchRight: "Watch the correct run",
  clear: "Clear the outputs",
  /** @type {(suspects: number) => string} */
  guess: (suspects) => (suspects === 1 ? "Our guess" : "Our guesses, the closest first"),
  /** @type {(outputs: number) => string} */
  exact: (outputs) =>
    outputs === 1
      ? "It matches your output, but one output says little."
      : `It matches all ${outputs} of your outputs.`,
  close: "It is only close: it does not match every output.",
  severalBugs: "There may be more than one bug.",
  moreMayTell: "More outputs may tell them apart.",
  noSuspect: "We cannot tell which mistake it is. Compare your code with the correct run, step by step.",
};
