// What an exercise allows, and what follows from a game's end, as a function of the facts.
// `modes/play/state.js` gives two of those: whether the game had help, and whether it ended at the maximum.

import { samePuzzle } from "../puzzle/plain.js";
import { levelOf } from "../puzzle/presets.js";

/** @import { Mode } from "../modes/index.js" */
/** @import { PlainPuzzle } from "../puzzle/plain.js" */
/** @import { Origin } from "./draft/fields.js" */

/**
 * @typedef {object} Facts
 * @property {boolean} nohints
 * @property {boolean} readonly
 * @property {readonly Mode[]} modes
 * @property {PlainPuzzle | null} puzzle The one in the fields, if they are good.
 * @property {PlainPuzzle | null} given The host's puzzle, if it set one.
 * @property {Origin} origin
 * @property {boolean} edited
 * @property {{ handedIn: boolean, helped: boolean, atMaximum: boolean } | null} ending That of the game on this
 *   puzzle. A game that is handed in came finished, as it does from a link.
 */

/** @param {Facts} facts */
export function rulesFor({ nohints, readonly, modes, puzzle, given, origin, edited, ending }) {
  const hasPlay = modes.includes("play");
  const isExercise = hasPlay && (nohints || readonly);
  // If the host gave no puzzle, the challenges are what it set.
  const isSet = puzzle === null || (given ? samePuzzle(puzzle, given) : levelOf(puzzle) >= 0);
  const isExample = (origin === "lesson" || origin === "replay") && !edited && !isSet;
  const withoutHints = nohints && !isExample;
  const isMarked = isExercise && !isExample;
  const reportsEndings = !(isExercise && isExample);
  const isOwnEnding = ending !== null && !ending.handedIn;
  const hidAnswer = withoutHints || (hasPlay && modes.length === 1);
  const speaksOfHelp = ending !== null && (isMarked || ending.handedIn);
  return {
    /** The host has set a game to play. */
    isExercise,
    withoutHints,
    /** The other modes wait for the end of the game, since each gives the answer away. */
    locked: withoutHints && hasPlay && ending === null,
    reportsQuiz: reportsEndings,
    reportsGame: reportsEndings && isOwnEnding,
    isWin: isOwnEnding && ending.atMaximum,
    /** The learner is told beforehand that a second try counts as helped. */
    warnsOfSecondTry: isMarked && hidAnswer,
    offersResultLink: isMarked && ending !== null,
    /**
     * What the verdict says of help. Where the answer was open to see, we cannot tell that there was none.
     * @type {"helped" | "notHelped" | null}
     */
    help: !speaksOfHelp ? null : ending.helped ? "helped" : hidAnswer ? "notHelped" : null,
  };
}
