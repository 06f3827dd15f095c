// The play log, on puzzles of the sizes that people bring.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inEveryEngine } from "../support/browser.js";

const puzzle = (count) => ({
  tokens: Array.from({ length: count }, (_, at) => 100 + ((at * 7919) % 900)),
  power: 400,
});

const scrolls = (root) =>
  root.querySelector(".rows").scrollHeight > root.querySelector(".rows").clientHeight + 1;

/** Runs in the page. The cells that take more than one line, and the box if it scrolls sideways. */
function tooWide(root) {
  const wraps = (cell) => {
    const range = new Range();
    range.selectNodeContents(cell);
    return range.getBoundingClientRect().height > 2 * parseFloat(getComputedStyle(cell).fontSize);
  };
  const box = root.querySelector(".rows");
  const cells = [...box.querySelectorAll("th, td")].filter(wraps).map((cell) => cell.textContent);
  return box.scrollWidth > box.clientWidth ? ["the box"] : cells.slice(0, 3);
}

inEveryEngine((site) => {
  test("on a phone, a log of up to 30 steps shows whole, and a longer one says how long it is", async (t) => {
    const { widget } = await site.open(t, "", { width: 390 });
    await widget.set({ tokens: [71, 55, 82, 33, 4, 28, 24, 96, 91, 4, 75, 70], power: 35 });
    assert.equal(await widget.text(".log > .aside"), "Play the first 9 steps, then stop, for a score of 5.");
    await widget.set(puzzle(30));
    assert.equal(await widget.inside(scrolls), false);
    await widget.set(puzzle(31));
    assert.deepEqual(
      [await widget.inside(scrolls), await widget.text(".log h2")],
      [true, "Play log 31 steps"],
    );
  });

  test("with tokens of three digits no cell wraps, in a wide font too", async (t) => {
    const { page, widget } = await site.open(t);
    await widget.inside((_, { style }) => void (style.fontFamily = "DejaVu Sans, Verdana"));
    for (const width of [360, 390, 1024, 1280, 1366]) {
      await page.setViewport({ width, height: 768 });
      for (const settings of [
        { ...puzzle(1000), mode: "watch" },
        { ...puzzle(30), mode: "play", moves: "u0,d1", done: true },
      ]) {
        await widget.set(settings);
        assert.deepEqual(await widget.inside(tooWide), [], `${width} px, ${settings.mode}`);
      }
    }
  });

  test("where two columns fit, the log is on the first screen", async (t) => {
    const { page, widget } = await site.open(t);
    await widget.set(puzzle(12));
    for (const [width, height] of [
      [1024, 768],
      [1200, 720],
    ]) {
      await page.setViewport({ width, height });
      assert.deepEqual(await widget.outOfView([".board", ".keys", ".rows"]), [], `${width}`);
    }
  });
});
