// What a mode is made of.

/** @import { GenericSchema } from "valibot" */
/** @import { BagFinish } from "../events.js" */
/** @import { View } from "../screen/screen.js" */
/** @import { Puzzle } from "../puzzle/puzzle.js" */
/** @import { Fault } from "../puzzle/settings.js" */

/**
 * What the session asks of a mode's state. A mode has only the members that it needs.
 * @typedef {object} ModeState
 * @property {Puzzle} puzzle
 * @property {object} [saved] What the user has done on this puzzle, as plain data. It is absent until there is some.
 * @property {object} [carried] What goes on to the next puzzle, such as the speed, as plain data.
 * @property {boolean} [secret] Whether the answer would spoil what the user is doing.
 * @property {boolean} [underway] Whether a game or a quiz has not ended. A printout then has no solution.
 * @property {BagFinish | null} [result] The same object for as long as the same ending is on show.
 * @property {() => void} [pause] Stops steps that play by themselves.
 * @property {() => void} [leave] Another mode is about to be shown.
 * @property {(settings: Record<string, unknown>) => Record<string, Fault | null>} [take] Applies the host's
 *   settings that are its own, and gives their faults.
 */

/**
 * @template {ModeState} State
 * @typedef {object} ModeParts
 * @property {(puzzle: Puzzle, carried: State["carried"] | undefined, saved: State["saved"]) => State} begin
 * @property {GenericSchema<NonNullable<State["saved"]>>} saved Checks that form, when it comes back from storage.
 * @property {GenericSchema<NonNullable<State["carried"]>>} [carried] The same.
 * @property {(view: View, state: State) => unknown} draw
 * @property {(view: View, state: State) => unknown} [besideScore]
 * @property {(view: View, state: State) => unknown} [print] Its part of the handout.
 * @property {(state: State) => Partial<Record<string, () => void>>} [keys] What keys do anywhere in the widget.
 * @property {(view: View, state: State, event: KeyboardEvent) => void} [keyDown] Hears every key in its panel.
 */

export {};
