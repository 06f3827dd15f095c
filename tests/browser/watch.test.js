import assert from "node:assert/strict";
import { test } from "node:test";
import { CLASSIC, clipboardText, useBrowser } from "../support/browser.js";

const site = useBrowser();

/** The coins above the tips of `left` and `right`. */
const pointedAt = (widget) =>
  widget.inside((root) =>
    [...root.querySelectorAll(".pointers i")].map((tip) => {
      const { x } = tip.getBoundingClientRect();
      return [...root.querySelectorAll(".coin")].find((coin) => coin.getBoundingClientRect().right > x)
        .textContent;
    }),
  );

test("each step has its sentence, board, row, line and variables", async (t) => {
  const { widget } = await site.open(t, CLASSIC, { width: 1440 });
  assert.deepEqual(await pointedAt(widget), ["100", "400"]);
  await widget.press("Next step");
  assert.equal(
    await widget.said(),
    "Power 200 is enough, so pay for 100: face-up. Power is now 100. Every token gives the same one point, so pay for the smallest.",
  );
  await widget.press("Next step");
  assert.equal(
    await widget.said(),
    "Power 100 cannot pay for 200, so trade 400: face-down. Power is now 500. Every trade costs the same one point, so trade the largest.",
  );
  assert.deepEqual(
    [await widget.texts(".coin.up, .coin.down"), await pointedAt(widget)],
    [
      ["100", "400"],
      ["200", "300"],
    ],
  );
  assert.equal(await widget.text(".gauges"), "Power 100 → 500 Score 1 → 0 Best so far 1");
  assert.deepEqual(await widget.texts('[aria-current="step"]'), [
    "2 400 face-down 100 → 500 0",
    "elif score >= 1:",
  ]);
  assert.equal(await widget.text(".variables"), "left 1 right 2 power 500 score 0 best 1");
});

test("buttons, rows, the scrubber and arrow keys all step", async (t) => {
  const { widget } = await site.open(t, CLASSIC);
  for (const [act, step] of [
    [() => widget.press("Last step"), 4],
    [() => widget.press("Next step"), 4],
    [() => widget.press("Previous step"), 3],
    [() => widget.press("First step"), 0],
    [async () => (await widget.find('[data-step="2"]')).click(), 2],
    [() => widget.keys("ArrowRight"), 3],
    [async () => (await widget.find('[type="range"]')).press("ArrowLeft"), 2],
    [async () => (await widget.find("textarea")).press("ArrowLeft"), 2],
  ]) {
    await act();
    assert.equal(await widget.get("step"), step, `${act}`);
  }
});

/** Stops the page's clock. `runTimers()` then runs its timers until none is left, and gives their waits. */
function holdTimers() {
  const timers = new Map();
  let ids = 0;
  window.setTimeout = (run, wait) => (timers.set(++ids, { run, wait }), ids);
  window.clearTimeout = (id) => timers.delete(id);
  window.runTimers = async () => {
    const waits = [];
    for (const [id, { run, wait }] of timers) {
      timers.delete(id);
      waits.push(wait);
      run();
      await new Promise(requestAnimationFrame);
    }
    return waits;
  };
}

test("play runs to the end and stops", async (t) => {
  const { widget } = await site.open(t, CLASSIC);
  await (await widget.find(".more summary")).click();
  await (await widget.find(".transport select")).select("20");
  await widget.press("Play the steps");
  await widget.find('[data-step="4"][aria-current]');
  await widget.find('[aria-label="Play the steps"]');
  assert.match(await widget.said(), /the peak, with a score of 2\. No tokens are left\.$/);
});

