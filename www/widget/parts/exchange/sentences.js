// What a stage does, and why the game is still legal and scores no less.

import { scoreOf } from "./figure.js";

/** @import { Messages } from "../../locales/index.js" */
/** @import { Stage } from "./exchange.js" */

/**
 * @param {Messages} t
 * @param {Stage} stage
 * @param {number} start The power before the first move.
 * @returns {string[]} What happens, then the reason.
 */
export function sentences({ exchange: say }, { change, changes, before, after, isOwn }, start) {
  const [old, score] = [scoreOf(before), scoreOf(after)];
  if (!change)
    return changes
      ? say.opening(isOwn, old, changes)
      : score
        ? [say.isGreedy, say.seeSample(score)]
        : say.noGame;
  const { kind, at, from } = change;
  const power = at ? after[at - 1].power : start;
  switch (kind) {
    case "smaller":
    case "larger":
      return say[kind](after[at].value, before[at].value, from !== null, score);
    case "earlier":
      return say.earlier(after[at].value, Number(from) - at, power, score);
    case "add-up":
      return say.addUp(after[at].value, before.length - at, power, score);
    case "add-trade":
      return say.addTrade(after[at].value, after[at + 1].value, power, score);
    case "cut":
      return say.cut(before.length - at, old, score);
  }
}
