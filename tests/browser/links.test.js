import assert from "node:assert/strict";
import { test } from "node:test";
import { CLASSIC, clipboardText, useBrowser } from "../support/browser.js";

const site = useBrowser();

const hashBecomes = (page, hash) => page.waitForFunction((hash) => location.hash === hash, {}, hash);
async function share(page, button = "#copy-link") {
  await page.click("#share");
  await page.click(button);
  return (await page.waitForSelector("#copied:not(:empty)")).evaluate((note) => note.textContent);
}

const notice = (page) => page.$eval("#notice", (node) => node.textContent);

// Released links must open in every later release. Add to this list; never change it.
const RELEASED = [
  [
    "tokens=100,200,300,400&power=200&mode=watch&step=2&lang=ko",
    ["100, 200, 300, 400", 200, "watch", 2, "", "ko"],
  ],
  [
    "tokens=100,200,300,400&power=200&mode=play&step=0&moves=u0,d3",
    ["100, 200, 300, 400", 200, "play", 0, "u0,d3", "en"],
  ],
  ["power=0&later=1&tokens=1%2C000%2C4294967295&mode=why", ["1, 0, 4294967295", 0, "why", 0, "", "en"]],
  ["tokens=&power=5&mode=mistakes", ["", 5, "mistakes", 0, "", "en"]],
];

test("every released form of link opens whole", async (t) => {
  for (const [fragment, state] of RELEASED) {
    const { page, widget } = await site.open(t, fragment);
    const shown = await widget.inside((_, { tokens, power, mode, step, moves }) => [
      tokens,
      power,
      mode,
      step,
      moves,
      document.documentElement.lang,
    ]);
    assert.deepEqual([shown, await notice(page), await widget.error()], [state, "", undefined]);
  }
});

test("every optional key opens, and is written back", async (t) => {
  const fragment = `${CLASSIC}&mode=play&step=0&lang=ko&moves=u0&code=java&done=1&helped=1&modes=play,why&readonly=1&nohints=1&theme=dark`;
  const { page, widget } = await site.open(t, fragment, { clipboard: true });
  const shown = await widget.inside((_, { code, done, helped, modes, readonly, nohints }) => [
    code,
    done,
    helped,
    modes,
    readonly,
    nohints,
    document.documentElement.dataset.theme,
  ]);
  assert.deepEqual(shown, ["java", true, true, "play why", true, true, "dark"]);
  await share(page);
  assert.equal(new URL(await clipboardText(page)).hash, `#${fragment}`);
});

test("the address follows the user without filling the history, and a reload restores it", async (t) => {
  const { page, widget } = await site.open(t);
  const entries = await page.evaluate(() => history.length);
  await widget.enter("[30, 10, 20]", 25);
  await widget.press("Next step");
  await widget.press("Play");
  await widget.move(20, "up");
  await hashBecomes(page, "#tokens=30,10,20&power=25&mode=play&step=1&moves=u2");
  assert.equal(await page.evaluate(() => history.length), entries);
  await page.reload();
  assert.deepEqual(await widget.rows(), ["1 20 face-up 25 → 5 1"]);
});

test("editing the fragment updates the page, and Back undoes that", async (t) => {
  const { page, widget } = await site.open(t, `${CLASSIC}&step=3`);
  await page.evaluate(() => void (location.hash = "tokens=5,6&power=11"));
  await widget.find(".coin ::-p-text(6)");
  assert.equal(await widget.get("step"), 0);
  await page.goBack();
  await widget.find('[data-step="3"][aria-current]');
  assert.equal(await widget.get("power"), 200);
});

test("a damaged link says what is wrong, and keeps the rest", async (t) => {
  for (const [fragment, message, score] of [
    ["tokens=100,2x0&power=200", /“tokens” contains “2x0”/, "–"],
    ["tokens=100,200", /no power/, "–"],
    ["tokens=1&power=4294967296", /“power” contains “4294967296”/, "–"],
    [`${CLASSIC}&readonly=yes`, /“readonly” contains “yes”, where it needs one of 1, 0/, "2"],
    [`${CLASSIC}&modes=why,x`, /“modes” contains “x”/, "2"],
    [`${CLASSIC}&power=9`, /power more than once/, "2"],
    [`${CLASSIC}&mode=<b>x`, /“mode” contains “<b>x”/, "2"],
    [`${CLASSIC}&moves=u0,x&lang=ko`, /moves에 읽을 수 없는 값\(“x”\)/, "2"],
  ]) {
    const { page, widget } = await site.open(t, fragment);
    assert.match(await notice(page), message);
    assert.equal((await widget.score()) ?? "–", score, fragment);
  }
  const { widget } = await site.open(t, `${CLASSIC}&mode=play&moves=u0,u3`);
  assert.match(await widget.error(), /moves\[1\]: 400 cannot go face-up/);
  assert.equal(await widget.get("moves"), "u0");
});

test("the copied link gives the current puzzle and step", async (t) => {
  const { page, widget } = await site.open(t, CLASSIC, { clipboard: true });
  await widget.press("Last step");
  assert.match(await share(page), /^Copied/);
  assert.equal(await clipboardText(page), `${site.server.url}index.html#${CLASSIC}&mode=watch&step=4`);
});

test("Share gives Markdown and a picture, but not during a game", async (t) => {
  const { page, widget } = await site.open(t, `${CLASSIC}&mode=play`, { clipboard: true });
  assert.match(await share(page, "#copy-markdown"), /has the answer in it/);
  assert.equal(await page.$eval("#save button", (button) => button.disabled), true);
  await widget.keys("Escape");
  await widget.press("Watch");
  await share(page, "#copy-markdown");
  assert.match(await clipboardText(page), /\| 400 \|/);
  await page.evaluate(() => {
    HTMLAnchorElement.prototype.click = function () {
      window.saved = this;
    };
  });
  await page.click("#save button");
  await page.waitForFunction("window.saved");
  const type = await page.evaluate(async () => (await (await fetch(window.saved.href)).blob()).type);
  assert.deepEqual([await page.evaluate("saved.download"), type], ["bag-of-tokens-run.png", "image/png"]);
});

test("where the clipboard is refused, the text is offered selected", async (t) => {
  const { page, widget } = await site.open(t, CLASSIC);
  await share(page);
  await page.waitForSelector("#by-hand:focus");
  assert.match(await page.evaluate(() => `${getSelection()}`), /#tokens=100,200,300,400&power=200/);
  await widget.keys("Escape");
  await widget.press("Copy log");
  const box = await widget.find(".by-hand textarea:focus");
  assert.match(
    await box.evaluate(({ value, selectionStart, selectionEnd }) =>
      value.slice(selectionStart, selectionEnd),
    ),
    /^tokens = [^]*is 2\.$/,
  );
});

test("a puzzle too large for a link says so, and leaves no link behind", async (t) => {
  const { page, widget } = await site.open(t, CLASSIC, { clipboard: true });
  await widget.select("tokens");
  await widget.paste(new Array(5000).fill(4_000_000_000).join(", "));
  await hashBecomes(page, "");
  await page.evaluate(() => navigator.clipboard.writeText("untouched"));
  assert.match(await notice(page), /too large for a link/);
  assert.match(await share(page), /too large for a link/);
  assert.equal(await clipboardText(page), "untouched");
});
