import assert from "node:assert/strict";
import { test } from "node:test";
import { LOCALES } from "../../www/widget/locales/index.js";
import { remark, sentence } from "../../www/widget/modes/watch/sentences.js";
import { runPicture, stepPicture, stepsShown } from "../../www/widget/export/picture/picture.js";
import { startingBoard } from "../../www/widget/export/picture/printed.js";
import { text, widthOf } from "../../www/widget/export/picture/text.js";
import { EXAMPLES } from "../../www/widget/puzzle/presets.js";
import { Puzzle } from "../../www/widget/puzzle/puzzle.js";
import { Trace } from "../../www/widget/puzzle/trace.js";

const [en, ko] = LOCALES;
const MOST = 2 ** 32 - 1;
const PUZZLES = [
  ...Object.values(EXAMPLES),
  { tokens: [], power: 0 },
  { tokens: [0], power: 0 },
  { tokens: [MOST, MOST - 1, 4e9, 1234567890], power: MOST },
  { tokens: Array.from({ length: 1000 }, (_, at) => MOST - at), power: MOST },
].map((preset) => new Puzzle(preset));

const pictures = LOCALES.flatMap((t) =>
  PUZZLES.flatMap((puzzle) => [runPicture(t, puzzle), stepPicture(t, puzzle, puzzle.solution.peak)]),
);

/** Each plain text, with its place in the whole picture. */
function textsOf(svg) {
  const [origins, texts] = [[[0, 0]], []];
  for (const [, name, written, words] of svg.matchAll(/<(\/?g|text)\b([^>]*)>([^<]*)/g)) {
    const [x, y] = origins.at(-1);
    const [dx, dy] = written.match(/translate\((.*?) (.*?)\)/)?.slice(1) ?? [0, 0];
    const read = (key) => written.match(` ${key}="(.*?)"`)?.[1];
    if (name === "g") origins.push([x + Number(dx), y + Number(dy)]);
    else if (name === "/g") origins.pop();
    else if (words) texts.push({ words, x: x + Number(read("x") ?? 0), y: y + Number(read("y")), read });
  }
  return texts;
}

const wordsOf = ({ svg }) =>
  textsOf(svg)
    .map(({ words }) => words)
    .join(" ");

test("a picture has a title and a description, needs no other file, and has only real lengths", () => {
  for (const { svg } of pictures) {
    assert.match(svg, /^<svg xmlns=[^>]*><title>[^<]+<\/title><desc>[^<]+<\/desc>/);
    assert.doesNotMatch(svg, /foreignObject|href|url\(|style|NaN|Infinity|undefined|(width|height)="-/);
  }
});

test("every line of words ends inside its picture", () => {
  for (const { svg, width, height } of pictures)
    for (const { words, x, y, read } of textsOf(svg)) {
      const length = widthOf(words) * read("font-size");
      const start = x - length * ({ middle: 0.5, end: 1 }[read("text-anchor")] ?? 0);
      assert.ok(start >= 0 && start + length <= width && y < height, words);
    }
});

test("a step's picture has the puzzle, the answer, the pointers and the step's sentence", () => {
  assert.match(
    wordsOf(stepPicture(en, PUZZLES[0], 2)),
    /Maximum score 2 tokens = \[300, 100, 400, 200\], power\s=\s200 .* 400 left right Step 2 of 4 Power 100 cannot pay for 200/,
  );
});

test("a short run has every sentence, in the chosen language", () => {
  const puzzle = new Puzzle(EXAMPLES.several);
  const words = wordsOf(runPicture(ko, puzzle));
  for (let step = 0; step <= 12; step++)
    assert.ok(words.includes(`${sentence(ko, puzzle, step)} ${remark(ko, puzzle, step)}`.trim()), `${step}`);
  assert.doesNotMatch(words, /생략|주요 단계/);
});

test("a long run is thinned to its key steps, and says how many are left out", () => {
  const puzzle = new Puzzle(EXAMPLES.large);
  assert.deepEqual(stepsShown(puzzle), [0, 1, 32, 950, 952, 1000]);
  assert.match(
    wordsOf(runPicture(en, puzzle)),
    /984 more.*has 1,000 steps. Only its key steps.* 30 steps left.* 917 steps left.* 1 step left.* 47 steps left/,
  );
  assert.deepEqual(stepsShown(new Puzzle({ tokens: new Array(20).fill(1), power: 20 })), [0, 1, 20]);
});

test("the handout's board is drawn without the solution", () => {
  for (const puzzle of PUZZLES) {
    const { tokens, power, trace } = puzzle;
    const unsolved = new Trace(puzzle, { steps: [], order: trace.order });
    const given = { tokens, power, trace: unsolved, valueAt: (rank) => unsolved.valueAt(rank) };
    assert.deepEqual(startingBoard(en, puzzle), startingBoard(en, given));
  }
});

test("words stay words", () => {
  assert.equal(text('a < b & "c"', 9, {}), '<text font-size="9">a &#60; b &#38; &#34;c&#34;</text>');
});
