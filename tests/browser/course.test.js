// The page in a course site's iframe. The site and the page have different origins.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { PKG } from "../../scripts/build/paths.js";
import { EMBEDS } from "../../www/page/embed-code.js";
import { CLASSIC, clipboardText, useBrowser } from "../support/browser.js";
import { blocks } from "../support/docs.js";
import { serveFor } from "../support/server.js";
import { Widget } from "../support/widget.js";

const site = useBrowser();

const EXERCISE = "tokens=100,200&power=150&modes=play,why&readonly=1&nohints=1&theme=dark";
const RECORD =
  '<script>window.heard = []; addEventListener("message", ({ data }) => heard.push(data))</script>';

/** Opens a course page, and gives the widget in its last frame. */
async function course(t, body, options) {
  const server = await serveFor(t, PKG);
  server.routes.set("/course.html", { body: `<!doctype html><meta charset="utf-8">${RECORD}${body}` });
  const { page } = await site.visit(t, `${server.url}course.html`, options);
  const frame = await (await page.$$("iframe")).at(-1).contentFrame();
  const heard = async (subject) => {
    await page.waitForFunction(
      (subject) => window.heard.some((data) => data.subject === subject),
      {},
      subject,
    );
    return page.evaluate((subject) => window.heard.filter((data) => data.subject === subject), subject);
  };
  return { page, frame, heard, widget: new Widget(page, frame) };
}

const framed = (fragment, height = 900) =>
  `<iframe width="800" height="${height}" src="${site.server.url}?embed#${fragment}"></iframe>`;

test("a locked exercise shows its rules, gives nothing away, and posts its result", async (t) => {
  const { frame, widget, heard } = await course(t, framed(EXERCISE));
  assert.match(await frame.$eval(".rules", (rules) => rules.innerText), /score ≥ 1/);
  await widget.press("Why it works");
  assert.deepEqual(
    [await widget.score(), await widget.get("mode"), await widget.texts("textarea, .challenges")],
    ["?", "play", []],
  );
  assert.doesNotMatch(await widget.text(".widget"), /Hint|Show answer/);
  assert.equal(
    await widget.inside((root) => getComputedStyle(root.querySelector(".widget")).backgroundColor),
    "rgb(27, 30, 38)",
  );
  await widget.move(100, "up");
  await widget.press("Stop here");
  assert.deepEqual(await heard("bag-finish"), [
    {
      subject: "bag-finish",
      kind: "game",
      tokens: [100, 200],
      power: 150,
      helped: false,
      score: 1,
      optimum: 1,
      lostAt: null,
      moves: [{ index: 0, face: "up" }],
    },
  ]);
  await widget.press("Why it works");
  assert.equal(await widget.get("mode"), "why");
});

test("after its host is reloaded, an exercise posts the result that it shows, and the next try is helped", async (t) => {
  const { page, widget, heard } = await course(t, framed(EXERCISE));
  await widget.press("Stop here");
  await page.reload();
  const again = new Widget(page, await (await page.$("iframe")).contentFrame());
  assert.equal(await again.score(), "1");
  await again.press("Keep playing");
  await again.move(100, "up");
  await again.press("Stop here");
  assert.deepEqual(
    (await heard("bag-finish")).map(({ score, helped }) => [score, helped]),
    [
      [0, false],
      [1, true],
    ],
  );
});

test("the result link opens on the verdict, and says that help was used", async (t) => {
  const { widget } = await course(t, framed(`${CLASSIC}&modes=play&readonly=1`));
  for (const name of ["Hint", "Face-up", "Stop here", "Copy my result link"]) await widget.press(name);
  // This frame may not use the clipboard, so the link is offered as text.
  const link = await (await widget.find(".by-hand textarea")).evaluate((box) => box.value);
  assert.equal(
    link,
    `${site.server.url}#${CLASSIC}&mode=play&step=0&moves=u0&done=1&helped=1&modes=play&readonly=1`,
  );
  const teacher = await site.visit(t, link);
  assert.match(
    await teacher.widget.text(".panel"),
    /You scored 1, and the maximum is 2.*A hint or the answer was shown/,
  );
});

