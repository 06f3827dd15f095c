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

/** Whether the arrow for more rows is drawn. Only pixels tell, since an engine may ignore the order of layers. */
async function showsArrow({ page, widget }) {
  await widget.inside((root) => root.querySelector(".rows").scrollIntoView({ block: "center" }));
  await widget.outOfView([]);
  const read = async (root, _, picture) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${picture}` });
    await image.decode();
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    const box = root.querySelector(".rows");
    const { left, bottom } = box.getBoundingClientRect();
    const [red, , blue] = canvas.getImageData(left + box.clientWidth / 2, bottom - 10, 1, 1).data;
    return blue - red > 100;
  };
  return widget.inside(read, await page.screenshot({ encoding: "base64" }));
}

inEveryEngine((site) => {
  test("the arrow for more rows is drawn only where more rows follow", async (t) => {
    const long = "tokens=4000000000,1000000000,2000000000,3000000000&power=2000000000";
    const forty = `tokens=${puzzle(40).tokens}&power=400`;
    const seen = [];
    const { page, widget } = await site.open(t);
    for (const [fragment, width] of [
      ["tokens=15,25,45&power=90", 390],
      ["tokens=15,25,45&power=90", 1280],
      [long, 390],
      [long, 320],
      [`${forty}&step=40`, 390],
      [forty, 390],
    ]) {
      await page.setViewport({ width, height: 720 });
      await page.goto(`${site.server.url}index.html?${seen.length}#${fragment}`);
      seen.push(await showsArrow({ page, widget }));
    }
    assert.deepEqual(seen, [false, false, false, false, false, true]);
  });

  test("in one column the log folds away, so that the board and the code's line fit a small phone", async (t) => {
    const { page, widget } = await site.open(t);
    await page.setViewport({ width: 375, height: 553 });
    await widget.set({ ...puzzle(12), step: 3 });
    const shown = () =>
      widget.inside((root) => [
        root.querySelector(".rows").offsetHeight > 0,
        root.querySelector(".folder").offsetHeight > 0 && root.querySelector(".folder").ariaExpanded,
      ]);
    assert.deepEqual(await shown(), [true, "true"]);
    await widget.press("Play log");
    await widget.press("Next step");
    await widget.inside((root) => root.querySelector(".board").scrollIntoView());
    assert.deepEqual(await shown(), [false, "false"]);
    assert.deepEqual(await widget.outOfView([".board", ".keys", "pre [aria-current]"]), []);
    await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
    assert.equal((await widget.texts(".handout tbody tr")).length, 12);
    await page.evaluate(() => dispatchEvent(new Event("afterprint")));
    await page.setViewport({ width: 1280, height: 720 });
    assert.deepEqual(await shown(), [true, false]);
    await page.setViewport({ width: 375, height: 553 });
    await page.reload();
    assert.deepEqual(await shown(), [true, "true"]);
  });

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
