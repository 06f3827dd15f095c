// The change to a right solution that makes each mistake.

/** @import { Code, Tag } from "./index.js" */

/**
 * @typedef {object} Change
 * @property {Code} code The language that shows it: Python, unless only one language can make it.
 * @property {Tag} tag The line to mark, in any language.
 * @property {string[]} right The lines that go, without their indent. They need not be next to each other.
 * @property {string[]} wrong The lines that come, one for one, and the rest after the last. If no line goes,
 *   they come after the tagged line.
 */

/** @typedef {keyof typeof CHANGES} MistakeName */

/** @type {(tag: Tag, right: string[], wrong: string[], code?: Code) => Change} */
const change = (tag, right, wrong, code = "python") => ({ code, tag, right, wrong });

const CAN_PAY = "if tokens[left] <= power:";
const CAN_TRADE = "elif score >= 1:";

export const CHANGES = {
  "strict-power": change("can-pay", [CAN_PAY], ["if tokens[left] < power:"]),
  "strict-start": change("sort", [], ["if tokens and tokens[0] >= power:", "  return 0"]),
  "past-end": change("can-pay", [CAN_PAY, CAN_TRADE], ["while tokens[left] <= power:", "if score >= 1:"]),
  endless: change(
    "can-trade",
    [CAN_TRADE, "else:"],
    ["elif score >= 1 and tokens[right] > tokens[left]:", "elif score == 0:"],
  ),
  "empty-bag": change("sort", [], ["if tokens[0] > power:", "  return 0"]),
  "zero-power": change("sort", [], ["if power == 0:", "  return 0"]),
  "down-at-zero": change("can-trade", [CAN_TRADE], ["elif score >= 0:"]),
  comparator: change(
    "sort",
    ["sort(tokens.begin(), tokens.end());"],
    ["sort(tokens.begin(), tokens.end(),", "  [](int a, int b) { return a <= b; });"],
    "cpp",
  ),
  "no-sort": change("sort", ["tokens.sort()"], []),
  "text-sort": change("sort", ["tokens.sort((a, b) => a - b);"], ["tokens.sort();"], "javascript"),
  "strict-loop": change("loop", ["while left <= right:"], ["while left < right:"]),
  "last-score": change("return", ["return best"], ["return score"]),
  "trade-cheapest": change(
    "gain",
    ["power += tokens[right]", "right -= 1"],
    ["power += tokens[left]", "left += 1"],
  ),
  "never-trade": change("can-trade", [CAN_TRADE], ["elif False:"]),
  "no-break": change("stuck", ["break"], ["pass"]),
  "no-pay": change("pay", ["power -= tokens[left]"], []),
};
