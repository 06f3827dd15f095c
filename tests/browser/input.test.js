import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "../support/browser.js";

const site = useBrowser();

test("fields are read as they are typed", async (t) => {
  const { widget } = await site.open(t);
  await widget.enter("20, 20, 20, 20, 1000", "80");
  assert.deepEqual(
    [await widget.score(), await widget.text("#reading"), await widget.error()],
    ["4", "5 tokens, power 80", undefined],
  );
  await widget.type("power", "1,080");
  assert.equal(await widget.score(), "5");
});

test("a bad field keeps its text, marks the fault, and shows no answer", async (t) => {
  const { widget } = await site.open(t);
  await widget.type("tokens", "토큰 = [30, 열, 20]");
  assert.match(await widget.error(), /^Tokens: Line 1, column 11: “열” is not a number/);
  assert.deepEqual(
    [await widget.value("tokens"), await widget.text("mark"), await widget.score()],
    ["토큰 = [30, 열, 20]", "열", "–"],
  );
  await (await widget.find(".excerpt")).click();
  await widget.page.keyboard.type("10");
  assert.deepEqual(
    [await widget.value("tokens"), await widget.score(), await widget.error()],
    ["토큰 = [30, 10, 20]", "3", undefined],
  );
  await widget.type("power", "-1");
  assert.match(await widget.error(), /^Power: .*“-1” is negative/);
});

test("markup in a field stays text", async (t) => {
  const { widget } = await site.open(t);
  await widget.type("tokens", "<u>title</u>\n1\n2");
  assert.match(await widget.text("#reading"), /Skipped “<u>title<\/u>”/);
  await widget.type("tokens", "1, <u>2");
  assert.match(await widget.error(), /<u>2/);
  assert.deepEqual(await widget.texts("u"), []);
});

test("a half-typed list moves nothing", async (t) => {
  for (const width of [360, 1280]) {
    const { page, widget } = await site.open(t, "", { width });
    const top = () =>
      widget.inside((root) => root.querySelector('[part="board"]').getBoundingClientRect().top + scrollY);
    const tops = new Set([await top()]);
    await widget.select("tokens");
    for (const key of "[100, 200, 300]") {
      await page.keyboard.type(key);
      tops.add(await top());
    }
    assert.equal(tops.size, 1, `${width}: ${[...tops]}`);
  }
});

test("a pasted puzzle replaces the example, and gives each field its part", async (t) => {
  const { widget } = await site.open(t, "", { clipboard: true });
  await (await widget.find("textarea")).click();
  await widget.paste("Example 2:\r\nInput: tokens = [200,100], power = 150\r\nOutput: 1");
  assert.equal(await widget.value("tokens"), "200, 100");
  assert.deepEqual([await widget.value("power"), await widget.score()], ["150", "1"]);
  assert.equal(await widget.text("#reading"), "2 tokens, power 150 · Skipped “Example 2:”.");
  await widget.type("power", "300");
  assert.equal(await widget.score(), "2");
});

test("input-method composition is not interrupted", async (t) => {
  const { page, widget } = await site.open(t);
  await widget.type("tokens", "");
  const session = await page.createCDPSession();
  for (const text of ["ㅌ", "토", "토크", "토큰"])
    await session.send("Input.imeSetComposition", {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    });
  await session.send("Input.insertText", { text: "토큰" });
  await page.keyboard.type(": 5, 6");
  assert.deepEqual([await widget.value("tokens"), await widget.score()], ["토큰: 5, 6", "2"]);
});

test("an example or a random puzzle does not lose what was typed", async (t) => {
  const { widget } = await site.open(t);
  await widget.enter("[7, 8", 9);
  await (await widget.find(".menu select")).select("stuck");
  assert.deepEqual([await widget.value("tokens"), await widget.score()], ["71, 55, 82", "0"]);
  await widget.press("Random");
  assert.ok(Number(await widget.score()) >= 1);
  await widget.press("Previous puzzle");
  await widget.press("Back to my puzzle");
  assert.deepEqual([await widget.value("tokens"), await widget.value("power")], ["[7, 8", "9"]);
  await widget.press("Clear the tokens");
  assert.deepEqual([await widget.value("tokens"), await widget.score()], ["", "0"]);
});

test("an insert from a phone's keyboard is a paste", async (t) => {
  const { page, widget } = await site.open(t);
  await (await widget.find("textarea")).click();
  await page.keyboard.sendCharacter("tokens = [2, 1], power = 3");
  assert.deepEqual([await widget.value("power"), await widget.score()], ["3", "2"]);
});

test("a drop is a paste", async (t) => {
  const { page, widget } = await site.open(t);
  const { x, y } = await (await widget.find("textarea")).clickablePoint();
  const data = { items: [{ mimeType: "text/plain", data: "5, 6, 7" }], dragOperationsMask: 1 };
  const session = await page.createCDPSession();
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", { type, x, y, data });
  await widget.find("#reading ::-p-text(3 tokens)");
  assert.equal(await widget.value("tokens"), "5, 6, 7");
});

test("a doubtful paste offers its readings, and the text can be had back", async (t) => {
  const { widget } = await site.open(t);
  await widget.select("tokens");
  await widget.paste("30 10\n25");
  assert.deepEqual(await widget.texts(".readings button"), ["Use [30, 10], power 25", "Use [30, 10, 25]"]);
  await widget.press("Use [30, 10], power 25");
  assert.deepEqual(
    [await widget.value("tokens"), await widget.value("power"), await widget.score()],
    ["30, 10", "25", "1"],
  );
  await widget.press("Previous puzzle");
  assert.equal(await widget.value("tokens"), "30 10\n25");
});

test("a pasted share link opens, with its game", async (t) => {
  const { widget } = await site.host(t, "<bag-of-tokens></bag-of-tokens>");
  await widget.select("tokens");
  await widget.paste("https://example.com/bag/?embed#tokens=1%2C000,5&power=7&mode=play&step=1&moves=u2\n");
  assert.deepEqual(
    await widget.inside((_, { tokens, power, mode, step, moves }) => [tokens, power, mode, step, moves]),
    ["1, 0, 5", 7, "play", 1, "u2"],
  );
  await widget.select("tokens");
  await widget.paste("#tokens=4,5");
  assert.deepEqual(
    [await widget.value("tokens"), await widget.error()],
    ["4, 5", "What is the starting power?"],
  );
});

test("a list in the power field is offered as the tokens", async (t) => {
  const { widget } = await site.open(t);
  await widget.select("power");
  await widget.paste("100,200,300");
  await widget.press("Use [100, 200, 300] as the tokens");
  assert.deepEqual(
    [await widget.value("tokens"), await widget.error()],
    ["100, 200, 300", "What is the starting power?"],
  );
});
