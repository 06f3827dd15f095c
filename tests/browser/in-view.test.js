// A press that opens something brings it into view.

import assert from "node:assert/strict";
import { test } from "node:test";
import { RESIZER } from "../../www/page/embed-code.js";
import { en } from "../../www/widget/locales/en/index.js";
import { ko } from "../../www/widget/locales/ko/index.js";
import { CLASSIC, useBrowser } from "../support/browser.js";
import { Widget } from "../support/widget.js";

const site = useBrowser();

const SCREENS = { "a small phone": [360, 640], "a phone": [390, 664], "full screen": [1280, 720] };

const LOST = "tokens=30,10,60,20&power=60&mode=play&moves=u2&done=1";
const GAME = [".answer", ".board", ".faces", ".stop"];
const CHANGE = [".exchange figure", ".exchange .scrubber", ".reasons"];

/** Where it starts, what is pressed, and what must then be in view. A press is a button's name, or a selector. */
const table = ({ play, quiz, exchange, why, check, mistakes, mode }, isSmall = false) => [
  ["", [play.invite], GAME],
  ["mode=play", [".challenges li:last-child button"], GAME],
  [`tokens=${new Array(24).fill(10)}&power=10`, [mode.play], [".board", ".faces", ".stop"]],
  ["", [quiz.start], GAME],
  ["", [quiz.start, mode.play, mode.watch], [".answer button"]],
  ["", [".last summary"], ["[part=chart]"]],
  // A small phone has room for the conclusion or the heading, but not for both.
  [LOST, [exchange.open], isSmall ? CHANGE : [".own-exchange h2", ...CHANGE]],
  [LOST, [exchange.open, exchange.next, exchange.next, exchange.next], [...CHANGE, ".exchange .afterwards"]],
  [
    LOST,
    [exchange.open, exchange.next, exchange.next, exchange.next, ".exchange .afterwards button"],
    [".board", ".faces"],
  ],
  ["mode=why", [why.several], CHANGE],
  ["mode=why", [why.several, exchange.next], CHANGE],
  ["mode=why", [".exchange summary"], [".exchange summary", ".general li"]],
  ["mode=mistakes", [check.copyCases(8)], [".halves summary", ".outputs tr:nth-child(9)"]],
  [
    "mode=mistakes",
    [".check > .fold > summary", ".mistake summary", mistakes.watch],
    [".replay h3", ".keys"],
  ],
];

/** Runs in the page. A reload would end full screen. */
async function openLink(fragment) {
  location.hash = fragment;
  await new Promise((opened) => addEventListener("hashchange", opened));
  for (const box of [window, document.querySelector("bag-of-tokens").shadowRoot.querySelector(".reset")])
    box.scrollTo(0, 0);
}

async function pressAll(widget, presses) {
  for (const press of presses) {
    if (press.startsWith(".")) await (await widget.find(press)).click();
    else await widget.press(press.replace(/\s/g, " "));
  }
}

for (const [screen, [width, height]] of Object.entries(SCREENS))
  for (const words of [en, ko])
    test(`on ${screen}: ${words.lang}`, async (t) => {
      const { page, widget } = await site.open(t, "", { clipboard: true });
      await page.setViewport({ width, height });
      if (screen === "full screen") await widget.enterFullScreen();
      for (const [row, [start, presses, shown]] of table(words, screen === "a small phone").entries()) {
        await page.evaluate(openLink, `${start}&lang=${words.lang}&row=${row}`);
        await pressAll(widget, presses);
        assert.deepEqual(await widget.outOfView(shown), [], `${presses}`);
      }
    });

test("in a frame that its host resizes, on a phone", async (t) => {
  const frame = `<iframe src="${site.server.url}?embed" style="width: 100%; border: 0"></iframe>`;
  const prepare = (page) => page.setViewport({ width: 390, height: 664 });
  const { page } = await site.host(t, `${RESIZER}${frame}<p style="height: 900px"></p>`, {
    prepare,
    clipboard: true,
  });
  const widget = new Widget(page, page.frames().at(-1));
  const fitted = () =>
    widget.frame.waitForFunction(
      () => innerHeight === Math.ceil(document.documentElement.getBoundingClientRect().height),
    );
  for (const [row, [start, presses, shown]] of table(en).entries()) {
    await widget.frame.evaluate(openLink, `${start}&row=${row}`);
    for (const press of presses) {
      await fitted();
      await pressAll(widget, [press]);
    }
    await widget.outOfView([]);
    await fitted();
    assert.deepEqual(await widget.outOfView(shown), [], `${presses}`);
  }
});

test("on a laptop, the first screen has the whole main job, and the embed code opens in view", async (t) => {
  const { page, widget } = await site.open(t, CLASSIC);
  await page.setViewport({ width: 1280, height: 720 });
  assert.deepEqual(await widget.outOfView([".form", "[part=score]", ".board", ".keys", ".log"]), []);
  await widget.set({
    tokens: [40, 70, 30, 10, 70, 30, 40],
    power: 10,
    mode: "play",
    moves: "u3,d1,u2,u5,d4,u0",
  });
  assert.deepEqual(await widget.outOfView([".board", ".stop", ".log", ".challenges"]), []);
  assert.equal(await widget.inside((root) => root.querySelector(".rows").scrollTop), 0);
  for (const control of ["#share", "#embed summary"]) await page.click(control);
  await page.waitForFunction(() => {
    const [dialog, button] = [...document.querySelectorAll("dialog, #embed-copy")];
    return button.getBoundingClientRect().bottom <= dialog.getBoundingClientRect().bottom;
  });
});

test("nothing scrolls for what is in view already, or for a host's setting", async (t) => {
  const { page, widget } = await site.open(t, "mode=why");
  for (let change = 0; change < 3; change++) await widget.press("Next change");
  assert.equal(await page.evaluate(() => scrollY), 0);
  await page.setViewport({ width: 360, height: 640 });
  await widget.set({ tokens: [30, 10, 60, 20], power: 60, mode: "play" });
  assert.equal(await page.evaluate(() => scrollY), 0);
});
