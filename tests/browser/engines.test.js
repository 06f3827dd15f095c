// The main path and every mode, in Chromium, Firefox and WebKit.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CLASSIC, inEveryEngine } from "../support/browser.js";

const numbers = (text) => text.match(/\d+/g).map(Number);

const fields = async (widget) => [await widget.value("tokens"), await widget.value("power")];

inEveryEngine((site) => {
  test("typing, an error, stepping, a game and a reload", async (t) => {
    const { page, widget } = await site.open(t);
    await widget.enter("[100, 200, 300, 400", 200);
    await widget.find('[part="tokens-input"][aria-invalid="true"]');
    assert.match(await widget.error(), /not closed/);
    await widget.type("tokens", "100, 200, 300, 400");
    assert.equal(await widget.error(), undefined);
    await widget.press("Next step");
    await widget.keys("ArrowRight");
    assert.deepEqual(
      [await widget.score(), await widget.text("tr[aria-current]")],
      ["2", "2 400 face-down 100 → 500 0"],
    );
    await widget.press("Play");
    await widget.move(200, "up");
    await page.waitForFunction(() => location.hash.endsWith("step=2&moves=u1"));
    await page.reload();
    assert.deepEqual(await widget.rows(), ["1 200 face-up 200 → 0 1"]);
  });

  test("a paste into a typed list lands on the selection, and can be undone", async (t) => {
    const { widget } = await site.open(t);
    await widget.enter("10, 99, 30", 60);
    const field = await widget.find('[part="tokens-input"]');
    await field.focus();
    await field.evaluate((node) => node.setSelectionRange(4, 6));
    await widget.paste("20");
    assert.deepEqual([await fields(widget), await widget.score()], [["10, 20, 30", "60"], "3"]);
    await widget.undo();
    assert.deepEqual([await fields(widget), await widget.score()], [["10, 99, 30", "60"], "2"]);
  });

  test("Watch steps both ways, and fits a phone", async (t) => {
    const { page, widget } = await site.open(t, CLASSIC, { width: 360 });
    await (await widget.find('[data-step="3"]')).click();
    assert.equal(await widget.get("step"), 3);
    await (await widget.find('[type="range"]')).press("ArrowLeft");
    assert.deepEqual(
      [await widget.get("step"), numbers(await widget.text("tr[aria-current]"))],
      [2, [2, 400, 100, 500, 0]],
    );
    assert.deepEqual(
      await page.evaluate(() => [innerWidth, document.documentElement.scrollWidth <= innerWidth]),
      [360, true],
    );
  });

  test("the quiz hides the score, and counts the right answers", async (t) => {
    const { widget } = await site.open(t, CLASSIC);
    const finishes = await widget.listen("bag-finish");
    await widget.press("Quiz me");
    assert.deepEqual([await widget.score(), await widget.rows()], ["?", []]);
    await widget.move(100, "up");
    await widget.move(200, "down");
    await widget.move(200, "up");
    await widget.move(300, "up");
    assert.deepEqual(
      [await widget.score(), (await finishes()).map(({ kind, right, asked }) => [kind, right, asked])],
      ["2", [["quiz", 3, 4]]],
    );
  });

  test("Play refuses an illegal move, takes one back, and grades the game", async (t) => {
    const { widget } = await site.open(t, `${CLASSIC}&mode=play`);
    const finishes = await widget.listen("bag-finish");
    await widget.move(400, "up");
    assert.deepEqual([await widget.get("moves"), await widget.score()], ["", "?"]);
    await widget.move(100, "up");
    await widget.move(300, "down");
    assert.equal(await widget.get("moves"), "u0,d2");
    await widget.press("Undo");
    await widget.move(400, "down");
    await widget.move(200, "up");
    await widget.move(300, "up");
    assert.deepEqual(
      (await finishes()).map(({ kind, score, optimum, lostAt }) => [kind, score, optimum, lostAt]),
      [["game", 2, 2, null]],
    );
  });

  test("Why shows an exchange and the inequality, whose slider changes the trades", async (t) => {
    const { widget } = await site.open(t, CLASSIC);
    await widget.press("Why");
    await widget.press("Next change");
    assert.match(await widget.text(".reasons"), /^Pay for 100, not 200/);
    await (await widget.find(".formulas summary")).click();
    assert.deepEqual(numbers(await widget.text(".inequality")), [600, 200, 400]);
    await widget.press("See a puzzle");
    assert.deepEqual(numbers(await widget.text(".inequality")), [360, 340, 20]);
    await (await widget.find('.proof [type="range"]')).press("ArrowLeft");
    assert.deepEqual(numbers(await widget.text(".inequality")), [280, 240, 40]);
  });

  test("Check your code names a suspect, and replays it", async (t) => {
    const { widget } = await site.open(t);
    await widget.press("Check your code");
    await (await widget.find("[part=report]")).click();
    await widget.paste("Wrong Answer\nInput\ntokens =\n[10,10]\npower =\n10\nOutput\n2\nExpected\n1");
    assert.deepEqual(await widget.texts("[part=suspect] h3"), ["Forgetting to pay"]);
    await widget.press("Watch it go wrong");
    await widget.keys("End");
    assert.deepEqual(numbers(await widget.said()), [2, 1]);
  });

  test("no tab scrolls sideways on a phone", async (t) => {
    const { page, widget } = await site.open(t, "", { width: 390 });
    for (const mode of ["watch", "play", "why", "mistakes"]) {
      await widget.set({ mode });
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), mode);
    }
  });

  test("All lines shows the whole listing, and a bad field hides Full screen", async (t) => {
    const { widget } = await site.open(t, "", { width: 760 });
    const read = (root) => [
      root.querySelector("pre").scrollHeight > root.querySelector("pre").clientHeight,
      getComputedStyle(root.querySelector(".full-screen")).visibility,
    ];
    assert.deepEqual(await widget.inside(read), [true, "visible"]);
    await (await widget.find(".whole input")).click();
    assert.deepEqual(await widget.inside(read), [false, "visible"]);
    await widget.type("power", "x");
    const visibility = (root) => getComputedStyle(root.querySelector(".full-screen")).visibility;
    assert.equal(await widget.inside(visibility), "hidden");
  });

  test("a policy that forbids wasm is named", async (t) => {
    const { widget } = await site.host(t, `<bag-of-tokens></bag-of-tokens>`, { policy: "script-src 'self'" });
    assert.match(await widget.error(), /'wasm-unsafe-eval'/);
  });
});
