import assert from "node:assert/strict";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { PKG, WWW } from "../../scripts/build/paths.js";
import { useBrowser } from "../support/browser.js";
import { collisions } from "../support/collisions.js";

const site = useBrowser();

test("it opens on a worked example, under a sub-path, and asks only for its own files", async (t) => {
  const asked = [];
  const { widget } = await site.open(t, "", {
    prepare: (page) => page.on("request", (request) => asked.push(request.url())),
  });
  assert.equal(await widget.score(), "2");
  assert.deepEqual(await widget.rows(), [
    "1 100 face-up 200 → 100 1",
    "2 400 face-down 100 → 500 0",
    "3 200 face-up 500 → 300 1",
    "4 300 face-up 300 → 0 2 peak",
  ]);
  assert.deepEqual(
    asked.filter((url) => !url.startsWith(site.server.url) && !url.startsWith("data:")),
    [],
  );
});

test("at 1440×800 the board has 40% of the height, with the goal, the input and the first row in view", async (t) => {
  const { page, widget } = await site.open(t, "", { width: 1440 });
  const [board, row] = await widget.inside((root) =>
    ["board", "log-row"].map((part) => root.querySelector(`[part=${part}]`).getBoundingClientRect().toJSON()),
  );
  assert.ok(board.height >= 320 && row.bottom <= 808, `${board.height}, ${row.bottom}`);
  assert.match(
    await page.$eval("header", (header) => header.innerText),
    /LeetCode 948 · greedy, two\spointers\s+Play .* highest score/,
  );
});

test("Full screen is not offered while a field is bad", async (t) => {
  const { widget } = await site.open(t);
  await widget.type("power", "x");
  const isOffered = (root) =>
    root.querySelector(".full-screen").checkVisibility({ visibilityProperty: true });
  assert.equal(await widget.inside(isOffered), false);
});

test("Full screen hides the form, and has the board, the sentence and the controls in large type", async (t) => {
  const { page, widget } = await site.open(t, "step=2");
  await page.setViewport({ width: 1280, height: 720 });
  await widget.press("Full screen");
  await widget.find(".exit");
  for (const mode of ["watch", "play", "why"]) {
    await widget.set({ mode });
    const [hasForm, size, bottom] = await widget.inside((root) => {
      const sentence = root.querySelector(".narration p, .reasons b");
      const parts = [sentence, root.querySelector("[part=controls], .exchange .scrubber")];
      return [
        root.querySelector(".form").checkVisibility(),
        parseFloat(getComputedStyle(sentence).fontSize),
        Math.max(...parts.map((part) => part.getBoundingClientRect().bottom)),
      ];
    });
    assert.ok(!hasForm && size >= 20 && bottom <= 720, `${mode}: ${size} px, to ${bottom}`);
    assert.deepEqual(await page.evaluate(collisions), [], mode);
  }
  await widget.press("Exit");
  await widget.find(".form");
});

test("it works by double-click", async (t) => {
  const { widget } = await site.visit(t, pathToFileURL(join(WWW, "index.html")).href);
  await widget.enter("10, 20", 30);
  assert.equal(await widget.score(), "2");
});

test("before a build it names the command to run, and after one it does not", async (t) => {
  const bare = mkdtempSync(join(tmpdir(), "bag-unbuilt-"));
  t.after(() => rmSync(bare, { recursive: true }));
  cpSync(WWW, bare, { recursive: true, filter: (path) => path !== PKG });
  for (const file of ["index.html", "embed.html"]) {
    for (const [folder, shown] of [
      [bare, true],
      [WWW, false],
    ]) {
      const { page } = await site.visit(t, pathToFileURL(join(folder, file)).href);
      assert.equal(await page.evaluate(() => document.body.innerText.includes("npm start")), shown);
    }
  }
});

