import assert from "node:assert/strict";
import { test } from "node:test";
import { CLASSIC, inEveryEngine, useBrowser } from "../support/browser.js";

const site = useBrowser();

const THOUSAND = Array.from({ length: 1000 }, (_, at) => (at * 7919) % 9973);
const LARGE = `tokens=${THOUSAND}&power=5000`;
const LONG = "tokens=4000000000,3999999999,5,1234567890,4294967295&power=1234567899";

const boxes = (widget, selector) =>
  widget.inside(
    (root, _, selector) =>
      [...root.querySelectorAll(selector)].map((node) => node.getBoundingClientRect().toJSON()),
    selector,
  );

test("bars rise with their values in one row, and those that can be paid for are filled, and under the line", async (t) => {
  const { widget } = await site.open(t, "", { width: 360 });
  for (const [tokens, power, under] of [
    [[30, 10, 120, 60], 45, 2],
    [[20, 30, 40, 1000, 9000], 2000, 4],
    [Array.from({ length: 100_000 }, (_, at) => at), 50_000, 50],
    [[54, 55, 71], 54, 1],
    [[1, 858_738, 858_739], 858_738, 2],
    [[0, 1, 5000], 0, 1],
    [[], 5, 0],
  ]) {
    await widget.set({ tokens, power });
    const [bars, [level]] = [await boxes(widget, ".skyline i"), await boxes(widget, ".within")];
    assert.equal(bars.length, Math.min(tokens.length, 100));
    assert.ok(
      bars.every((bar, at) => at === 0 || (bar.left > bars[at - 1].left && bar.top <= bars[at - 1].top)),
    );
    assert.ok(bars.every(({ top }, at) => (at < under ? top >= level.top - 0.1 : top <= level.top + 0.1)));
    assert.equal((await boxes(widget, ".skyline i:not(.out-of-reach)")).length, under);
    assert.match(
      await widget.inside((root) => root.querySelector(".bars").ariaLabel),
      /power line is at|empty/,
    );
  }
});

test("every bar keeps its height, in the greedy run and in a game that gains more power", async (t) => {
  const { widget } = await site.open(t, "tokens=10,30,60,900,950,1000,980&power=12");
  const heights = async (settings) => {
    await widget.set(settings);
    return `${(await boxes(widget, ".skyline i")).map(({ height }) => height)}`;
  };
  for (const step of [1, 2, 4, 7]) assert.equal(await heights({ step }), await heights({ step: 0 }));
  assert.equal(await heights({ mode: "play", moves: "u0,d5,u1,u2,d6,d4" }), await heights({ moves: "" }));
});

test("a move is acted out in order, and a step back or a quick step is drawn at once", async (t) => {
  const { widget } = await site.open(t, `${CLASSIC}&step=1`, {
    media: { "prefers-reduced-motion": "no-preference" },
  });
  const [ends, quick, back] = await widget.inside(async (root, element) => {
    const pause = () => new Promise((done) => setTimeout(done, 450));
    const endsAt = async (step) => {
      await (element.step = step);
      return [".coin.latest", ".level:not(.before)", ".score span", ".pointer.right"].flatMap((selector) =>
        root
          .querySelector(selector)
          .getAnimations()
          .slice(-1)
          .map(({ effect }) => effect.getComputedTiming().endTime),
      );
    };
    await pause();
    const seen = [await endsAt(2), await endsAt(3)];
    await pause();
    return [...seen, await endsAt(2)];
  });
  assert.deepEqual([ends.length, ends, quick, back], [4, ends.toSorted((a, b) => a - b), [], []]);
});

test("at rest, the board has no copy of a bar, and a pointer's coin is as pale as its bar", async (t) => {
  const { widget } = await site.open(t, `${LARGE}&step=1`);
  const read = (root) => [
    root.querySelector(".effect").checkVisibility({ visibilityProperty: true }),
    ...[...root.querySelectorAll(".pointer b")].map((coin) => coin.matches(".out-of-reach")),
  ];
  assert.deepEqual(await widget.inside(read), [false, false, true]);
});

test("at 320 px, the seven coins of a challenge are whole", async (t) => {
  const { widget } = await site.host(
    t,
    '<bag-of-tokens tokens="80,5,100,20,10,90,15" power="30" mode="play"></bag-of-tokens>',
    { width: 320 },
  );
  const [row, coin] = await boxes(widget, ".tokens-row, .slot:last-child .coin");
  assert.ok(coin.right <= row.right, `${coin.right} > ${row.right}`);
});

