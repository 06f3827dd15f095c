import MarkdownIt from "markdown-it";
import assert from "node:assert/strict";
import { test } from "node:test";
import { LOCALES } from "../../www/widget/locales/index.js";
import { markdownOf } from "../../www/widget/export/markdown.js";
import { EXAMPLES } from "../../www/widget/puzzle/presets.js";
import { Puzzle } from "../../www/widget/puzzle/puzzle.js";

const [en, ko] = LOCALES;

function rendered(t, preset) {
  const html = new MarkdownIt().render(markdownOf(t, new Puzzle(preset)));
  const inside = (name, part) =>
    [...part.matchAll(new RegExp(`<${name}\\b[^>]*>(.*?)</${name}>`, "gs"))].map(([, content]) => content);
  return { paragraphs: inside("p", html), rows: inside("tr", html).map((row) => inside("t[hd]", row)) };
}

test("Markdown gives the puzzle, the answer and the log as a table", () => {
  assert.deepEqual(rendered(en, EXAMPLES.peak), {
    paragraphs: [
      "<strong>Bag of Tokens</strong>: <code>tokens = [200, 100]</code>, <code>power = 150</code>",
      "Maximum score: <strong>1</strong>",
      "The greedy algorithm's steps:",
      "The loop ends: no tokens are left. The best score seen is 1.",
    ],
    rows: [
      ["Step", "Token", "Move", "Power", "Score"],
      ["1", "100", "▲ face-up", "150 → 50", "1 (peak)"],
      ["2", "200", "▼ face-down", "50 → 250", "0 (no gain)"],
    ],
  });
});

test("in Korean, no mark of Markdown is left in the text", () => {
  const { paragraphs, rows } = rendered(ko, EXAMPLES.large);
  assert.deepEqual(rows[0], ["단계", "토큰", "면", "파워", "점수"]);
  assert.doesNotMatch([paragraphs, rows].join(), /[*`|]/);
});

test("a long log and a long list are cut, and say so", () => {
  const { paragraphs, rows } = rendered(en, { tokens: new Array(1500).fill(0), power: 0 });
  assert.equal(rows.length, 1 + 100);
  assert.match(paragraphs[0], /\[(0, ){1000}… 500 more\]/);
  assert.equal(paragraphs[3], "The table shows only the first 100 of 1,500 steps.");
});

test("with no move there is no table, and the reason is given", () => {
  for (const [preset, reason] of [
    [EXAMPLES.stuck, /power 54 is not enough for 55/],
    [{ tokens: [], power: 0 }, /no tokens are left/],
  ]) {
    const { paragraphs, rows } = rendered(en, preset);
    assert.deepEqual(rows, []);
    assert.match(paragraphs[2], reason);
  }
});
