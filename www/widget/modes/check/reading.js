// What the text in the one box is.

import { testCases } from "../../../api/index.js";
import { languageOf } from "./programs/index.js";
import { readRun } from "./programs/read-run.js";
import { readColumn, readPanel } from "./panel.js";

/** @type {ReturnType<typeof testCases> | undefined} */
let cases;

export const allCases = () => (cases ??= testCases());

/** @param {string} text */
export function readingOf(text) {
  if (!text.trim()) return /** @type {const} */ ({ kind: "empty" });
  const [language, panel, outputs] = [languageOf(text), readPanel(text), readColumn(text)];
  // A compiler's message may quote the signature, and code may have an example in a comment.
  const code =
    language && panel?.kind !== "compile-error" ? /** @type {const} */ ({ kind: "code", language }) : null;
  const column = outputs && /** @type {const} */ ({ kind: "column", outputs });
  return (
    readRun(text, allCases().full) ?? code ?? column ?? panel ?? /** @type {const} */ ({ kind: "unknown" })
  );
}

/** @typedef {ReturnType<typeof readingOf>} Reading */