test("one huge token is marked as cut, and does not flatten the rest", async (t) => {
  const { widget } = await site.open(t, "tokens=20,40,60,4000000000&power=60");
  const [small, middle] = await boxes(widget, ".skyline i");
  assert.deepEqual(
    [small.height > 5, Math.round(middle.height / small.height), (await boxes(widget, ".cut")).length],
    [true, 2, 1],
  );
});

test("in a large game, a touch near an end of the bars picks the outermost token that is left", async (t) => {
  const { page, widget } = await site.open(t, `${LARGE}&mode=play&moves=u0`, { width: 360 });
  const sorted = THOUSAND.toSorted((a, b) => a - b);
  const [{ left, right, bottom }] = await boxes(widget, ".skyline");
  for (const [x, value] of [
    [left + 8, sorted[1]],
    [right - 8, sorted.at(-1)],
  ]) {
    await page.mouse.click(x, bottom - 5 - (await page.evaluate(() => scrollY)));
    assert.match(await widget.said(), new RegExp(`^${value} is picked`));
  }
});

test("a bar that is wide enough to aim at picks itself", async (t) => {
  const { page, widget } = await site.open(t, "mode=play");
  for (const [count, width] of [
    [36, 375],
    [100, 1280],
  ]) {
    await page.setViewport({ width, height: 800 });
    await widget.set({ tokens: Array.from({ length: count }, (_, at) => at), power: 5 });
    for (const [at, { left, right, bottom }] of (await boxes(widget, ".skyline i")).entries()) {
      await page.mouse.click((left + right) / 2, bottom - 5);
      assert.match(await widget.said(), new RegExp(`^${at} is picked`));
    }
  }
});

test("on a low desktop screen, the board, the sentence, the controls and the marked lines fit together", async (t) => {
  for (const fragment of [CLASSIC, `${CLASSIC}&lang=ko&code=java`, LARGE]) {
    const { page, widget } = await site.open(t, fragment);
    await page.setViewport({ width: 1280, height: 600 });
    for (const step of [0, 1, 2, 4]) {
      await widget.set({ step });
      const parts = await boxes(widget, '[part="board"], [part="narration"], [part="controls"], pre');
      const [[code], [line]] = [await boxes(widget, "pre"), await boxes(widget, "pre [aria-current]")];
      const span = Math.max(...parts.map(({ bottom }) => bottom)) - Math.min(...parts.map(({ top }) => top));
      assert.ok(span <= 600 && line.top >= code.top && line.bottom <= code.bottom, `step ${step}: ${span}`);
    }
  }
});

test("on a phone the board is low, keeps its height, and gives a pointer a value only where there are no coins", async (t) => {
  const { widget } = await site.open(t, "", { width: 390 });
  for (const [tokens, power, lang] of [
    [[100, 200, 300, 400], 200, "en"],
    [[1000, 2000, 3000, 4000, 5000, 6000, 7000], 2000, "ko"],
    [THOUSAND, 5000, "en"],
    [THOUSAND.map((value) => value + 4e9), 4_294_967_295, "ko"],
  ]) {
    const sorted = tokens.toSorted((a, b) => a - b);
    await widget.set({ tokens, power, lang, mode: "watch", step: 1 });
    const hasCoins = tokens.length < 1000;
    assert.deepEqual(
      await widget.texts(".pointer"),
      hasCoins ? ["left", "right"] : [`left → ${sorted[1]}`, `right → ${sorted.at(-1)}`],
    );
    const shown = await widget.inside((root) =>
      [...root.querySelectorAll("div > .latest:not(i), .coin.latest")]
        .filter((node) => node.checkVisibility())
        .map((node) => node.textContent),
    );
    assert.deepEqual(shown, [`${sorted[0]}`]);
    const [board, left, right] = await boxes(widget, ".board, .pointer");
    assert.ok(board.left < left.left && left.right < right.left && right.right < board.right);
    assert.equal(new Set((await boxes(widget, ".gauges > div")).map(({ top }) => top)).size, 1);
    await widget.set({ step: tokens.length });
    assert.ok(board.height <= 195 && (await boxes(widget, ".board"))[0].height === board.height);
    await widget.set({ mode: "play" });
    // The coins of a large bag take several rows, which must leave room for the buttons.
    const [game, faces] = await boxes(widget, ".board, .faces");
    assert.ok(hasCoins ? game.height <= 172 : faces.bottom - game.top <= 600, `${tokens.length} tokens`);
  }
});

test("on a phone the last step shows the line that returns, in every language", async (t) => {
  const { widget } = await site.open(t, `${CLASSIC}&step=4`, { width: 360 });
  for (const code of ["python", "java", "cpp", "javascript", "rust"]) {
    await widget.set({ code });
    const [box, line] = await boxes(widget, "pre, pre [aria-current]");
    assert.match(await widget.text("pre [aria-current]"), /^(return )?best/);
    assert.ok(line.top >= box.top && line.bottom <= box.bottom, code);
  }
});

