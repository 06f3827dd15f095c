// `npm run lint`: every formatter, linter and type check. With `--fix`, it only formats.

import { join } from "node:path";
import { build } from "./build/all.js";
import { RUNNERS } from "./build/paths.js";
import { WASM_TARGET, setUp } from "./setup.js";
import { main, run, say, tool } from "./shell.js";

const RUST_RUNNER = join(RUNNERS, "check.rs");

main(async () => {
  if (process.argv.includes("--fix")) {
    setUp();
    run("cargo", ["fmt", "--all", "--", RUST_RUNNER]);
    return tool("prettier/bin/prettier.cjs", ["--write", "--log-level=warn", "."]);
  }
  // The JavaScript is checked against the types that the Rust build generates.
  await build();
  run("cargo", ["fmt", "--all", "--check", "--", RUST_RUNNER]);
  run("cargo", ["clippy", "--locked", "--workspace", "--all-targets", "--", "--deny=warnings"]);
  for (const feature of ["wasm", "wasm-score"])
    run("cargo", [
      "clippy",
      "--locked",
      `--features=${feature}`,
      `--target=${WASM_TARGET}`,
      "--",
      "--deny=warnings",
    ]);
  tool("eslint/bin/eslint.js", ["--max-warnings=0", "."]);
  tool("prettier/bin/prettier.cjs", ["--check", "."]);
  tool("typescript/bin/tsc", ["--project", "."]);
  say("rustfmt, clippy, ESLint, Prettier and tsc found nothing.");
});
