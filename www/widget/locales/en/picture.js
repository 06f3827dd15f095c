// The sentences of a saved picture, of its controls, and of the log as Markdown.

import { count } from "./words.js";

export const picture = {
  extent: "What the picture shows",
  step: "This step",
  run: "Greedy run",
  format: "File format",
  save: "Save picture",
  /** @type {(file: string) => string} */
  sent: (file) => `Look for ${file} in your downloads.`,
  framed:
    "If no file was saved, this frame may block downloads. To copy the picture below, right-click it, or touch and hold it.",
  noPng: "This browser could not make the PNG. Try SVG.",
  greedyLog: "The greedy algorithm's steps:",
  /** @type {(steps: number) => string} */
  thinned: (steps) => `The run has ${count(steps, "step")}. Only its key steps are shown.`,
  /** @type {(steps: number) => string} */
  skipped: (steps) => `… ${count(steps, "step")} left out …`,
  /** @type {(shown: number, steps: number) => string} */
  cutLog: (shown, steps) => `The table shows only the first ${shown} of ${count(steps, "step")}.`,
};
