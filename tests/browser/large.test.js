import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "../support/browser.js";

const site = useBrowser();

const fill = (_, element, count) => {
  element.tokens = Array.from({ length: count }, (_, at) => count - at);
  element.power = 1;
};
const elements = (root) => root.querySelectorAll("*").length;

test("at 1,000 tokens the whole log is there, scrolled to the current row", async (t) => {
  const { widget } = await site.open(t);
  await widget.inside(fill, 1000);
  await widget.set({ step: 700 });
  const [rows, inView] = await widget.inside((root) => {
    const [log, row] = [".rows", "tr[aria-current]"].map((selector) =>
      root.querySelector(selector).getBoundingClientRect(),
    );
    return [root.querySelectorAll('[part="log-row"]').length, row.top >= log.top && row.bottom <= log.bottom];
  });
  assert.deepEqual([rows, inView, (await widget.texts(".pointer")).length], [1000, true, 2]);
});

test("at 100,000 tokens every mode draws only a part, and any row or token can be reached", async (t) => {
  const { page, widget } = await site.open(t);
  await widget.inside(fill, 100_000);
  await widget.press("Last step");
  assert.match((await widget.rows()).at(-1), /^100000 /);
  await (await widget.find(".pager input")).click({ count: 3 });
  await page.keyboard.type("500\n");
  await widget.press("Next page");
  assert.match((await widget.rows())[0], /^50001 /);
  for (const mode of ["watch", "why", "mistakes", "play"]) {
    await widget.set({ mode });
    assert.ok((await widget.inside(elements)) < 3000, mode);
  }
  await widget.move(1, "up");
  await widget.press("2");
  await widget.keys("End", "ArrowDown");
  assert.deepEqual(
    [await widget.get("moves"), await widget.focused()],
    ["u99999,d0", "100000, played face-down"],
  );
});

test("one token more is refused, with the limit", async (t) => {
  const { widget } = await site.open(t);
  await widget.inside(fill, 100_001);
  assert.match(await widget.error(), /The limit is 100,000/);
});

test("while 1,000 tokens are edited only the first rows are drawn, and all of them once typing pauses", async (t) => {
  const { page, widget } = await site.open(t);
  await widget.inside(fill, 1000);
  const count = (root) => root.querySelectorAll('[part="log-row"]').length;
  const whileTyping = await widget.inside(async (root) => {
    root.querySelector("#power").focus();
    await document.execCommand("insertText", false, "5");
    return root.querySelectorAll('[part="log-row"]').length;
  });
  await page.waitForFunction(() =>
    document.querySelector("bag-of-tokens").shadowRoot.querySelector('[data-step="1000"]'),
  );
  assert.deepEqual([whileTyping, await widget.inside(count)], [30, 1000]);
});
