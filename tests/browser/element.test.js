import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "../support/browser.js";

const site = useBrowser();
const tag = (more = "") => `<bag-of-tokens tokens="100, 200, 300, 400" power="200" ${more}></bag-of-tokens>`;

test("attributes and properties count in any order, and a new puzzle starts afresh", async (t) => {
  const { widget } = await site.host(
    t,
    '<bag-of-tokens step="2" power="200" tokens="[100,200,300,400], power = 5"></bag-of-tokens>',
  );
  assert.deepEqual([await widget.score(), await widget.get("step")], ["2", 2]);
  await widget.set({ step: 5, tokens: [1, 2, 3, 4, 5, 6] });
  assert.deepEqual([await widget.score(), await widget.get("step")], ["6", 5]);
  await widget.inside((_, element) => {
    element.setAttribute("tokens", "[3, 4]\n3");
    element.removeAttribute("power");
  });
  assert.deepEqual([await widget.score(), await widget.get("power"), await widget.get("step")], ["1", 3, 0]);
});

test("properties set before it is defined win over its attributes", async (t) => {
  const early =
    'Object.assign(document.querySelector("bag-of-tokens"), { tokens: Uint8Array.of(1, 2, 3), step: 1, readonly: true })';
  const { widget } = await site.host(t, `${tag()}<script>${early}</script>`);
  assert.deepEqual(
    [await widget.score(), await widget.get("step"), await widget.texts("textarea")],
    ["3", 1, []],
  );
  await widget.set({ tokens: [9] });
  assert.equal(await widget.score(), "1");
});

test("`modes` picks the tabs, and `moves` restores a game", async (t) => {
  const { widget } = await site.host(t, tag('modes="play why" moves="u0,d3"'));
  assert.deepEqual(
    [await widget.texts('[role="tab"]'), await widget.get("mode"), (await widget.rows()).length],
    [["Play", "Why it works"], "play", 2],
  );
});

test("bad settings are shown and reported once, and never thrown", async (t) => {
  const { widget } = await site.host(t, tag("readonly"));
  const errors = await widget.listen("bag-error");
  for (const [bad, good, message] of [
    [{ tokens: [1, -2] }, { tokens: [1, 2] }, /tokens\[1\]: -2 is negative/],
    [{ tokens: 5 }, { tokens: [1, 2] }, /5 is not a list/],
    [{ power: 1.5 }, { power: 3 }, /1\.5 is not a whole number/],
    [{ mode: "dance" }, { mode: null }, /mode cannot be “dance”/],
    [{ modes: "watch x" }, { modes: null }, /modes cannot be “watch x”/],
    [{ step: 9 }, { step: 2 }, /step cannot be “9”\. Allowed: 0–2/],
    [{ moves: "d0" }, { moves: "" }, /at score 0/],
  ]) {
    await widget.set(bad);
    assert.match(await widget.error(), message);
    await widget.set({ readonly: true });
    await widget.set(good);
    assert.equal(await widget.error(), undefined);
  }
  const codes = [
    "negative",
    "not-a-list",
    "not-whole",
    "bad-attribute",
    "bad-attribute",
    "bad-attribute",
    "no-score",
  ];
  assert.deepEqual(
    (await errors()).map(({ code }) => code),
    codes,
  );
});

test("`bag-change` reports the user's changes, not the host's", async (t) => {
  const { widget } = await site.host(t, tag());
  const changes = await widget.listen("bag-change");
  await widget.set({ tokens: [5, 6], step: 1 });
  await widget.press("Play");
  await widget.move(6, "up");
  const puzzle = {
    tokens: [5, 6],
    power: 200,
    mode: "play",
    step: 1,
    code: "python",
    done: false,
    helped: false,
  };
  assert.deepEqual(await changes(), [
    { ...puzzle, moves: [] },
    { ...puzzle, moves: [{ index: 1, face: "up" }] },
  ]);
});