test("it follows the browser's language, and has a switch that is remembered", async (t) => {
  const prepare = (page) =>
    page.evaluateOnNewDocument(() =>
      Object.defineProperty(navigator, "languages", { value: ["fr", "ko-KR", "en"] }),
    );
  const { page, widget } = await site.open(t, "step=2", { prepare });
  assert.match(await widget.said(), /^파워가 100뿐이라 200에 모자라므로, 400을 뒷면으로/);
  await page.click('[data-language="en"]');
  assert.match(await widget.said(), /^Power 100 cannot pay/);
  assert.deepEqual(
    await page.evaluate(() => [document.documentElement.lang, location.hash.endsWith("&lang=en")]),
    ["en", true],
  );
  await page.goto(`${site.server.url}?another-day`);
  assert.match(await widget.said(), /^Sort the tokens/);
});

test("the theme switch reaches the widget, and is remembered", async (t) => {
  const { page, widget } = await site.open(t, "", { media: { "prefers-color-scheme": "light" } });
  const surface = () =>
    widget.inside((root) => getComputedStyle(root.querySelector(".widget")).backgroundColor);
  assert.equal(await surface(), "rgb(255, 255, 255)");
  await page.click("#theme");
  assert.equal(await surface(), "rgb(27, 30, 38)");
  await page.reload();
  assert.equal(await surface(), "rgb(27, 30, 38)");
});

test("in an iframe it hides its header, and reports a height that needs no scrollbar", async (t) => {
  const resize = `addEventListener("message", ({ data }) => { if (data.subject === "lti.frameResize") document.querySelector("iframe").height = data.height })`;
  const { page } = await site.host(
    t,
    `<script>${resize}</script><iframe width="900" height="10" src="${site.server.url}?embed#mode=why"></iframe>`,
  );
  const frame = page.frames()[1];
  const fits = () =>
    frame.waitForFunction(
      () =>
        Math.abs(innerHeight - document.body.offsetHeight) <= 1 &&
        document.documentElement.scrollHeight <= innerHeight,
    );
  await fits();
  const tall = await frame.evaluate(() => innerHeight);
  assert.equal(await frame.$eval("h1", (title) => title.checkVisibility()), false);
  assert.match(await frame.$eval("header", (header) => header.innerText), /power ≥ its value[^]*score ≥ 1/);
  await frame.$eval("bag-of-tokens", (widget) => void (widget.mode = "play"));
  await fits();
  assert.ok((await frame.evaluate(() => innerHeight)) < tall);
});

test("the gallery's embeddings are live, beside their markup", async (t) => {
  const { page } = await site.visit(t, `${site.server.url}embed.html`);
  const scores = await page.$$eval("bag-of-tokens", (all) =>
    all.map(({ shadowRoot }) => shadowRoot.querySelector('[part="score"]').textContent),
  );
  assert.deepEqual(scores, ["2", "2", "?", "2", "1"]);
  assert.match(
    await page.$eval("section pre", (pre) => pre.textContent),
    /<bag-of-tokens\s+tokens="100, 200, 300, 400"/,
  );
  assert.match(
    await page.$eval("section:has(iframe) pre", (pre) => pre.textContent),
    /^<script>[^]*bag-finish[^]*src="bag-of-tokens.html\?embed/,
  );
});

test("printing gives the puzzle, the log and the proof, but no answer to a game in progress", async (t) => {
  const { page, widget } = await site.open(t, "mode=mistakes");
  await page.emulateMediaType("print");
  await widget.find(".handout");
  const paper = await widget.text(".widget");
  assert.match(
    paper,
    /score ≥ 1.* Tokens 300, 100, 400, 200 Power 200 Maximum score 2 Play log .*4 300 face-up 300 → 0 2 peak.*trades while it could pay.*600 > 200.*never gets stuck.*never falls behind/,
  );
  assert.doesNotMatch(paper, /Random|No sort/);
  await widget.set({ mode: "play", moves: "u1" });
  assert.match(
    await widget.text(".widget"),
    /power ≥ its value.*score ≥ 1.* Tokens 300, 100, 400, 200 Power 200 Your game Step Token Power Score 1 100 face-up 200 → 100 1$/,
  );
});
