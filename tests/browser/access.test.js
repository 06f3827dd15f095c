import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { CLASSIC, useBrowser } from "../support/browser.js";

const site = useBrowser();

const click = (selector) => async (widget) => (await widget.find(selector)).click();
const settings = (more) => (widget) => widget.set(more);

/** Each follows on from the one before. */
const SCENES = {
  watch: settings({ tokens: [100, 200, 200, 200, 200], power: 200, mode: "watch", step: 2 }),
  more: click(".more summary"),
  quiz: click(".quiz"),
  "wrong answer": (widget) => widget.move(200, "down"),
  tally: click(".stop"),
  play: settings({ tokens: [100, 200, 300, 400], mode: "play", moves: "u0,d1" }),
  "game over": click(".stop"),
  why: settings({ tokens: [10, 20, 30, 40, 50, 60, 70], power: 10, mode: "why" }),
  exchange: async (widget) => {
    for (const control of [".exchange .primary", ".formulas summary"]) await click(control)(widget);
  },
  mistakes: settings({ mode: "mistakes" }),
  suspects: async (widget) => {
    await click("[part=report]")(widget);
    await widget.paste("tokens = [10], power = 10\nOutput: 0\nExpected: 1");
    for (const fold of [".halves summary", ".check > .fold > summary", ".mistake summary"])
      await click(fold)(widget);
  },
  replay: click("[part=suspect] button"),
  "long numbers": settings({
    tokens: Array.from({ length: 1100 }, (_, at) => 4e9 - at * 3e6),
    power: 4e9,
    mode: "watch",
    step: 1050,
  }),
  "long proof": settings({ mode: "why" }),
  "paged board": settings({ mode: "play" }),
  error: settings({ tokens: "1, 2, x", power: "" }),
};

async function violations(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() =>
    window.axe.run({ rules: { "target-size": { enabled: true } } }),
  );
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}

// axe is slow, so it leaves one of these out. Sizes depend on the language and the width together.
for (const [lang, scheme, width, withAxe] of [
  ["en", "light", 360, true],
  ["ko", "dark", 1280, true],
  ["en", "dark", 1280, false],
  ["ko", "light", 360, true],
]) {
  test(`no ${withAxe ? "axe violation, " : ""}sideways scroll or small target: ${lang}, ${scheme}, ${width} px`, async (t) => {
    const { page, widget } = await site.open(t, `lang=${lang}`, {
      width,
      media: { "prefers-color-scheme": scheme },
    });
    for (const [name, reach] of Object.entries(SCENES)) {
      await reach(widget);
      if (withAxe) assert.deepEqual(await violations(page), [], name);
      const faults = await widget.inside((root) => {
        const wide = [
          document.documentElement,
          ...root.querySelectorAll(".widget, .rows, .board, .card"),
        ].filter((node) => node.scrollWidth > node.clientWidth);
        const small = [
          ...root.querySelectorAll(
            "button:not(.link, .excerpt), input:not([type=checkbox]), select, textarea",
          ),
        ].filter((node) => node.checkVisibility() && Math.min(node.offsetWidth, node.offsetHeight) < 44);
        return [...wide, ...small].map((node) => node.cloneNode().outerHTML);
      });
      assert.deepEqual(faults, [], name);
    }
  });
}

test("Share and the gallery have no axe violation", async (t) => {
  const sharing = await site.open(t, "", { width: 360, media: { "prefers-color-scheme": "dark" } });
  for (const control of ["#share", "#embed summary"]) await sharing.page.click(control);
  assert.deepEqual(await violations(sharing.page), []);
  const { page } = await site.visit(t, `${site.server.url}embed.html`, { width: 360 });
  assert.deepEqual(await violations(page), []);
});

test("Korean has no English sentence left in it", async (t) => {
  const { widget } = await site.open(t, "lang=ko");
  for (const [name, reach] of Object.entries(SCENES)) {
    await reach(widget);
    const text = await widget.inside((root) => {
      const copy = root.querySelector(".widget").cloneNode(true);
      copy.querySelectorAll('[lang="en"], .pointer').forEach((node) => node.remove());
      return copy.textContent + [...copy.querySelectorAll("[aria-label]")].map((node) => node.ariaLabel);
    });
    assert.doesNotMatch(
      text.replace(/Bag of Tokens|left < right|std::sort/g, ""),
      /[a-z]{2,} [a-z]{2,}|undefined|NaN/i,
      name,
    );
  }
});

test("in forced colours, faces and the current row still differ by shape", async (t) => {
  const { widget } = await site.open(t, `${CLASSIC}&step=2`, { media: { "forced-colors": "active" } });
  const shapes = await widget.inside((root) => [
    ...[".coin.up", ".coin.down", ".coin:not(.up, .down)"].map(
      (coin) => getComputedStyle(root.querySelector(coin)).borderStyle,
    ),
    getComputedStyle(root.querySelector("tr[aria-current]")).outlineStyle,
  ]);
  assert.deepEqual(shapes, ["double", "dashed", "solid", "solid"]);
});

test("every mode can be finished by keyboard alone, and focus is never lost", async (t) => {
  const { widget } = await site.open(t, CLASSIC);
  const use = async (name, keys, backwards) => {
    await widget.tabTo(name, backwards);
    for (const key of keys) {
      await widget.keys(key);
      assert.ok(await widget.focused(), `focus was lost after ${key} on ${name}`);
    }
  };
  const WIN = ["ArrowUp", "End", "ArrowDown", "Home", "ArrowRight", "ArrowUp", "ArrowRight", "ArrowUp"];

  await use("Next step", ["Enter", "Space", "ArrowRight", "Enter", "Enter"]);
  assert.match(await widget.text('.narration[role="status"]'), /peak/);
  await use("More controls", ["Enter"]);
  await use("Quiz me", ["Enter"]);
  await use("100", WIN);
  assert.match(await widget.text(".tally"), /4 of 4/);
  await use("Leave the quiz", ["Enter"], true);

  await use("Watch", ["ArrowRight"]);
  await use("100", WIN);
  assert.match(await widget.said(), /^You scored 2/);
  await use("Try a challenge", ["Enter"]);

  await use("Play", ["ArrowRight"], true);
  await use("See a puzzle with several trades", ["Enter"]);
  await use("Next change", ["Enter"]);
  assert.match(await widget.text(".reasons"), /Trade 120, not 110/);

  await use("Why it works", ["ArrowRight"], true);
  await use("Enter outputs by hand", ["Enter"]);
  await use("Your output for [], power", ["7"]);
  await use("Watch the correct run", ["Enter", "End"], true);
  assert.match(await widget.said(), /^It returns 0/);
});
