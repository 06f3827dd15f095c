import { join } from "node:path";
import { ROOT } from "../../scripts/shell.js";
import { scratch, sh } from "./consumer.js";

/** Packs what is built. `prepack` would rebuild it under other tests. */
export async function packed() {
  const folder = scratch();
  return join(
    folder,
    await sh(ROOT, "npm", ["pack", "--silent", "--ignore-scripts", "--pack-destination", folder]),
  );
}