test("a host that hands every change back disturbs neither typing nor a game", async (t) => {
  const { widget } = await site.host(
    t,
    `${tag()}<script>addEventListener("bag-change", ({ target, detail }) => Object.assign(target, detail))</script>`,
  );
  await widget.enter("10 20  30", "1,000");
  assert.deepEqual([await widget.value("tokens"), await widget.value("power")], ["10 20  30", "1,000"]);
  await widget.press("Quiz me");
  await widget.move(10, "up");
  assert.match(await widget.said(), /What is step 2/);
  await widget.press("Play");
  await widget.move(10, "up");
  await widget.press("Stop here");
  assert.match(await widget.said(), /^You scored 1/);
});

test("it takes the nearest `lang`, across shadow roots and as it changes", async (t) => {
  const { page } = await site.host(
    t,
    `<div lang="ko-KR"><template shadowrootmode="open">${tag()}</template></div>`,
  );
  const firstTab = () => page.$eval('>>> [role="tab"]', (tab) => tab.textContent.trim());
  assert.equal(await firstTab(), "풀이 보기");
  await page.$eval("div", (div) => void (div.lang = "kok"));
  assert.equal(await firstTab(), "Watch");
});

test("twenty stay independent, and take no keys, focus, scroll, address or storage", async (t) => {
  const { page, widget } = await site.host(t, `<input id="mine">${tag().repeat(20)}`);
  await page.focus("#mine");
  await widget.keys("ArrowRight");
  await page.$$eval(
    "bag-of-tokens",
    (all) => void Object.assign(all[19], { tokens: new Array(200).fill(1), step: 150 }),
  );
  assert.deepEqual(
    await page.evaluate(() => [document.activeElement.id, scrollY, location.hash, localStorage.length]),
    ["mine", 0, "", 0],
  );
  await widget.inside((_, element) => element.focus());
  await widget.keys("ArrowRight");
  assert.deepEqual(await page.$$eval("bag-of-tokens", (all) => all.map(({ step }) => step)), [
    1,
    ...new Array(18).fill(0),
    150,
  ]);
});

test("it lays itself out by its container, and ignores hostile styles", async (t) => {
  const looks = (root) =>
    [".narration p", "td", ".coin", "textarea"].map((selector) => {
      const { color, letterSpacing, lineHeight, textTransform, direction, width, height } = getComputedStyle(
        root.querySelector(selector),
      );
      return [color, letterSpacing, lineHeight, textTransform, direction, width, height];
    });
  const box = `<div style="width: 340px; display: flex">${tag()}</div>`;
  const calm = await site.host(t, box);
  const expected = await calm.widget.inside(looks);
  assert.deepEqual(
    await calm.widget.inside((root, element) => [
      element.offsetWidth,
      root.querySelector(".widget").scrollWidth <= 340,
    ]),
    [340, true],
  );
  const hostile =
    "* { color: red !important; letter-spacing: 9px; line-height: 5; text-transform: uppercase; direction: rtl; white-space: pre; text-indent: 4em; font-style: italic; --text: red }";
  const { widget } = await site.host(t, `<style>${hostile}</style>${box}`);
  assert.deepEqual(await widget.inside(looks), expected);
});

test("the theme properties, the font and the parts reach it", async (t) => {
  const style =
    "bag-of-tokens { --bag-up: rgb(1, 2, 3); font-family: cursive } ::part(score) { color: rgb(4, 5, 6) }";
  const { widget } = await site.host(t, `<style>${style}</style>${tag('step="1"')}`);
  const seen = await widget.inside((root) => {
    const [coin, score] = [".coin", '[part="score"]'].map((selector) =>
      getComputedStyle(root.querySelector(selector)),
    );
    return [
      coin.backgroundColor,
      coin.fontFamily,
      score.color,
      [...new Set([...root.querySelectorAll("[part]")].map(({ part }) => part.value))],
    ];
  });
  assert.deepEqual(seen, [
    "rgb(1, 2, 3)",
    "cursive",
    "rgb(4, 5, 6)",
    [
      "tokens-input",
      "power-input",
      "score",
      "board",
      "narration",
      "controls",
      "log",
      "log-row",
      "code",
      "code-line",
      "chart",
    ],
  ]);
});

