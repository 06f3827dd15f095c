// Runs a solution's text, with a limit on its steps and a choice of what lies outside the list.

import { wasm } from "../../www/widget/puzzle/wasm.js";

const CRASH = Symbol("crash");
const HANG = Symbol("hang");

function crash() {
  throw CRASH;
}

/** What a read outside the list does. */
export const OUTSIDE = {
  java: crash,
  javascript: () => undefined,
  python: (tokens, index) => (index < 0 && index >= -tokens.length ? tokens.at(index) : crash()),
};

/** @returns {(puzzle: { tokens: number[], power: number }) => number | "crash" | "hang"} */
export function runner(text, outside) {
  let steps = 0;
  const step = () => {
    if (--steps < 0) throw HANG;
    return true;
  };
  const read = (tokens, index) =>
    index >= 0 && index < tokens.length ? tokens[index] : outside(tokens, index);
  const watched = text
    .replace(/tokens\[(.*?)\]/g, "read(tokens, $1)")
    .replace(/tokens\.(shift|pop)\(\)/g, "(tokens.length ? $& : outside(tokens, 0))")
    .replaceAll("while (", "while (step() && ")
    .replaceAll("=> {", "=> { step();");
  const solution = new Function("step", "read", "outside", `return ${watched}`)(step, read, outside);
  return ({ tokens, power }) => {
    steps = 20 + (tokens.length + 2) ** 2;
    try {
      return solution([...tokens], power);
    } catch (thrown) {
      return thrown === HANG ? "hang" : "crash";
    }
  };
}

/** A run for each known mistake, by name. One that needs a longer puzzle than `mostTokens` is left out. */
export function knownMistakes(mostTokens) {
  const runs = wasm()
    .trials([], 0)
    .flatMap(({ name, failsOn }, at) => {
      const run = ({ tokens, power }) => wasm().trials(tokens, power)[at].outcome;
      return failsOn.tokens.length <= mostTokens ? [[name, run]] : [];
    });
  return Object.fromEntries(runs);
}

/** Whether any of the cases shows that `run` is wrong. */
export const catches = (cases, run) => cases.some((puzzle) => run(puzzle) !== puzzle.score);