test("the chosen speed divides each wait, and Pause leaves no step waiting", async (t) => {
  const { page, widget } = await site.host(
    t,
    '<bag-of-tokens tokens="100, 200, 300, 400" power="200"></bag-of-tokens>',
  );
  await (await widget.find(".more summary")).click();
  await page.evaluate(holdTimers);
  await widget.press("Play the steps");
  await widget.press("Pause");
  assert.deepEqual([await page.evaluate("runTimers()"), await widget.get("step")], [[], 0]);
  for (const [speed, waits] of [
    ["1", [420, 1400, 1400, 1400]],
    ["20", [21, 70, 70, 70]],
    ["0.5", [840, 2800, 2800, 2800]],
  ]) {
    await (await widget.find(".transport select")).select(speed);
    await widget.press("Play the steps");
    assert.deepEqual([await page.evaluate("runTimers()"), await widget.get("step")], [waits, 4], `${speed}×`);
    await widget.press("First step");
  }
});

test("the log marks the peak and what follows, gives the answer, and can be copied", async (t) => {
  const { page, widget } = await site.open(t, "tokens=200,100&power=150", { clipboard: true });
  await widget.press("Copy log");
  await widget.find(".copier ::-p-text(Copied)");
  assert.deepEqual((await clipboardText(page)).split("\n"), [
    "tokens = [200,100], power = 150",
    "Step\tToken\tMove\tPower\tScore",
    "1\t100\tface-up\t150 → 50\t1\tpeak",
    "2\t200\tface-down\t50 → 250\t0\tno gain",
    "The loop ends: no tokens are left. The best score seen is 1.",
  ]);
  assert.equal(await widget.text(".log > .aside"), "Play the first step, then stop, for a score of 1.");
  await widget.enter("71, 55, 82", 54);
  assert.equal(await widget.text(".log > .aside"), "There is no move to make, so the score is 0.");
  assert.match(await widget.said(), /power 54 is not enough for 55, and at score 0 you cannot trade/);
});

test("tokens start as given and slide into order, unless motion is reduced", async (t) => {
  const startingOrder = (root, element) => {
    element.tokens = [30, 10, 20];
    element.power = 5;
    const x = (coin) => coin.getBoundingClientRect().left;
    return new Promise(requestAnimationFrame).then(() =>
      [...root.querySelectorAll(".coin")].sort((a, b) => x(a) - x(b)).map((coin) => coin.textContent),
    );
  };
  const moving = await site.open(t, CLASSIC, { media: { "prefers-reduced-motion": "no-preference" } });
  assert.deepEqual(await moving.widget.inside(startingOrder), ["30", "10", "20"]);
  const still = await site.open(t, CLASSIC);
  assert.deepEqual(await still.widget.inside(startingOrder), ["10", "20", "30"]);
});

test("nothing jumps as steps change", async (t) => {
  const puzzles = [
    "tokens=100,200,200,200,200&power=200",
    `tokens=${Array.from({ length: 30 }, (_, at) => 1000 + 300 * at)}&power=9000`,
  ];
  for (const fragment of puzzles.flatMap((puzzle) => [`${puzzle}&lang=en`, `${puzzle}&lang=ko`])) {
    const { page, widget } = await site.open(t, fragment);
    for (const width of [360, 600, 900, 1280]) {
      await page.setViewport({ width, height: 800 });
      const places = await widget.inside(async (root, element) => {
        const seen = new Set();
        for (let step = 0; step <= root.querySelectorAll('[part="log-row"]').length; step++) {
          await (element.step = step);
          seen.add(`${root.querySelector(".transport").offsetTop} ${element.offsetHeight}`);
        }
        return [...seen];
      });
      assert.equal(places.length, 1, `${width} ${fragment}: ${places}`);
    }
  }
});