test("a frame from another origin leaves the console clean, also with Share open", async (t) => {
  const said = [];
  const prepare = (page) => page.on("console", (message) => said.push(message.text()));
  const { frame } = await course(t, framed(CLASSIC), { prepare });
  await frame.click("#share");
  assert.deepEqual([await frame.evaluate(() => document.activeElement.id), said], ["copy-link", []]);
});

test("the frame posts only the height that it really has", async (t) => {
  const { frame, heard } = await course(t, framed(EXERCISE));
  const heights = (await heard("lti.frameResize")).map(({ height }) => height);
  assert.deepEqual(heights, [
    await frame.evaluate(() => Math.ceil(document.documentElement.getBoundingClientRect().height)),
  ]);
});

test("the documented snippet works after another iframe, twice, and under border-box", async (t) => {
  const snippet = blocks("docs/embedding.md", "html")
    .filter((html) => html.includes("iframe"))
    .join("")
    .replace("bag-of-tokens.html", `${site.server.url}pkg/bag-of-tokens.html`);
  const style = "<style>* { box-sizing: border-box } iframe { border: 3px solid }</style>";
  const { page } = await course(t, `${style}<iframe height="50"></iframe>${snippet}${snippet}`);
  await page.setViewport({ width: 900, height: 3000 });
  const [other, ...ours] = await page.$$("iframe");
  for (const frame of ours)
    await (
      await frame.contentFrame()
    ).waitForFunction(
      () => innerHeight === Math.ceil(document.documentElement.getBoundingClientRect().height),
    );
  assert.deepEqual([ours.length, await other.evaluate((frame) => frame.height)], [2, "50"]);
});

test("a printout leaves the solution out during a game, also after Show answer or Restart", async (t) => {
  const { page, widget } = await site.open(t, `${CLASSIC}&mode=play`);
  const hasSolution = async () => {
    await page.emulateMediaType("print");
    await widget.find(".handout");
    const paper = await widget.text(".widget");
    await page.emulateMediaType("screen");
    await widget.find(".panel");
    return /Maximum score|Play log|impossible/.test(paper);
  };
  const seen = [];
  for (const name of ["Show answer", "Stop here", "Restart"])
    seen.push((await widget.press(name), await hasSolution()));
  assert.deepEqual(seen, [false, true, false]);
});

test("a handout that is longer than its frame says that it was cut", async (t) => {
  for (const [fragment, isCut] of [
    [`tokens=${new Array(60).fill(1)}&power=60`, true],
    [EXERCISE, false],
  ]) {
    const { page, frame, widget } = await course(t, framed(fragment, 700));
    await widget.score();
    await page.emulateMediaType("print");
    await widget.find(".handout");
    const isSeen = await frame.evaluate(() => document.elementFromPoint(50, innerHeight - 20)?.id === "cut");
    assert.equal(isSeen, isCut);
  }
});

test("a figure that fills its frame is printed with no such note", async (t) => {
  const { page, frame, widget } = await course(t, framed("tokens=15,25&power=40&compact=1", 400));
  await widget.score();
  await page.emulateMediaType("print");
  await frame.waitForFunction(() => matchMedia("print").matches);
  assert.equal(await frame.$eval("#cut", (note) => note.checkVisibility()), false);
});

