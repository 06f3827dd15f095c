import { join } from "node:path";
import { ROOT } from "../shell.js";

export const WWW = join(ROOT, "www");

/** Everything built. */
export const PKG = join(WWW, "pkg");

/** What the JavaScript sources import from the Rust build. It is not shipped. */
export const CORE = join(PKG, "core");

/** The same, from the build that has only the score. */
export const SCORE_CORE = join(CORE, "score");

/** The oldest browsers that the bundles are built for. */
export const BROWSERS = ["chrome115", "firefox121", "safari16.4"];

/** The part of each test program that is the same for every learner. */
export const RUNNERS = join(WWW, "widget/modes/check/programs/runners");
