// The first screen of a phone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "../support/browser.js";

const site = useBrowser();

const open = (t, fragment, width = 390) =>
  site.open(t, fragment, { prepare: (page) => page.setViewport({ width, height: 664 }) });

/** Those of the selectors whose element is not wholly on the screen. */
const outOfView = (widget, selectors) =>
  widget.inside(
    (root, _, selectors) =>
      selectors.filter((selector) => {
        const { top, bottom } = root.querySelector(selector).getBoundingClientRect();
        return top < 0 || bottom > innerHeight + 0.5 || top === bottom;
      }),
    selectors,
  );

for (const lang of ["en", "ko"]) {
  test(`the fields, the answer, the board, the sentence and the controls need no scrolling: ${lang}`, async (t) => {
    const { widget } = await open(t, `lang=${lang}`);
    const parts = ["tokens-input", "power-input", "score", "board", "narration"].map(
      (part) => `[part=${part}]`,
    );
    const assertFits = async (name) =>
      assert.deepEqual(await outOfView(widget, [...parts, ".keys"]), [], name);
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

  test(`one press starts challenge 1, a challenge is in view, and its end moves nothing: ${lang}`, async (t) => {
    const { widget } = await open(t, `lang=${lang}`, 360);
    const game = [".gauges", ".board", ".faces"];
    const places = () =>
      widget.inside((root) =>
        [...root.querySelectorAll("[role=tab], .board, .controls, .log")].map((node) => node.offsetTop),
      );
    await (await widget.find(".answer button")).click();
    assert.deepEqual([await widget.get("tokens"), await outOfView(widget, game)], ["30, 10, 60, 20", []]);
    await (await widget.find(".challenges li:last-child button")).click();
    assert.deepEqual(await outOfView(widget, game), []);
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
