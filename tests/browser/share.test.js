// The panel behind Share says what it gives.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CLASSIC, clipboardText, useBrowser } from "../support/browser.js";

const site = useBrowser();

async function openEmbed(page) {
  for (const control of ["#share", "#embed summary"]) await page.click(control);
}

test("opening it pauses the steps", async (t) => {
  const { page, widget } = await site.open(t, CLASSIC);
  await widget.press("Play the steps");
  await page.click("#share");
  assert.deepEqual(await widget.texts('[aria-label="Pause"]'), []);
});

test("from a result link, Everything has all four tabs and no lock", async (t) => {
  const { page } = await site.open(t, `${CLASSIC}&moves=u0&done=1&modes=play&readonly=1&nohints=1`);
  await openEmbed(page);
  assert.equal(
    await page.$eval("#figure", (name) => name.innerText),
    "A small game on this puzzle, from the start",
  );
  await page.click("[value=everything]");
  assert.match(
    await page.$eval("#embed textarea", (box) => box.value),
    /#tokens=100,200,300,400&amp;power=200&amp;mode=play&amp;step=0&amp;lang=en"/,
  );
});

test("the script that resizes a frame has a button of its own", async (t) => {
  const { page } = await site.open(t, CLASSIC, { clipboard: true });
  await openEmbed(page);
  await page.click("#resizer button");
  await page.waitForFunction(() => document.querySelector("#copied").textContent);
  assert.match(await clipboardText(page), /^<script>[^]*lti\.frameResize/);
});

test("an exercise has a link of its own, which hides the answer and warns of a second try", async (t) => {
  const { page } = await site.open(t, `${CLASSIC}&step=4&moves=u0`, { clipboard: true });
  await openEmbed(page);
  for (const control of ["[value=exercise]", "#exercise-link"]) await page.click(control);
  await page.waitForFunction(() => document.querySelector("#copied").textContent);
  assert.match(await page.$eval("#copied", (note) => note.textContent), /not online/);
  const { widget } = await site.visit(t, await clipboardText(page));
  assert.deepEqual(
    [await widget.score(), await widget.get("moves"), await widget.get("nohints")],
    ["?", "", true],
  );
  assert.match(await widget.said(), /In this browser tab, only the first game that you finish/);
  await widget.press("Stop here");
  assert.deepEqual(await widget.texts(".primary"), ["Copy my result link"]);
});

test("after it is closed in full screen, a clicker still steps", async (t) => {
  const { page, widget } = await site.open(t, CLASSIC);
  await widget.enterFullScreen();
  for (const control of ["#share", "#close"]) await page.click(control);
  await widget.keys("PageDown", "ArrowRight");
  assert.equal(await widget.get("step"), 2);
});

test("a frame has the colour scheme of its content, so that its host shows through", async (t) => {
  const { page } = await site.open(t, CLASSIC);
  await openEmbed(page);
  for (const [theme, scheme] of Object.entries({ "": "light dark", dark: "dark" })) {
    await page.select("#embed-theme", theme);
    assert.ok((await page.$eval("#embed textarea", (box) => box.value)).includes(`color-scheme: ${scheme}"`));
  }
});
