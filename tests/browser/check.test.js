import assert from "node:assert/strict";
import { test } from "node:test";
import { testCases } from "bag-of-tokens";
import { LISTINGS } from "../../www/widget/parts/listings/index.js";
import { testProgram } from "../../www/widget/modes/check/programs/index.js";
import { CLASSIC, clipboardText, inEveryEngine, useBrowser } from "../support/browser.js";

const site = useBrowser();
const CHECK = `${CLASSIC}&mode=mistakes`;
const { quick, full } = testCases();

async function copied(page, widget, name) {
  await widget.press(name);
  await page.waitForFunction(
    () =>
      document.querySelector("bag-of-tokens").shadowRoot.querySelector(".copier:focus-within span")
        .textContent,
  );
  return clipboardText(page);
}

async function paste(widget, text, box = "report") {
  await (await widget.find(`[part=${box}]`)).click();
  await widget.paste(text);
}

for (const [lang, words] of Object.entries({
  en: {
    cases: "Copy 8",
    program: "Copy test program",
    watch: "Watch it go",
    jump: "Go to the first",
    first: /^Using < instead/,
    fault: /plays 300 face-down.*correct run plays 300 face-up/,
  },
  ko: {
    cases: "케이스 8",
    program: "테스트 프로그램",
    watch: "틀리는 과정",
    jump: "처음 달라지는",
    first: /^파워를 <=/,
    fault: /300을 뒷면으로.*300을 앞면으로/,
  },
})) {
  test(`from the code to a replay, on a phone: ${lang}`, async (t) => {
    const { page, widget } = await site.open(t, `${CHECK}&lang=${lang}`, { width: 360, clipboard: true });
    assert.deepEqual(await widget.texts(".outputs, .mistake, [part=finding]"), []);
    await paste(widget, LISTINGS.java.source, "solution");
    assert.equal(await copied(page, widget, words.program), testProgram("java", full, LISTINGS.java.source));

    await paste(widget, `tokens = [100,200,300,400], power = 200\nYour output: 1\nExpected output: 2`);
    assert.match(await widget.text("[part=suspect]"), words.first);
    await widget.press(words.watch);
    await widget.press(words.jump);
    assert.match(await widget.said(), words.fault);
    assert.deepEqual(await widget.texts('[part="code-line"]'), ["if (tokens[left] <= power) {"]);
    assert.match(await widget.text(".replay .diff"), /Python.*if tokens\[left\] < power:/);

    assert.equal(
      await copied(page, widget, words.cases),
      quick.map(({ tokens, power }) => `[${tokens}]\n${power}`).join("\n"),
    );
    assert.equal((await widget.texts(".outputs tbody:first-child input")).length, 8);
    assert.match(await widget.text(".outputs p"), /LeetCode/);
    assert.deepEqual(await widget.outOfView([".outputs p", ".outputs input"]), []);
  });
}

