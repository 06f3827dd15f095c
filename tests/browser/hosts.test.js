// Hosts with habits of their own, and older browsers.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inEveryEngine, useBrowser } from "../support/browser.js";
import { blocks, read } from "../support/docs.js";

const site = useBrowser();

const tag = (more = "") => `<bag-of-tokens tokens="100, 200, 300, 400" power="200" ${more}></bag-of-tokens>`;

const colours = (widget) =>
  widget.inside((root) => {
    const { backgroundColor, color } = getComputedStyle(root.querySelector(".widget"));
    return [backgroundColor, color];
  });

const LIGHT = ["rgb(255, 255, 255)", "rgb(29, 35, 48)"];
const DARK = ["rgb(27, 30, 38)", "rgb(233, 235, 241)"];

const textBecomes = (page, colour) =>
  page.waitForFunction(
    (colour) =>
      getComputedStyle(document.querySelector("bag-of-tokens").shadowRoot.querySelector(".widget")).color ===
      colour,
    {},
    colour,
  );

test("in reveal.js, typing and pressing stay with the widget, and Page Down turns the slide except in full screen", async (t) => {
  for (const file of ["reveal.js", "reveal.css"])
    site.server.routes.set(`/${file}`, { body: read(`node_modules/reveal.js/dist/${file}`) });
  const { page, widget } = await site.host(
    t,
    `<link rel="stylesheet" href="/reveal.css"><div class="reveal"><div class="slides"><section>${tag()}</section><section>Two</section></div></div>
    <script src="/reveal.js"></script><script>Reveal.initialize({ transition: "none" })</script>`,
  );
  await page.waitForFunction("Reveal.isReady()");
  await widget.type("tokens", "tokens: 5 6 7");
  await (await widget.find('[aria-label="Next step"]')).focus();
  await widget.keys("Space");
  await (await widget.find('[type="range"]')).press("ArrowRight");
  assert.deepEqual(
    [await widget.get("tokens"), await widget.get("step"), await page.evaluate("Reveal.getIndices().h")],
    ["tokens: 5 6 7", 2, 0],
  );
  await (await widget.find("textarea")).press("PageDown");
  assert.equal(await page.evaluate("Reveal.getIndices().h"), 1);

  await page.evaluate("Reveal.slide(0)");
  await widget.set({ step: 0 });
  await widget.enterFullScreen();
  await widget.keys("Space", "PageDown", "PageDown", "PageUp");
  assert.deepEqual(
    [
      await widget.get("step"),
      ...(await page.evaluate("[Reveal.getIndices().h, !!document.fullscreenElement]")),
    ],
    [1, 0, true],
  );
});

test("a page's one-key shortcuts hear only the keys that no control uses", async (t) => {
  const listen =
    'window.heard = []; for (const type of ["keydown", "keypress", "keyup"]) addEventListener(type, ({ key }) => heard.push(key))';
  const { page, widget } = await site.host(t, `<script>${listen}</script>${tag()}`);
  await widget.type("tokens", "tokens: 5 6");
  await widget.keys("Escape");
  await (await widget.find(".keys .primary")).press("s");
  assert.deepEqual(await page.evaluate("[...new Set(heard)]"), ["Escape", "s"]);
});

test("in Play, an arrow key does not scroll the host back to the widget", async (t) => {
  const { page, widget } = await site.host(t, `${tag('mode="play"')}<p style="height: 3000px"></p>`);
  await widget.press("Show answer");
  await page.evaluate(() => scrollTo(0, 2000));
  await widget.keys("ArrowRight", "ArrowRight");
  assert.deepEqual([await widget.focused(), await page.evaluate(() => scrollY)], ["200", 2000]);
});

test("code and numbers are not translated, and sentences are", async (t) => {
  const { widget } = await site.host(t, tag('step="1"'));
  const selectors = [
    "pre span",
    ".variables dt",
    ".coin",
    ".pointer",
    '[part="score"]',
    "td",
    ".face small",
    ".narration p",
  ];
  const translated = await widget.inside(
    (root, _, selectors) => selectors.filter((selector) => root.querySelector(selector).translate),
    selectors,
  );
  assert.deepEqual(translated, [".face small", ".narration p"]);
});

