// `npm test`: sets up, builds, and runs the suites that need only Rust, Node and Chromium.
// `npm test -- all` adds the rest. `npm test -- api browser` runs only those suites.

import { readFileSync, readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { ensureChromium } from "./browsers.js";
import { build } from "./build/all.js";
import { ROOT, main, run } from "./shell.js";

const USUAL = ["rust", "browser", "api", "state", "diagnosis"];
const REST = ["package", "listings", "engines"];
const SUITES = [...USUAL, ...REST];

/** @type {Record<string, string[]>} */
const GROUPS = { all: SUITES, rest: REST };

/** @param {string} folder */
const filesIn = (folder) =>
  readdirSync(join(ROOT, "tests", folder))
    .filter((file) => file.endsWith(".test.js"))
    .map((file) => join("tests", folder, file));

/**
 * @param {string[]} args The files, after any options.
 * @param {string} engines For `inEveryEngine`.
 */
function runInNode(args, engines) {
  // Node would leave one core idle, but a browser test spends much of its time waiting.
  const concurrency = `--test-concurrency=${availableParallelism()}`;
  run(process.execPath, ["--test", concurrency, "--test-reporter=spec", ...args], {
    stdio: "inherit",
    env: { ...process.env, TEST_ENGINES: engines },
  });
}

main(async () => {
  const names = process.argv.length > 2 ? process.argv.slice(2) : USUAL;
  const chosen = new Set(names.flatMap((name) => GROUPS[name] ?? name));
  const unknown = [...chosen].find((suite) => !SUITES.includes(suite));
  if (unknown)
    throw new Error(
      `There is no suite "${unknown}". Choose from ${[...SUITES, ...Object.keys(GROUPS)].join(", ")}.`,
    );
  await build();
  if (["browser", "package", "engines"].some((suite) => chosen.has(suite)))
    process.env.CHROMIUM_PATH = await ensureChromium();

  if (chosen.has("rust")) run("cargo", ["test", "--locked"], { stdio: "inherit" });
  const folders = [...chosen].filter((suite) => suite !== "rust" && suite !== "engines");
  if (folders.length > 0) runInNode(folders.flatMap(filesIn), "Chromium");
  if (chosen.has("engines")) {
    const files = filesIn("browser").filter((file) =>
      readFileSync(join(ROOT, file), "utf8").includes("inEveryEngine"),
    );
    // The pattern leaves out the tests in those files that are for Chromium alone.
    runInNode(["--test-name-pattern=^(Firefox|WebKit)$", ...files], "Firefox,WebKit");
  }
});