test("a paste edits the code, code in box 3 stays there, and the finding comes into view", async (t) => {
  const { page, widget } = await site.open(t, CHECK, { width: 390 });
  await page.setViewport({ width: 390, height: 664 });
  const boxes = () =>
    widget.inside((root) => [...root.querySelectorAll(".check textarea")].map(({ value }) => value));
  await paste(widget, LISTINGS.python.source, "solution");
  await widget.paste("\n# one\n# two");
  assert.deepEqual(await boxes(), [`${LISTINGS.python.source}\n# one\n# two`, ""]);
  await paste(widget, LISTINGS.rust.source);
  assert.match((await boxes())[0], /# two$/);
  assert.match(await widget.text("#read-as"), /looks like code/);
  await widget.undo();
  assert.equal((await boxes())[1], "");
  await paste(widget, "tokens = [10], power = 10\nYour output: 0\nExpected: 1");
  const { top, bottom } = await widget.inside((root) =>
    root.querySelector(".facts").getBoundingClientRect().toJSON(),
  );
  assert.ok(top >= 0 && bottom <= 664, `${top} to ${bottom}`);
  await (await widget.find(".heading select")).select("java");
  assert.match(await widget.text("#obstacle"), /looks like Python/);
  assert.doesNotMatch(await widget.text(".halves"), /has your code/);
});

test("each kind of text gets its own answer, and stays in the box", async (t) => {
  const { widget } = await site.open(t, CHECK);
  for (const [text, answer] of [
    ["hello", /cannot tell what this is/],
    [LISTINGS.python.source, /looks like code, which goes in box 1/],
    ["Time Limit Exceeded\nAccepted", /Paste only one result/],
    ["1\n2\n3", /3 outputs, but there are 8/],
    ["Input: tokens = [10], power = 10\nOutput: 1", /does not (make it clear|say)/],
    ["Your output: 1\nExpected output: 2", /does not give the tokens/],
    [`All ${full.length} cases passed.`, /We found no bug/],
    [
      `Solution.java:9: error: ';' expected\nAll ${full.length} cases passed. (Java)`,
      /cannot tell whether.*The program that ran/,
    ],
    [
      "tokens = [10,20], power = 30\nOutput: 77\nExpected: 2",
      /returned 77\. The maximum score is 2.*cannot tell which.*more than one bug/,
    ],
  ]) {
    await paste(widget, text);
    assert.match(await widget.text(".halves"), answer);
    assert.equal(await widget.inside((root) => root.querySelector("[part=report]").value), text);
  }
  await widget.press("Watch the correct run");
  await widget.keys("End");
  assert.equal(await widget.said(), "It returns 2, which is correct.");
});

test("Ctrl+Z elsewhere in the tab brings back cleared outputs, and never reaches box 1", async (t) => {
  const { widget } = await site.open(t, CHECK);
  await paste(widget, LISTINGS.python.source, "solution");
  await paste(widget, "tokens = [7], power = 7\nYour output: 0\nExpected: 1");
  await widget.press("Clear the outputs");
  await widget.undo();
  assert.match(await widget.text(".facts"), /returned 0/);
  await widget.press("Watch it go wrong");
  // A slider has no caret to put back.
  await (await widget.find('.replay [type="range"]')).focus();
  for (let presses = 0; presses < 3; presses++) await widget.undo();
  assert.equal(await widget.inside((root) => root.querySelector("#solution").value), LISTINGS.python.source);
});

test("a run of other code is no pass, also from a phone's keyboard", async (t) => {
  const { page, widget } = await site.open(t, CHECK);
  await paste(widget, LISTINGS.python.source, "solution");
  await (await widget.find("[part=report]")).click();
  await page.keyboard.sendCharacter(`$ python3 check.py\nAll ${full.length} cases passed. (Python #other)\n`);
  assert.match(
    await widget.text(".facts"),
    /^This test program was made from other code.*The program that ran was right/,
  );
  await (await widget.find("[part=report]")).focus();
  await page.keyboard.sendCharacter("12");
  assert.match(await widget.inside((root) => root.querySelector("[part=report]").value), /passed/);
});

test("a failure that only an old panel has is named so, and can be cleared", async (t) => {
  const { widget } = await site.open(t, CHECK);
  await paste(widget, "tokens = [7], power = 7\nYour output: 0\nExpected: 1");
  await (await widget.find(".halves summary")).click();
  await (await widget.find(".outputs input")).click();
  for (const { score } of quick) await widget.page.keyboard.type(`${score}\n`);
  assert.match(await widget.text(".facts"), /This one failure is from the pasted panel/);
  await widget.press("Clear the pasted panel");
  assert.match(await widget.text(".facts"), /^All 8 outputs are correct/);
});

test("right outputs stay under a failure that cannot be read, but are no pass there", async (t) => {
  const { widget } = await site.open(t, CHECK);
  await (await widget.find(".halves summary")).click();
  await (await widget.find(".outputs input")).click();
  await widget.paste(quick.map(({ score }) => score).join("\n"));
  for (const [text, passes] of [
    ["Wrong Answer\nOutput\n1\nExpected\n2", 0],
    ["Wrong Answer\nInput\n[7]\n7", 0],
    ["Time Limit Exceeded\nAccepted", 0],
    ["Results for the page (Python):\n..a", 0],
    [LISTINGS.python.source, 1],
  ]) {
    await paste(widget, text);
    const counts = [(await widget.texts(".correct")).length, (await widget.texts(".passed")).length];
    assert.deepEqual(counts, [8, passes], text);
    assert.equal(await widget.inside((root) => root.activeElement.id), "report");
  }
});

inEveryEngine((site) => {
  test("a paste into box 3 is undone by a key or a button, and box 1 stays", async (t) => {
    const { widget } = await site.open(t, CHECK);
    const boxes = () =>
      widget.inside((root) =>
        [...root.querySelectorAll(".check textarea, .outputs input")].slice(0, 3).map(({ value }) => value),
      );
    await paste(widget, LISTINGS.python.source, "solution");
    await (await widget.find(".halves summary")).click();
    await (await widget.find(".outputs input")).press("5");
    for (const [slip, outputs, undo] of [
      ["line\n".repeat(900), ["5"], () => widget.undo()],
      ["tokens = [7], power = 7\nYour output: 0\nExpected: 1", [], () => widget.undo()],
      ["[100,200]\n150", ["5"], () => widget.press("Undo")],
    ]) {
      await paste(widget, slip);
      assert.deepEqual(await boxes(), [LISTINGS.python.source, slip, ...outputs]);
      await undo();
      assert.deepEqual(await boxes(), [LISTINGS.python.source, "", "5"]);
    }
  });
});

test("a column of outputs fills the eight, and a crash can be picked", async (t) => {
  const { widget } = await site.open(t, CHECK);
  await (await widget.find(".halves summary")).click();
  await (await widget.find(".outputs input")).click();
  await widget.paste(quick.map(({ score }) => score).join("\n"));
  assert.match(await widget.text("[part=finding] p"), /^All 8 outputs are correct/);
  await widget.keys("Enter");
  assert.equal(
    await widget.focused(),
    `Your output for [${quick[1].tokens.join(", ")}], power ${quick[1].power}`,
  );
  await (await widget.find(".outputs select")).select("crash");
  assert.deepEqual(await widget.texts("[part=suspect] h3"), ["Reading the first token of an empty bag"]);
});

test("the hunt's fields stay in view beside the last mistake, through a typing error", async (t) => {
  const { page, widget } = await site.open(t, CHECK, { width: 390 });
  await (await widget.find(".check > .fold > summary")).click();
  await (
    await widget.find(".mistake:last-child")
  ).evaluate((entry) => entry.scrollIntoView({ block: "end" }));
  const top = await page.evaluate(() => scrollY);
  assert.equal(await widget.text(".mistake:last-child small"), undefined);
  await (await widget.find(".hunt input")).click({ count: 3 });
  await page.keyboard.type("[200, 200]");
  assert.deepEqual(
    [await widget.text(".mistake:last-child small"), await page.evaluate(() => scrollY)],
    ["fails here", top],
  );
  await widget.press("Use my puzzle again");
  assert.equal(await widget.inside((root) => root.querySelector(".hunt input").value), "100, 200, 300, 400");
});

test("`code` sets the listing, which can be copied ready to submit", async (t) => {
  const { page, widget } = await site.open(t, `${CLASSIC}&step=2&code=rust`, { clipboard: true });
  assert.equal(await widget.text('pre [aria-current="step"]'), "} else if score >= 1 {");
  assert.equal(await copied(page, widget, "Copy solution"), LISTINGS.rust.source);
  await widget.set({ code: "cobol" });
  assert.match(await widget.error(), /code cannot be “cobol”/);
});