test("on a see-through surface, text on a filled shape can still be seen", async (t) => {
  const { widget } = await site.host(t, tag('step="1" style="--bag-surface: transparent"'));
  const seen = await widget.inside((root) => [
    getComputedStyle(root.querySelector(".widget")).backgroundColor,
    ...[".coin.up", ".primary"].map((selector) => getComputedStyle(root.querySelector(selector)).color),
  ]);
  assert.deepEqual(seen, ["rgba(0, 0, 0, 0)", "rgb(255, 255, 255)", "rgb(255, 255, 255)"]);
});

test("`compact` is one tab in 560 px, and a game as a tag has its rules", async (t) => {
  const { widget } = await site.host(t, `<div style="width: 700px">${tag("compact")}</div>`);
  for (const mode of ["watch", "why", "mistakes", "play"]) {
    await widget.set({ mode });
    assert.deepEqual(
      await widget.texts(".form, [role=tab], [part=code], [part=chart], [part=log]"),
      [],
      mode,
    );
    assert.ok((await widget.get("offsetHeight")) <= 560, mode);
  }
  await widget.set({ compact: false, readonly: true, nohints: true });
  assert.match(await widget.text(".rules"), /power ≥ its value.*score ≥ 1/);
});

test("while playing, it leaves no timer when removed, and plays on when moved", async (t) => {
  const countTimers = `const timers = new Set(), { setTimeout: set, clearTimeout: clear } = window;
    setTimeout = (run, wait) => { const id = set(() => (timers.delete(id), run()), wait); timers.add(id); return id };
    clearTimeout = (id) => (timers.delete(id), clear(id));`;
  const { page, widget } = await site.host(t, `<script>${countTimers}</script>${tag()}<p></p>`);
  await widget.press("Play the steps");
  const left =
    await page.evaluate(`const moved = document.querySelector("bag-of-tokens"), running = timers.size;
    moved.step = 0;
    moved.remove();
    const left = timers.size;
    document.querySelector("p").append(moved);
    [running, left]`);
  assert.deepEqual(left, [1, 0]);
  await page.waitForFunction("moved.step > 0");
});

test("it fills a host that shrinks to fit, and never outgrows the screen", async (t) => {
  for (const layout of [
    "display: grid",
    "display: flex",
    "display: grid; place-items: center",
    "display: table",
  ]) {
    const { page } = await site.host(t, `<div style="${layout}"><main>${tag()}</main></div>`, { width: 360 });
    assert.equal(await page.$eval("bag-of-tokens", ({ offsetWidth }) => offsetWidth), 344, layout);
  }
});

test("in a narrow sidebar or with large type, the fields stay usable and nothing sticks out", async (t) => {
  for (const style of ["width: 240px", "width: 344px; font-size: 24px"]) {
    const { widget } = await site.host(t, `<div style="${style}">${tag()}</div>`);
    const [power, overflow] = await widget.inside((root) => [
      root.querySelector("input").offsetWidth,
      ((box) => box.scrollWidth - box.clientWidth)(root.querySelector(".widget")),
    ]);
    assert.deepEqual([power >= 80, overflow], [true, 0], style);
  }
});

test("once shown, its log is at the current row", async (t) => {
  const { page, widget } = await site.host(
    t,
    `<div hidden><bag-of-tokens tokens="${new Array(60).fill(1)}" power="60" step="40"></bag-of-tokens></div>`,
  );
  await page.$eval("div", (div) => void (div.hidden = false));
  await page.waitForFunction((log) => log.scrollTop > 1000, {}, await widget.find(".rows"));
});

test("a new puzzle from the host ends playback, and a read-only one can be returned to", async (t) => {
  const { widget } = await site.host(t, tag("readonly"));
  await widget.press("Play the steps");
  await widget.set({ tokens: [1, 2, 3] });
  assert.deepEqual(await widget.texts('[aria-label="Pause"]'), []);
  for (const name of ["Why it works", "See a puzzle", "Watch", "Back to my puzzle"]) await widget.press(name);
  assert.equal(await widget.get("tokens"), "1, 2, 3");
});
