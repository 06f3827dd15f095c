import assert from "node:assert/strict";
import { test } from "node:test";
import { CLASSIC, useBrowser } from "../support/browser.js";

const site = useBrowser();
const GAME = `${CLASSIC}&mode=play`;

test("a game is graded by its outcome, and hides the optimum until it ends", async (t) => {
  const { widget } = await site.open(t, GAME);
  const finishes = await widget.listen("bag-finish");
  for (const [token, face] of [
    [200, "up"],
    [400, "down"],
    [100, "up"],
    [300, "up"],
  ]) {
    assert.equal(await widget.score(), "?");
    await widget.move(token, face);
  }
  assert.match(await widget.said(), /^You scored 2\. Nobody can do better/);
  assert.equal(await widget.score(), "2");
  assert.deepEqual(
    (await finishes()).map(({ kind, score, optimum, lostAt }) => [kind, score, optimum, lostAt]),
    [["game", 2, 2, null]],
  );
});

test("an illegal move is explained, and changes nothing", async (t) => {
  const { widget } = await site.open(t, GAME);
  await widget.press("Face-up");
  assert.match(await widget.said(), /^Pick a token first/);
  await widget.move(400, "down");
  assert.match(await widget.said(), /^Face-down costs a point, and your score is 0/);
  await widget.move(300, "up");
  assert.match(await widget.said(), /costs 300 power, and you have only 200/);
  assert.equal(await widget.get("moves"), "");
});

test("the first losing move is named, with a way back and a better one", async (t) => {
  const { widget } = await site.open(t, `${GAME}&moves=u0,d1,u2`);
  await widget.press("Stop here");
  assert.equal(
    await widget.said(),
    "You scored 1, and the maximum is 2. After step 2, 200 face-down, a score of 2 was no longer possible. Better: 400 face-down.",
  );
  await widget.press("Go back to step 2");
  assert.deepEqual([await widget.get("moves"), await widget.texts('[aria-pressed="true"]')], ["u0", ["400"]]);
});

test("stopping early, or playing past the peak, gets its own advice", async (t) => {
  const { widget } = await site.open(t, `${GAME}&moves=u0`);
  await widget.press("Stop here");
  assert.match(await widget.said(), /stopped early\. Go on with 400 face-down/);
  await widget.set({ tokens: [100, 200], power: 150, moves: "u0,d1" });
  assert.match(await widget.said(), /After step 2, 200 face-down.*Better: stop before it/);
});

test("undo, restart and asking for the answer", async (t) => {
  const { widget } = await site.open(t, `${GAME}&moves=u0,d3`);
  await widget.press("Undo");
  assert.equal(await widget.get("moves"), "u0");
  await widget.press("Restart");
  assert.deepEqual([await widget.get("moves"), await widget.score()], ["", "?"]);
  await widget.press("Show");
  assert.equal(await widget.score(), "2");
});

test("hints alone win all six challenges", async (t) => {
  const { widget } = await site.open(t, "mode=play");
  const finishes = await widget.listen("bag-finish");
  await widget.press("1 Spend wisely");
  for (let level = 1; level <= 6; level++) {
    while ((await finishes()).length < level) {
      await widget.press("Hint");
      const [, face] = (await widget.said()).match(/^Hint: play \d+ face-(up|down)/) ?? [];
      await widget.press(face ? `Face-${face}` : "Stop here");
    }
    if (level < 6) await widget.press("Next challenge");
  }
  assert.deepEqual(
    (await finishes()).map(({ score, optimum }) => [score, optimum]),
    [3, 2, 3, 3, 3, 4].map((score) => [score, score]),
  );
  assert.equal((await widget.texts('.challenges [aria-label="won"]')).length, 6);
  assert.match(await widget.said(), /All six are won/);
  await widget.press("Clear the wins");
  await widget.page.reload();
  await widget.press("Watch");
  assert.match(await widget.text(".answer button"), /^New here/);
});

test("it can be played by touch", async (t) => {
  const prepare = (page) => page.setViewport({ width: 360, height: 800, hasTouch: true, isMobile: true });
  const { widget } = await site.open(t, GAME, { prepare });
  for (const selector of [".coin", ".move.up"]) await (await widget.find(selector)).tap();
  await widget.find(".coin.up");
  assert.equal(await widget.get("moves"), "u0");
});

test("a challenge starts with focus on the board, and the game it replaced comes back", async (t) => {
  const { widget } = await site.open(t, "tokens=10,20,30&power=30&mode=play&moves=u0,u1");
  for (let visit = 0; visit < 2; visit++) {
    await widget.press("1 Spend wisely");
    await widget.keys("ArrowUp");
    assert.deepEqual(await widget.rows(), ["1 10 face-up 60 → 50 1"]);
  }
  await widget.press("Back to my puzzle");
  assert.deepEqual([await widget.get("tokens"), await widget.get("moves")], ["10, 20, 30", "u0,u1"]);
});

test("the host can begin a stopped game again, with the optimum hidden", async (t) => {
  const { widget } = await site.open(t, GAME);
  await widget.press("Stop here");
  await widget.set({ moves: "" });
  assert.deepEqual([await widget.score(), (await widget.said()).startsWith("Pick a token")], ["?", true]);
});

test("the arrow keys play with no click first, and again after a button was pressed", async (t) => {
  const { widget } = await site.open(t, GAME);
  await widget.keys("ArrowRight", "ArrowUp");
  await widget.press("Undo");
  await widget.keys("ArrowRight", "ArrowRight", "ArrowUp");
  assert.equal(await widget.get("moves"), "u1");
});

test("a game that is the greedy one is told so, with no button to change it", async (t) => {
  const { widget } = await site.open(t, `${GAME}&moves=u0,d3,u1,u2`);
  assert.equal(await widget.text(".faces"), "Your game is already the greedy one. Try a challenge");
});
