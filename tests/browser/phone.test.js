// The first screen of a phone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "../support/browser.js";

const site = useBrowser();

const open = (t, fragment, width = 390) =>
  site.open(t, fragment, { prepare: (page) => page.setViewport({ width, height: 664 }) });

for (const lang of ["en", "ko"]) {
  test(`the fields, the answer, the board, the sentence and the controls need no scrolling: ${lang}`, async (t) => {
    const { widget } = await open(t, `lang=${lang}`);
    const parts = ["tokens-input", "power-input", "score", "board", "narration"].map(
      (part) => `[part=${part}]`,
    );
    const assertFits = async (name) =>
      assert.deepEqual(await widget.outOfView([...parts, ".keys"]), [], name);
    await assertFits("the example");
    await widget.select("tokens");
    await widget.paste("Input: tokens = [100,200,300,400], power = 200");
    await assertFits("a paste");
    await (await widget.find(".form select")).select("large");
    await assertFits("1,000 tokens");
    const [slider, ...tops] = await widget.inside((root) => [
      root.querySelector("[type=range]").offsetWidth,
      ...["controls", "log", "code"].map(
        (part) => root.querySelector(`[part=${part}]`).getBoundingClientRect().top,
      ),
    ]);
    assert.deepEqual([slider > 350, tops], [true, tops.toSorted((a, b) => a - b)]);
  });

  test(`at 320×640, the step buttons need no scrolling: ${lang}`, async (t) => {
    const { page, widget } = await open(t, `lang=${lang}`);
    await page.setViewport({ width: 320, height: 640 });
    assert.deepEqual(await widget.outOfView([".keys"]), []);
  });

  test(`one press starts challenge 1, which is named, and a game's end moves nothing: ${lang}`, async (t) => {
    const { widget } = await open(t, `lang=${lang}`, 360);
    const places = () =>
      widget.inside((root) =>
        [...root.querySelectorAll("[role=tab], .board, .controls, .log")].map((node) => node.offsetTop),
      );
    await (await widget.find(".answer button")).click();
    assert.equal(await widget.get("tokens"), "30, 10, 60, 20");
    assert.match(await widget.text(".challenge-name"), /1: /);
    await (await widget.find(".challenges li:last-child button")).click();
    await widget.move(20, "up");
    await widget.move(5, "down");
    const during = await places();
    await (await widget.find(".stop")).click();
    assert.deepEqual(await places(), during);
    assert.equal(new Set(during.slice(0, 4)).size, 1);
  });
}

test("after a click on the Watch tab, the arrow keys step", async (t) => {
  const { widget } = await open(t, "mode=play");
  await widget.press("Watch");
  await widget.keys("ArrowRight");
  assert.deepEqual([await widget.get("mode"), await widget.get("step")], ["watch", 1]);
});
