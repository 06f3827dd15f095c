import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { stripVTControlCharacters } from "node:util";
import { ROOT } from "../../scripts/shell.js";
import { sh } from "../support/consumer.js";
import { blocks, example } from "../support/docs.js";
import { serveFor } from "../support/server.js";
import { project, site, tarball } from "./project.js";

const node = (...args) => sh(project, process.execPath, args);
const npx = (...args) => sh(ROOT, "npm", ["exec", "--no", "--", ...args]);
const VITE = "node_modules/vite/bin/vite.js";

/** The score entry gave the answers and errors of the main entry, and `isBagError` knew the errors. */
function sameOutcomes({ main, score }) {
  assert.deepEqual(score, main);
  assert.deepEqual(
    score.map((outcome) => outcome.code ?? outcome),
    [
      2,
      0,
      707,
      "negative",
      "not-whole",
      "too-large",
      "not-a-number",
      "missing",
      "not-a-list",
      "too-many-tokens",
    ],
  );
}

/** The function, a module Worker, the slim and score entries, and the element. */
async function allWork(t, url) {
  const { page, widget } = await site.visit(t, url);
  assert.deepEqual(await (await page.waitForFunction("window.scores")).jsonValue(), [2, 3, 4]);
  sameOutcomes(await page.evaluate("window.outcomes"));
  assert.equal(await widget.score(), "2");
}

test("publint and attw find nothing", async () => {
  assert.match(await npx("publint", "--strict", tarball), /All good/);
  const entries = ["--entrypoints", ".", "./element", "./slim", "./score", "./react"];
  await npx("attw", tarball, "--profile=node16", "--no-definitely-typed", ...entries);
});

test("Node imports every entry, and only calling starts the module", async () => {
  const program = `const names = Object.keys(globalThis).join(), { Instance } = WebAssembly;
    let started = 0;
    WebAssembly.Instance = new Proxy(Instance, { construct: (real, args) => (started++, new real(...args)) });
    const [{ bagOfTokensScore }] = await Promise.all([import("bag-of-tokens"), import("bag-of-tokens/slim"), import("bag-of-tokens/score")]);
    const untouched = names === Object.keys(globalThis).join();
    await import("bag-of-tokens/element");
    console.log([untouched, started, bagOfTokensScore([100, 200, 300, 400], 200), started].join())`;
  assert.equal(await node("--input-type=module", "-e", program), "true,0,2,1");
});

test("in Node, the score entry has two functions, with the answers and errors of the main entry", async () => {
  const { compare, outcomes } = await import(pathToFileURL(join(project, "outcomes.js")));
  const required = createRequire(join(project, "any.js"))("bag-of-tokens/score");
  sameOutcomes(outcomes);
  sameOutcomes(compare(required));
  assert.deepEqual(Object.keys(required).sort(), ["bagOfTokensScore", "isBagError"]);
});

test("the tarball runs no script when installed, and has the files that tools look for", () => {
  const require = createRequire(join(project, "any.js"));
  const { scripts, customElements } = require("bag-of-tokens/package.json");
  assert.deepEqual(
    Object.keys(scripts).filter((name) => /^(pre|post)?install$/.test(name)),
    [],
  );
  assert.equal(
    require(`./node_modules/bag-of-tokens/${customElements}`),
    require("bag-of-tokens/custom-elements.json"),
  );
  assert.match(readFileSync(require.resolve("bag-of-tokens/bag-of-tokens.js"), "utf8"), /BagOfTokens:/);
});

test("strict TypeScript accepts good calls and the docs' examples, and refuses bad calls", async () => {
  const tsc = (...args) =>
    node("node_modules/typescript/bin/tsc", "--strict", "--noEmit", "--target", "es2022", ...args);
  const examples = blocks("docs/api.md", "js").map((code, at) => {
    writeFileSync(join(project, `example${at}.ts`), code);
    return `example${at}.ts`;
  });
  writeFileSync(join(project, "puzzle.tsx"), example("tsx"));
  assert.equal(await tsc("functions.ts", ...examples, "--module", "nodenext", "--lib", "es2022"), "");
  const withDom = ["element.ts", "required.cts", "tag.tsx", "puzzle.tsx"];
  assert.equal(await tsc(...withDom, "--module", "preserve", "--jsx", "react-jsx"), "");
});

test("Jest loads every entry with no set-up, in Node and under jsdom, and runs the docs' example", async () => {
  writeFileSync(join(project, "jest/example.test.cjs"), example("js", "@jest-environment"));
  const { numPassedTests, numTotalTests } = JSON.parse(
    await node("node_modules/jest/bin/jest.js", "--json", "--runInBand"),
  );
  assert.deepEqual([numPassedTests, numTotalTests], [5, 5]);
});

test("Vite's dev server", async (t) => {
  const vite = spawn(process.execPath, [VITE, "--host", "127.0.0.1"], {
    cwd: project,
    stdio: ["ignore", "pipe", "inherit"],
  });
  t.after(() => vite.kill());
  const url = await new Promise((resolve, reject) => {
    vite.on("exit", reject);
    vite.stdout.on("data", (text) =>
      stripVTControlCharacters(`${text}`)
        .match(/http:\S+/)
        ?.forEach(resolve),
    );
  });
  await allWork(t, url);
});

test("a Vite build", async (t) => {
  await node(VITE, "build");
  await allWork(t, (await serveFor(t, join(project, "dist"))).url);
});

test("webpack 5", async (t) => {
  await node("pack.js", "main", "packed", "production");
  cpSync(join(project, "index.html"), join(project, "packed/index.html"));
  await allWork(t, (await serveFor(t, join(project, "packed"))).url);
});

test("React 19, rendered on the server and hydrated, with a property and an event", async (t) => {
  await node("pack.js", "client", "react", "development");
  writeFileSync(join(project, "react/index.html"), await node("server.js"));
  const complaints = [];
  const prepare = (page) =>
    page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  const { page, widget } = await site.visit(t, (await serveFor(t, join(project, "react"))).url, { prepare });
  await page.waitForFunction("window.hydrated");
  assert.equal(await widget.score(), "2");
  await widget.press("Next step");
  await page.waitForFunction(() => document.querySelector("output").textContent === "step 1");
  await page.click("#swap");
  await widget.find('[part="score"]::-p-text(3)');
  assert.deepEqual(complaints, []);
});
