// The one list of programming languages.

import { cpp } from "./cpp.js";
import { java } from "./java.js";
import { javascript } from "./javascript.js";
import { python } from "./python.js";
import { rust } from "./rust.js";

/** @typedef {"python" | "java" | "cpp" | "javascript" | "rust"} Code */
/** @typedef {import("./listing.js").Listing} Listing */
/** @typedef {import("./listing.js").Tag} Tag */

/** @type {Record<Code, Listing>} */
export const LISTINGS = { python, java, cpp, javascript, rust };
