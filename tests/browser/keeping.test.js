// Nothing that the user enters is joined, overwritten or lost, in any engine.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CLASSIC, inEveryEngine } from "../support/browser.js";

const fields = async (widget) => [await widget.value("tokens"), await widget.value("power")];

async function caretAt(widget, place) {
  const field = await widget.find("textarea");
  await field.focus();
  await field.evaluate((node, place) => node.setSelectionRange(place, place), place);
}

inEveryEngine((site) => {
  test("lists pasted in a row replace each other, and keep the typed power", async (t) => {
    const { widget } = await site.open(t);
    await widget.type("power", "30");
    await caretAt(widget, 99);
    for (const list of ["10, 20, 30", "5\n6"]) {
      await widget.paste(list);
      assert.deepEqual(await fields(widget), [list, "30"]);
    }
  });

  test("a list pasted after typed tokens gets a separator, and Undo takes it out", async (t) => {
    const { widget } = await site.open(t);
    await widget.type("tokens", "1, 2");
    await widget.keys("ArrowLeft", "ArrowRight");
    await widget.paste("5, 6");
    assert.deepEqual([await widget.value("tokens"), await widget.score()], ["1, 2, 5, 6", "4"]);
    await widget.undo();
    assert.deepEqual([await widget.value("tokens"), await widget.score()], ["1, 2", "2"]);
  });

  test("Undo after a pasted puzzle brings back both fields", async (t) => {
    const { widget } = await site.open(t);
    await widget.enter("10, 20", 30);
    await caretAt(widget, 99);
    await widget.paste("tokens = [1], power = 5");
    assert.equal(await widget.value("power"), "5");
    await widget.undo();
    assert.deepEqual([await fields(widget), await widget.score()], [["10, 20", "30"], "2"]);
  });

  test("Undo after pastes and typing in both fields shows only what was there", async (t) => {
    const { page, widget } = await site.open(t);
    await widget.type("tokens", "");
    await widget.paste("[10, 20, 30]");
    await widget.paste("450");
    await widget.select("power");
    await page.keyboard.type("5");
    for (const state of [
      ["10, 20, 30", "450"],
      ["[10, 20, 30]", "200"],
      ["", "200"],
      ["300, 100, 400, 200", "200"],
      ["300, 100, 400, 200", "200"],
    ]) {
      await widget.undo();
      assert.deepEqual(await fields(widget), state);
    }
    await widget.redo();
    assert.deepEqual(await fields(widget), ["", "200"]);
  });

  test("a long paste leaves the caret after it, and Undo from a menu takes it out", async (t) => {
    const { page, widget } = await site.open(t);
    await widget.type("tokens", "1, 2");
    await caretAt(widget, 1);
    await widget.paste(new Array(600).fill(100).join("\n"));
    await page.keyboard.type("7");
    assert.equal(await widget.value("tokens"), `1, ${"100, ".repeat(599)}1007, 2`);
    await page.evaluate(() => document.execCommand("undo"));
    assert.equal(await widget.value("tokens"), `1, ${"100, ".repeat(600)}2`);
    await widget.undo();
    assert.equal(await widget.value("tokens"), "1, 2");
  });

  test("a power typed among the tokens is used, unless another is typed in its own field", async (t) => {
    const { page, widget } = await site.open(t);
    await widget.enter("[10, 20, 30]", 15);
    await caretAt(widget, 99);
    await page.keyboard.type(",40");
    assert.equal(await widget.value("power"), "40");
    await widget.keys("Backspace", "Backspace", "Backspace");
    assert.equal(await widget.value("power"), "15");
    await page.keyboard.type(", 5");
    await widget.type("power", "40");
    assert.match(await widget.text("#reading"), /Using the Power field, not the 5/);
    await widget.press("Use power 5");
    assert.deepEqual([await widget.value("power"), await widget.score()], ["5", "0"]);
  });

  test("a typing error shows no old answer, stops Copy link with a reason, and survives a reload", async (t) => {
    const { page, widget } = await site.open(t);
    await widget.type("tokens", "45, 10, 7o, 33");
    assert.deepEqual([await widget.score(), await widget.rows()], ["–", []]);
    assert.doesNotMatch(await widget.text(".panel"), /\d/);
    for (const button of ["#share", "#copy-link"]) await (await page.$(button)).click();
    assert.match(
      await page.evaluate(() => document.querySelector("#copied").textContent),
      /no puzzle to share/,
    );
    assert.doesNotMatch(await page.evaluate(() => location.hash), /tokens/);
    await page.reload();
    assert.deepEqual([await fields(widget), await widget.score()], [["45, 10, 7o, 33", "200"], "–"]);
  });

  test("Back leads to the earlier puzzle while a second link is playing, and Redo follows Undo", async (t) => {
    const { page, widget } = await site.open(t);
    await widget.enter("7 8", 9);
    await page.evaluate(
      (tokens) => void (location.hash = `tokens=${tokens}&power=300`),
      new Array(300).fill(1),
    );
    await page.waitForFunction(() => document.querySelector("bag-of-tokens").power === 300);
    await widget.inside((root) => {
      const speed = Object.assign(root.querySelector('[aria-label="Speed"]'), { value: 20 });
      speed.dispatchEvent(new Event("change"));
    });
    await widget.press("Play the steps");
    await page.waitForFunction(() => document.querySelector("bag-of-tokens").step > 2);
    // A step that is made after the address has changed, and before the page is told.
    await widget.inside((root) => {
      addEventListener("popstate", () => root.querySelector('[aria-label="Next step"]').click());
      history.back();
    });
    await page.waitForFunction(() => document.querySelector("bag-of-tokens").tokens === "7 8");
    await widget.select("tokens");
    await widget.paste("[1], 5");
    await widget.undo();
    assert.deepEqual(await fields(widget), ["7 8", "9"]);
    await widget.redo();
    assert.deepEqual(await fields(widget), ["1", "5"]);
  });

  test("a reload straight after a long list was typed loses no letter", async (t) => {
    const { page, widget } = await site.open(t);
    const list = Array.from({ length: 15 }, (_, at) => 10 * at).join(", ");
    await widget.type("tokens", list);
    await page.reload();
    assert.equal(await widget.value("tokens"), list);
  });

  test("Back and Forward straight after typing, or a reload straight after a new link, lose nothing", async (t) => {
    const { page, widget } = await site.open(t, CLASSIC);
    const seen = await widget.inside(async (root, element) => {
      const move = (go) => (go(), new Promise((moved) => addEventListener("hashchange", moved)));
      const type = (value) =>
        Object.assign(root.querySelector("#power"), { value }).dispatchEvent(new Event("input"));
      await move(() => (location.hash = "tokens=1&power=1"));
      // So many changes use up the saves that the browser allows at once.
      for (let power = 1; power <= 50; power++) type(power);
      await move(() => history.back());
      await move(() => history.forward());
      const { power } = element;
      await move(() => (location.hash = "tokens=2&power=2"));
      type(77);
      return power;
    });
    await page.reload();
    assert.deepEqual([seen, await fields(widget)], [50, ["2", "77"]]);
  });

  test("a link without a power shows its tokens, and asks", async (t) => {
    const { widget } = await site.open(t, "tokens=45,10,80,2");
    assert.deepEqual(
      [await fields(widget), await widget.error(), await widget.texts(".coin")],
      [["45, 10, 80, 2", ""], "What is the starting power?", []],
    );
  });

  test("a double click on a winning move, or on Quiz me, does one thing", async (t) => {
    const { widget } = await site.open(t, `${CLASSIC}&mode=play&moves=u0,d3,u1`);
    await widget.press("300");
    await (await widget.find(".move.up")).click({ count: 2 });
    assert.match(await widget.said(), /^You scored 2/);
    await widget.press("Watch");
    await (await widget.find(".more summary")).click();
    await (await widget.find(".quiz")).click({ count: 2 });
    assert.equal(await widget.score(), "?");
  });

  test("the gallery leads back to the same puzzle and language", async (t) => {
    const { page, widget } = await site.open(t, "lang=ko");
    await widget.enter("7 8", 9);
    for (const control of ["#share", "#embed summary", "#gallery"]) await (await page.$(control)).click();
    await page.waitForFunction(() => document.querySelector("#back") && document.readyState === "complete");
    await (await page.$("#back")).click();
    await page.waitForFunction(() => document.documentElement.lang === "ko");
    assert.deepEqual(await fields(widget), ["7 8", "9"]);
  });
});