test("a host's colours stay off the printout", async (t) => {
  const { page, widget } = await site.host(t, tag('style="--bag-surface: #000; --bag-text: #fff"'));
  await page.emulateMediaType("print");
  await widget.find(".handout");
  assert.equal((await colours(widget))[1], LIGHT[1]);
});

test("a figure is printed as it stands, at its step", async (t) => {
  const { page, widget } = await site.host(t, tag('compact step="3"'));
  const shown = await widget.text(".widget");
  await page.emulateMediaType("print");
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  assert.equal(await widget.text(".widget"), shown);
});

test("`error` and `state` can be read by a host that listens late", async (t) => {
  const { widget } = await site.host(t, '<bag-of-tokens tokens="1, x" power="5"></bag-of-tokens>');
  const both = () => widget.inside((_, { error, state }) => [error?.code ?? error, state?.tokens ?? state]);
  assert.deepEqual(await both(), ["not-a-number", null]);
  await widget.set({ tokens: "1, 2" });
  assert.deepEqual(await both(), [null, [1, 2]]);
});

test("with the documented rule, a late load moves nothing that is in view", async (t) => {
  const markup = blocks("docs/embedding.md", "html").find((html) => html.includes(":defined"));
  site.server.routes.set("/late.html", { body: `<!doctype html>${markup}<p>${"Text. ".repeat(900)}</p>` });
  for (const width of [390, 1280]) {
    const { page, widget } = await site.visit(t, `${site.server.origin}/late.html`, { width });
    await page.evaluate(`window.shift = 0;
      new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (shift += value))).observe({ type: "layout-shift" });
      new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))`);
    await page.addScriptTag({ url: `${site.server.url}pkg/bag-of-tokens.js` });
    await widget.score();
    const shift = await page.evaluate(() => new Promise((done) => setTimeout(() => done(window.shift), 200)));
    assert.ok(shift < 0.05, `${width}: ${shift}`);
  }
});

inEveryEngine((site) => {
  test("a dark surface gets light text without `color-scheme`, also when it changes", async (t) => {
    const { page, widget } = await site.host(t, tag('style="--bag-surface: #1b1e26"'));
    assert.deepEqual(await colours(widget), DARK);
    await widget.inside((_, element) => element.style.setProperty("--bag-surface", "white"));
    await textBecomes(page, LIGHT[1]);
  });

  test("a see-through surface takes its colours from the text around it, or from `--bag-text`", async (t) => {
    const { page, widget } = await site.host(t, tag('style="--bag-surface: transparent; color: #eee"'));
    assert.equal((await colours(widget))[1], DARK[1]);
    await widget.inside((_, { style }) => void (style.color = "#222"));
    await textBecomes(page, LIGHT[1]);
    await widget.inside((_, { style }) => style.setProperty("--bag-text", "white"));
    const field = await widget.find("textarea");
    await page.waitForFunction(
      (field, dark) => getComputedStyle(field).backgroundColor === dark,
      {},
      field,
      DARK[0],
    );
  });

  test("without `light-dark()`, simulated, it has its colours in both schemes", async (t) => {
    const script = read("www/pkg/bag-of-tokens.js").replaceAll("light-dark(", "unknown-function(");
    site.server.routes.set("/old.js", { body: script });
    site.server.routes.set("/old.html", { body: `<!doctype html>${tag()}<script src="/old.js"></script>` });
    const { page, widget } = await site.visit(t, `${site.server.origin}/old.html`);
    assert.deepEqual(await colours(widget), LIGHT);
    await page.evaluate(() => void (document.documentElement.style.colorScheme = "dark"));
    await textBecomes(page, DARK[1]);
    assert.deepEqual(await colours(widget), DARK);
  });

  test("no field or menu is small enough for iOS to zoom, or too low to touch", async (t) => {
    const { widget } = await site.host(t, `<div style="font-size: 13px">${tag()}</div>`);
    for (const mode of ["watch", "mistakes"]) {
      await widget.set({ mode });
      const small = await widget.inside((root) =>
        [...root.querySelectorAll("select, textarea, input:not([type])")]
          .filter((node) => parseFloat(getComputedStyle(node).fontSize) < 16 || node.offsetHeight < 44)
          .map((node) => node.cloneNode().outerHTML),
      );
      assert.deepEqual(small, []);
    }
  });
});
