import {
  bagOfTokensScore,
  parse,
  play,
  solve,
  type BagError,
  type End,
  type ErrorCode,
  type Move,
  type Span,
} from "bag-of-tokens";
import * as alone from "bag-of-tokens/score";

const score: number = bagOfTokensScore(Uint32Array.of(1, 2), 3);
const { proof, steps } = solve([1, 2] as const, score);
export const gap: number = proof.kind === "short-of-power" ? proof.cost - proof.budget : 0;
export const hint: Move | null = play([1, 2], 3, steps).hint;
export const end: End = solve([1, 2], 3).end;
export const skipped: Span[] = parse("1, 2").skipped;
export const place = (error: BagError): number | undefined =>
  error.code === "negative" ? error.index : error.start;
export const code: ErrorCode = "wasm-blocked";
export const same: typeof bagOfTokensScore = alone.bagOfTokensScore;
export const caught = (error: unknown): alone.BagError | null => (alone.isBagError(error) ? error : null);
export const sameError = (error: alone.BagError): BagError => error;

// @ts-expect-error Text is not a list.
bagOfTokensScore("1, 2", 3);
// @ts-expect-error BigInt is refused.
bagOfTokensScore(BigUint64Array.of(1n), 3);
// @ts-expect-error The power may be null.
export const power: number = parse("1, 2").power;
// @ts-expect-error That entry has only the score.
alone.solve([1, 2], 3);