test("the chart is folded, and a long one has few points", async (t) => {
  const { widget } = await site.open(t, LARGE);
  const read = (root) => [
    root.querySelector('[part="chart"]').closest("details").open,
    root.querySelector(".power polygon").points.length,
  ];
  assert.deepEqual(await widget.inside(read), [false, 53]);
});

test("an error in the power names no line or column", async (t) => {
  const { widget } = await site.open(t);
  await widget.type("power", "x");
  assert.match(await widget.error(), /^Power: “x” is not a number/);
  await widget.set({ lang: "ko" });
  assert.match(await widget.error(), /^파워: “x”: 숫자가 아닙니다/);
});

test("one press goes to the peak", async (t) => {
  const { widget } = await site.open(t, LARGE);
  await widget.press("Go to the peak");
  assert.match(await widget.text("tr[aria-current]"), /peak$/);
});

test("at 320 px with large text, labels stay apart, numbers stay whole, and code keeps its indent", async (t) => {
  const { page, widget } = await site.open(t, `${LONG}&step=2`, { width: 320 });
  await page.addStyleTag({ content: ":root { font-size: 18px }" });
  const faults = await widget.inside((root) => {
    const lines = (node) => {
      const range = new Range();
      range.selectNodeContents(node);
      return [...range.getClientRects()].filter(({ width }) => width > 0);
    };
    const names = [...root.querySelectorAll(".variables dt")].map((name) => lines(name)[0]);
    const code = [...root.querySelectorAll("pre span")]
      .map(lines)
      .filter((rects) => rects.at(-1)?.top > rects[0]?.top + 2);
    return {
      joined: names.filter(
        (name, at) => at && name.top === names[at - 1].top && name.left - names[at - 1].right < 4,
      ).length,
      broken: [...root.querySelectorAll("td.face, td > span")].filter((cell) =>
        lines(cell).some(({ top }) => top >= lines(cell)[0].bottom - 1),
      ).length,
      unindented: code.filter(
        (rects) => rects.find(({ top }) => top > rects[0].top + 2).left <= rects[0].left,
      ).length,
      wide: [document.documentElement, root.querySelector(".rows")].filter(
        (node) => node.scrollWidth > node.clientWidth,
      ).length,
    };
  });
  assert.deepEqual(faults, { joined: 0, broken: 0, unindented: 0, wide: 0 });
});

inEveryEngine((site) => {
  test("on a phone, no coin of a game is hidden, and each is large enough to touch", async (t) => {
    const { widget } = await site.open(t, "mode=play", { width: 360 });
    for (const [count, shown] of [
      [7, 7],
      [12, 12],
      [24, 24],
      [30, 12],
    ]) {
      await widget.set({ tokens: Array.from({ length: count }, (_, at) => 100 + at), power: 100 });
      const [board, ...coins] = await boxes(widget, ".board, .coin");
      const fits = ({ left, right, width }) => left >= board.left && right <= board.right && width >= 36;
      assert.equal(coins.filter(fits).length, shown, `${count} tokens`);
    }
    await widget.set({ moves: "u0" });
    await widget.press("Hint");
    assert.equal(await widget.focused(), "129");
  });

  test("coins that do not stand under their own bars lie apart, in a board that is no taller for it", async (t) => {
    const { page, widget } = await site.open(t, "mode=play");
    const seen = [];
    for (const [count, width] of [
      [7, 390],
      [12, 390],
      [12, 780],
      [30, 780],
    ]) {
      await page.setViewport({ width, height: 800 });
      await widget.set({ tokens: new Array(count).fill(100), power: 100 });
      const [bars, below] = await boxes(widget, ".bars, .bars + *");
      seen.push([Math.round(below.top - bars.bottom), Math.round(below.top - bars.top)]);
    }
    assert.deepEqual(seen, [
      [0, 76],
      [10, 76],
      [0, 117],
      [10, 117],
    ]);
  });

  test("on the page the arrow keys step without a click, and after an example is chosen", async (t) => {
    const { widget } = await site.open(t);
    await widget.keys("ArrowRight", "ArrowRight");
    assert.equal(await widget.get("step"), 2);
    await (await widget.find(".menu select")).focus();
    await widget.keys("ArrowDown", "ArrowRight");
    assert.deepEqual([await widget.get("tokens"), await widget.get("step")], ["200, 100", 1]);
    await widget.keys("End");
    assert.deepEqual([await widget.get("tokens"), await widget.get("step")], ["200, 100", 2]);
  });
});
