import * as main from "bag-of-tokens";
import * as alone from "bag-of-tokens/score";

const PUZZLES = [
  [[100, 200, 300, 400], 200],
  [[], 0],
  // Long enough for the linear-time path. The first 707 tokens cost exactly the power.
  [Uint32Array.from({ length: 708 }, (_, at) => at + 1), 250_278],
  [[1, -5], 1],
  [[1], 1.5],
  [[2 ** 32], 1],
  [["열"], 1],
  [[1]],
  ["1, 2", 1],
  [new Array(10_000_001), 1],
];

const outcomesOf = ({ bagOfTokensScore, isBagError }) =>
  PUZZLES.map((puzzle) => {
    try {
      return bagOfTokensScore(...puzzle);
    } catch (error) {
      if (!isBagError(error)) throw error;
      return { ...error };
    }
  });

export const compare = (score) => ({ main: outcomesOf(main), score: outcomesOf(score) });

export const outcomes = compare(alone);
