// The one list of modes, in the order of their tabs. The public name of Check is `mistakes`.

import { check } from "./check/index.js";
import { play } from "./play/index.js";
import { watch } from "./watch/index.js";
import { why } from "./why/index.js";

/** @import { ModeParts, ModeState } from "./mode.js" */

/** @typedef {"watch" | "play" | "why" | "mistakes"} Mode Spelled out, since it is a public type. */

/** @satisfies {Record<Mode, unknown>} */
export const MODES = { watch, play, why, mistakes: check };

/** @typedef {{ [Name in Mode]: ReturnType<(typeof MODES)[Name]["begin"]> }} States */

/** @param {Mode} mode */
export const partsOf = (mode) => /** @type {ModeParts<ModeState>} */ (/** @type {unknown} */ (MODES[mode]));
