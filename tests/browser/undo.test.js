// Where Undo acts, and how much one press takes back.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inEveryEngine, useBrowser } from "../support/browser.js";

const CODE = "def bagOfTokensScore(tokens, power):\n    return 0";
const PANEL = "tokens = [7], power = 7\nYour output: 0\nExpected: 1";

const valueOf = (widget, selector) =>
  widget.inside((root, _, selector) => root.querySelector(selector).value, selector);

/** The field's text after each of some presses of Ctrl+Z. */
async function undone(widget, presses, selector = "#tokens", undo = () => widget.undo()) {
  const texts = [];
  while (texts.length < presses) {
    await undo();
    texts.push(await valueOf(widget, selector));
  }
  return texts;
}

inEveryEngine((site, engine) => {
  // WebKit under its driver gives Ctrl+Z no meaning of its own. So the test gives the command.
  const undoneByBrowser = (widget, presses, selector) =>
    undone(widget, presses, selector, () =>
      engine === "WebKit" ? widget.page.evaluate(() => document.execCommand("undo")) : widget.undo(),
    );

  test("Ctrl+Z in a game leaves the puzzle that was typed, and the game", async (t) => {
    const { widget } = await site.open(t, "mode=play");
    await widget.type("tokens", "15, 25, 45");
    await widget.move(15, "up");
    assert.deepEqual(await undoneByBrowser(widget, 2), ["15, 25, 45", "15, 25, 45"]);
    assert.equal((await widget.get("state")).moves.length, 1);
  });

  test("Ctrl+Z outside the widget leaves both boxes, and in box 1 it leaves box 3", async (t) => {
    const { page, widget } = await site.open(t, "mode=mistakes");
    await (await widget.find("#solution")).click();
    await widget.paste(CODE);
    await (await widget.find("#report")).click();
    await widget.paste(PANEL);
    await page.click("h1");
    assert.deepEqual(
      [await undoneByBrowser(widget, 1, "#solution"), await valueOf(widget, "#report")],
      [[CODE], PANEL],
    );
    await (await widget.find("#report")).focus();
    await page.keyboard.type(" ok");
    const typed = await valueOf(widget, "#report");
    await (await widget.find("#solution")).click();
    assert.deepEqual(await undoneByBrowser(widget, 2, "#report"), [typed, typed]);
  });

  test("an Undo that was kept from box 1 costs it no step", async (t) => {
    const { page, widget } = await site.open(t, "mode=mistakes");
    await (await widget.find("#solution")).click();
    await widget.paste(CODE);
    await widget.keys("ArrowUp", "Home", "Delete");
    await page.click("h1");
    assert.deepEqual(await undoneByBrowser(widget, 2, "#solution"), [CODE.slice(1), CODE.slice(1)]);
    await (await widget.find("#solution")).click();
    assert.deepEqual(await undoneByBrowser(widget, 1, "#solution"), [CODE]);
  });

  test("Ctrl+Z in a host's field changes only the host's text", async (t) => {
    const { page, widget } = await site.host(t, "<input><bag-of-tokens></bag-of-tokens>");
    await widget.enter("1, 2", 3);
    await page.click("input");
    await page.keyboard.type("mine");
    assert.deepEqual(await undoneByBrowser(widget, 6), new Array(6).fill("1, 2"));
    assert.equal(await widget.value("power"), "3");
    assert.notEqual(await page.evaluate(() => document.querySelector("input").value), "mine");
  });

  test("Undo from a menu, in Tokens, takes back our edit and not the host's", async (t) => {
    const { page, widget } = await site.host(t, '<input><bag-of-tokens tokens="5"></bag-of-tokens>');
    await page.click("input");
    await page.keyboard.type("mine");
    await widget.select("tokens");
    await page.keyboard.type("12");
    const text = await page.evaluate(
      () => (document.execCommand("undo"), document.querySelector("input").value),
    );
    assert.deepEqual([text, await widget.value("tokens")], ["mine", "5"]);
  });

  test("a run of typing ends where the field is left, the caret is moved, or the kind of edit changes", async (t) => {
    const { page, widget } = await site.open(t);
    await widget.select("tokens");
    await page.keyboard.type("100, 2");
    await (await widget.find("#power")).focus();
    await (await widget.find("#tokens")).focus();
    await page.keyboard.type("00");
    await widget.keys("Home");
    await page.keyboard.type("17, ");
    await widget.keys("Backspace", "Backspace", "Delete", "Delete", "End");
    await page.keyboard.type("5");
    await widget.select("tokens");
    await page.keyboard.type("99");
    assert.deepEqual(await undone(widget, 7), [
      "170, 2005",
      "170, 200",
      "17100, 200",
      "17, 100, 200",
      "100, 200",
      "100, 2",
      "300, 100, 400, 200",
    ]);
  });
});

const site = useBrowser();

/** Types one syllable as a Korean keyboard does, through its half-made forms. */
async function compose(page, ...forms) {
  const keyboard = await page.createCDPSession();
  for (const text of forms)
    await keyboard.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
  await keyboard.send("Input.insertText", { text: forms.at(-1) });
}

test("a composition goes on with its run, unless it starts in another place", async (t) => {
  const { page, widget } = await site.open(t);
  await widget.select("tokens");
  await page.keyboard.type("[1] ");
  await compose(page, "ㅍ", "파");
  await compose(page, "ㅇ", "우", "워");
  await page.keyboard.type(" 5");
  await widget.select("tokens");
  await compose(page, "ㅌ", "토");
  assert.deepEqual(await undone(widget, 2), ["[1] 파워 5", "300, 100, 400, 200"]);
});

test("box 1 undoes a whole Korean syllable, and one paste at a time", async (t) => {
  const { page, widget } = await site.open(t, "mode=mistakes");
  await (await widget.find("#solution")).click();
  await widget.paste(CODE);
  await widget.paste(" # ");
  await compose(page, "ㅎ", "하", "한");
  assert.deepEqual(await undone(widget, 3, "#solution"), [`${CODE} # `, CODE, ""]);
});
