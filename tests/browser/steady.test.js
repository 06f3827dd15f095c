// On a phone, a press inside a game or the exchange moves nothing under the finger, and a second one loses nothing.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CLASSIC, inEveryEngine } from "../support/browser.js";

const TWELVE = [35, 120, 8, 64, 250, 17, 90, 42, 300, 75, 150, 23];
const many = (count) => Array.from({ length: count }, (_, at) => 5 + ((at * 7919) % 400));

const HINT = ".others :nth-child(3)";

const middleOf = (widget, selector) =>
  widget.inside((root, _, selector) => {
    const { x, y, width, height } = root.querySelector(selector).getBoundingClientRect();
    return [Math.round(x + width / 2), Math.round(y + height / 2)];
  }, selector);

/** Unlike the driver's click, it never scrolls first. */
const tap = async (widget, selector) => widget.page.mouse.click(...(await middleOf(widget, selector)));

inEveryEngine((site) => {
  async function phone(t, fragment) {
    const opened = await site.open(t, fragment);
    await opened.page.setViewport({ width: 375, height: 553 });
    return opened;
  }

  test("opening Play brings the game into view, and no press in it moves the page", async (t) => {
    const { page, widget } = await phone(t);
    const places = async () => [await middleOf(widget, ".board"), await middleOf(widget, ".others")];
    for (const tokens of [TWELVE.slice(0, 4), TWELVE, many(30), many(1000)]) {
      await widget.set({ tokens, power: 30, mode: "watch" });
      await page.evaluate(() => scrollTo(0, 0));
      await widget.press("Play");
      assert.deepEqual(await widget.outOfView([".board", ".faces", ".stop"]), [], `${tokens.length}`);
      // With a part of the board out of view, any press that scrolls would show it.
      await widget.inside((root) => root.querySelector(".bars").scrollIntoView());
      const before = await places();
      const presses = [".coin", ".move.up", ".bars", ".move.down", HINT, ".stop", ".faces .primary"];
      for (const press of presses) {
        await tap(widget, press);
        assert.deepEqual(await places(), before, `${tokens.length} tokens, ${press}`);
      }
      assert.equal(await widget.get("helped"), true);
    }
  });

  test("in a game that a link opened, the first pick shows the faces, and the next moves nothing", async (t) => {
    const { page, widget } = await phone(t, `tokens=${TWELVE}&power=30&mode=play`);
    await tap(widget, ".coin");
    assert.deepEqual(await widget.outOfView([".board", ".faces"]), []);
    const top = await page.evaluate(() => scrollY);
    await tap(widget, ".coin:last-child");
    assert.equal(await page.evaluate(() => scrollY), top);
  });

  test("a second tap on the Play tab never finds Restart", async (t) => {
    const tag = `<bag-of-tokens tokens="${TWELVE}" power="30" moves="u2,u5" style="margin: 100vh 0"></bag-of-tokens>`;
    const { page, widget } = await site.host(t, tag);
    await page.setViewport({ width: 390, height: 720 });
    await widget.inside((root) => root.querySelector("[role=tablist]").scrollIntoView({ block: "end" }));
    const [x, y] = await middleOf(widget, "[role=tab]:nth-child(2)");
    await page.mouse.click(x, y);
    assert.deepEqual(await widget.outOfView([".board", ".faces"]), []);
    await page.mouse.click(x + 12, y);
    assert.equal((await widget.get("state")).moves.length, 2);
  });

  test("the exchange's Next stays under the finger, also at the page's end", async (t) => {
    const { page, widget } = await phone(t, "mode=why");
    await widget.inside((root) => root.querySelector(".forward").scrollIntoView({ block: "end" }));
    for (let change = 0; change < 3; change++) {
      const before = await middleOf(widget, ".forward");
      await tap(widget, ".forward");
      assert.deepEqual(await middleOf(widget, ".forward"), before);
      await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    }
    await widget.find(".conclusion");
  });

  test("a second tap on the button that ended a game loses nothing", async (t) => {
    const { page, widget } = await phone(t, `${CLASSIC}&mode=play`);
    for (const compact of [false, true])
      for (const [moves, token, last] of [
        ["u0,d1", 300, ".stop"],
        ["u0,d3,u1", 300, ".move.up"],
        ["u0,d3,u1", 300, ".move.down"],
        ["u1,d2,u0", 400, ".move.down"],
      ]) {
        await widget.set({ compact, moves });
        await widget.press(`${token}`);
        await widget.inside((root) => root.querySelector(".controls").scrollIntoView({ block: "end" }));
        const place = await middleOf(widget, last);
        await page.mouse.click(...place);
        const ended = await widget.get("state");
        assert.match(await widget.said(), /^You scored/);
        // Far enough from the first that no engine counts a double click.
        await page.mouse.click(place[0] + 12, place[1]);
        assert.deepEqual(await widget.get("state"), ended, `${moves}, ${last}`);
      }
  });
});