test("the quiz hides what is to come, accepts an equal move, explains a wrong one, and tallies", async (t) => {
  const { widget } = await site.open(t, CLASSIC);
  const finishes = await widget.listen("bag-finish");
  await widget.press("Quiz me");
  assert.deepEqual([await widget.score(), await widget.rows(), await widget.texts(".chart")], ["?", [], []]);
  await widget.press("Watch");
  await widget.move(200, "up");
  assert.match(await widget.said(), /^Correct: 200 face-up is just as good/);
  await widget.move(200, "down");
  assert.match(await widget.said(), /^Wrong: after 200 face-down.*the largest one left, 400 face-down/);
  await widget.move(100, "up");
  assert.match(await widget.said(), /already played.*What is step 3/);
  await widget.move(200, "down");
  assert.match(await widget.said(), /^Wrong: face-down costs a point, and before step 3 you had none/);
  await widget.move(300, "up");
  assert.equal(await widget.text(".tally.final"), "You got 2 of 4 answers correct. ✓✗✗✓");
  assert.deepEqual([await widget.score(), await finishes()], ["2", [{ kind: "quiz", right: 2, asked: 4 }]]);
});

test("a link to a later step, or to Why, shows the right board at once", async (t) => {
  for (const fragment of ["step=3", "mode=why", "tokens=30,10,20&power=25&step=1"]) {
    const { widget } = await site.open(t, fragment, { media: { "prefers-reduced-motion": "no-preference" } });
    assert.equal(
      await widget.inside((root) => root.querySelector(".widget").getAnimations({ subtree: true }).length),
      0,
      fragment,
    );
  }
});

test("two presses of a key on Stop here answer one question", async (t) => {
  for (const key of ["Enter", "Space"]) {
    const { widget } = await site.open(t, CLASSIC);
    await widget.press("Quiz me");
    await widget.tabTo("Stop here");
    await widget.keys(key, key);
    assert.equal(await widget.text(".tally b"), "0 / 1", key);
  }
});

test("on a phone the quiz is in view, keeps still, and tells an illegal answer in the past tense", async (t) => {
  for (const [lang, wrong] of [
    ["en", /^Wrong: before step 2, power 50 was not enough for 85\./],
    ["ko", /^오답입니다\. 2단계 직전의 파워는 50뿐이라/],
  ]) {
    const { page, widget } = await site.open(t, `tokens=50,60,85,135&power=100&lang=${lang}`);
    await page.setViewport({ width: 390, height: 664 });
    const place = () =>
      widget.inside((root) => [
        root.querySelector(".board").getBoundingClientRect().top,
        root.querySelector(".faces").getBoundingClientRect().bottom,
      ]);
    await widget.press(lang === "en" ? "Quiz me" : "퀴즈 풀기");
    const [top, bottom] = await place();
    assert.ok(top > -1 && bottom < 665 && bottom - top <= 350, `${top} to ${bottom}`);
    await widget.move(50, "up");
    await widget.move(85, "up");
    await (await widget.find(".move.down")).click();
    const [verdict, question] = await widget.texts(".narration p");
    assert.match(verdict, wrong);
    assert.match(question, /^What is step 3\? Pick a token first|^3단계의 선택은\? .*토큰/);
    assert.deepEqual(await place(), [top, bottom]);
  }
});

test("a key that is held down answers one question", async (t) => {
  const { page, widget } = await site.open(t, CLASSIC);
  await widget.press("Quiz me");
  await widget.keys("ArrowRight");
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down("ArrowUp");
  assert.deepEqual([await widget.get("step"), await widget.focused()], [1, "200"]);
});

test("a quiz goes on with a new puzzle, whose answer is never shown, and asks when to stop", async (t) => {
  const { widget } = await site.open(t, CLASSIC);
  const finishes = await widget.listen("bag-finish");
  await widget.press("Quiz me");
  for (const name of ["Random", "New puzzle"]) {
    await widget.press(name);
    assert.deepEqual([await widget.score(), await widget.rows()], ["?", []]);
  }
  await widget.enter("100, 200", 150);
  await (await widget.find(".stop")).click({ count: 2 });
  assert.match(await widget.said(), /^Wrong: the score can still go higher.*What is step 2/);
  assert.equal(await widget.score(), "?");
  await widget.press("Stop here");
  assert.match(await widget.said(), /^Correct: this is the peak/);
  assert.deepEqual(await finishes(), [{ kind: "quiz", right: 1, asked: 2 }]);
});
