import { setUp } from "../setup.js";
import { say } from "../shell.js";

/** Sets up, then fills `www/pkg`. */
export async function build() {
  setUp();
  // These import npm packages, so they load only after the set-up.
  const { buildWasm } = await import("./wasm.js");
  const { buildStyles } = await import("./styles.js");
  const { buildRunners } = await import("./runners.js");
  const { buildBundles } = await import("./bundles.js");
  const { buildTypes } = await import("./types.js");
  const { buildCommonJs } = await import("./commonjs.js");
  const { buildManifest } = await import("./manifest.js");
  const { buildReactTypes } = await import("./react.js");
  buildWasm();
  buildStyles();
  buildRunners();
  await buildBundles();
  await buildCommonJs();
  await buildTypes();
  buildReactTypes(buildManifest());
  say("Built www/pkg.");
}