test("on this computer, the embed code says what to host, and works once that is hosted", async (t) => {
  const { page } = await site.open(t, `${CLASSIC}&step=4&moves=u0&done=1&helped=1`, { clipboard: true });
  for (const control of ["#share", "#embed summary"]) await page.click(control);
  const copy = async (what, kind, theme = "") => {
    await page.select("#embed-kind", kind);
    await page.select("#embed-theme", theme);
    for (const control of [`[value=${what}]`, "#embed-copy"]) await page.click(control);
    const code = await page.$eval("#embed textarea", (box) => box.value);
    await page.waitForFunction(async (code) => (await navigator.clipboard.readText()) === code, {}, code);
    const [placeholder] = (await page.$eval("#embed-hosting", (note) => note.innerText)).match(/https:\S+/);
    const file = await page.$eval("#embed-file", (link) => link.href);
    return [(await clipboardText(page)).replace(placeholder, file), file];
  };
  const [figure] = await copy("figure", "iframe", "dark");
  const [everything] = await copy("everything", "iframe");
  const [iframe, pageFile] = await copy("exercise", "iframe");
  const [exerciseTag, script] = await copy("exercise", "tag");
  const [tag] = await copy("everything", "tag");
  assert.deepEqual(
    [pageFile, script],
    ["html", "js"].map((type) => `${site.server.url}pkg/bag-of-tokens.${type}`),
  );

  assert.doesNotMatch(tag, /moves|done|helped/);
  assert.match(tag, /^<script src="\S+" async>/);
  const bare = [figure, everything, iframe].join("");
  assert.doesNotMatch(bare, /script/);
  // A host with a theme that would collapse the frame.
  const posted = await course(t, `<style>iframe { height: auto }</style>${bare}`, { width: 360 });
  assert.deepEqual([await posted.widget.score(), await posted.widget.get("nohints")], ["?", true]);
  for (const [token, face] of [
    [200, "up"],
    [300, "down"],
    [100, "up"],
    [400, "down"],
  ])
    await posted.widget.move(token, face);
  const frames = await Promise.all((await posted.page.$$("iframe")).map((frame) => frame.contentFrame()));
  for (const frame of frames)
    assert.ok(await frame.evaluate(() => document.body.offsetHeight <= innerHeight), frame.url());
  assert.deepEqual(
    await frames[0].evaluate(() => [
      document.documentElement.dataset.theme,
      document.querySelector("#whole-page").href,
    ]),
    ["dark", `${pageFile}#${CLASSIC}&mode=watch&step=4&lang=en&theme=dark`],
  );
  for (const [code, shown] of [
    [exerciseTag, ["?", 0]],
    [tag, ["2", 4]],
  ]) {
    site.server.routes.set("/pasted.html", { body: code });
    const { widget } = await site.visit(t, `${site.server.origin}/pasted.html`);
    assert.deepEqual([await widget.score(), await widget.get("step")], shown);
  }
});

test("on a phone, a frame's own height holds a whole game with several rows of coins", async (t) => {
  const tokens = new Array(24).fill(100);
  const game = `tokens=${tokens}&power=2400&mode=play&moves=${tokens.map((_, at) => `u${at}`)}`;
  for (const [kind, keys] of Object.entries({
    figure: "compact=1",
    exercise: "modes=play&readonly=1&nohints=1",
  })) {
    const { page, widget } = await site.visit(t, `${site.server.url}?embed#${game}&${keys}`, { width: 344 });
    await widget.score();
    const height = await page.evaluate(() => document.body.offsetHeight);
    assert.ok(height <= EMBEDS[kind].height({ tokens, mode: "play" }), `${kind}: ${height}`);
  }
});

test("online, the embed code has the page's own address", async (t) => {
  // The browser is given the file as the answer, so no request leaves it.
  const body = readFileSync(join(PKG, "bag-of-tokens.html"));
  const prepare = (page) =>
    page
      .on("request", (request) => request.respond({ contentType: "text/html", body }))
      .setRequestInterception(true);
  const { page } = await site.visit(t, `https://school.example/bag.html#${CLASSIC}`, { prepare });
  await page.click("#share");
  assert.match(
    await page.$eval("#embed textarea", (box) => box.value),
    /src="https:\/\/school\.example\/bag\.html\?embed#tokens=100,200,300,400&amp;power=200/,
  );
  assert.equal(await page.$eval("#embed-hosting", (note) => note.hidden), true);
});

test("the one-file page hands over a working copy of itself", async (t) => {
  const { page } = await site.visit(t, pathToFileURL(join(PKG, "bag-of-tokens.html")).href);
  await page.click("#share");
  site.server.routes.set("/copy.html", {
    body: await page.$eval("#embed-file", async ({ href }) => (await fetch(href)).text()),
  });
  const copy = await site.visit(t, `${site.server.origin}/copy.html#tokens=5&power=5`);
  assert.deepEqual([await copy.widget.score(), (await copy.page.$$("[data-language]")).length], ["1", 2]);
});
