import { ensureStarted } from "../../api/inline.js";
import * as glue from "../../pkg/core/glue.js";

/** Every export of the module, the private ones too. Asking for them starts it. */
export function wasm() {
  ensureStarted();
  return glue;
}
