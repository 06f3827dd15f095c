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
