// What a text says of the learner's code.

import { testCases } from "../../../api/index.js";
import { isSolution } from "./programs/index.js";
import { readRun } from "./programs/read-run.js";
import { readColumn, readPanel } from "./panel.js";

/** @type {ReturnType<typeof testCases> | undefined} */
let cases;

export const allCases = () => (cases ??= testCases());

/** LeetCode shows the submitted code below its panel, under this heading. */
const CODE_SECTION = RegExp("(?<=\\n)(?:Code|代码)(?:[ |]*[A-Z][\\w+#]*)? *$", "m");

/** @param {string} whole */
export function readingOf(whole) {
  const text = whole.split(CODE_SECTION).find((section) => section.trim());
  if (!text) return /** @type {const} */ ({ kind: "empty" });
  // A compiler's message may quote the signature, and code may have an example in a comment.
  const run = readRun(text, allCases().full);
  if (run) return run;
  if (isSolution(text)) return /** @type {const} */ ({ kind: "code" });
  const outputs = readColumn(text);
  if (outputs) return /** @type {const} */ ({ kind: "column", outputs });
  return readPanel(text) ?? /** @type {const} */ ({ kind: "unknown" });
}

/** @typedef {ReturnType<typeof readingOf>} Reading */

/** @type {Reading["kind"][]} These are about a test, but give no outcome of it. */
export const UNCLEAR = ["cut", "mixed", "no-puzzle"];

/** @type {Reading["kind"][]} */
const UNUSABLE = ["empty", "unknown", "code", ...UNCLEAR];

/** @param {Reading} reading Whether it says what the code did. A puzzle alone does not. */
export const isResult = (reading) =>
  reading.kind === "result" ? reading.outputs.length > 0 : !UNUSABLE.includes(reading.kind);
