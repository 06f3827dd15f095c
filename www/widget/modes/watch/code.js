import { listing } from "../../parts/listings/view.js";

/** @import { View } from "../../screen/screen.js" */
/** @import { WatchState } from "./state.js" */

/** The lines that each kind of step runs. The first decides it. */
const TAGS = {
  sort: ["sort", "start"],
  up: ["can-pay", "pay", "up"],
  down: ["can-trade", "gain", "down"],
  stuck: ["stuck"],
};

/**
 * The listing, with the lines that the current step ran.
 * @param {View} view
 * @param {WatchState} state
 */
export function code(view, { puzzle: { solution, trace }, step }) {
  const isLast = step === solution.steps.length;
  const kind = solution.steps[step - 1]?.face ?? (isLast && solution.end === "stuck" ? "stuck" : "sort");
  return listing(view, { trace, made: step }, [...(isLast ? ["return"] : []), ...TAGS[kind]], "ran");
}
