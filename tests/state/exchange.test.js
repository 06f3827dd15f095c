import assert from "node:assert/strict";
import { test } from "node:test";
import { changedPlaces, columns } from "../../www/widget/parts/exchange/columns.js";
import { Exchange, MOST_TOKENS } from "../../www/widget/parts/exchange/exchange.js";
import { sentences } from "../../www/widget/parts/exchange/sentences.js";
import { en } from "../../www/widget/locales/en/index.js";
import { EXAMPLES } from "../../www/widget/puzzle/presets.js";
import { wasm } from "../../www/widget/puzzle/wasm.js";
import { user } from "../support/session.js";

/** Every stage of a game, or of the example if no moves are given. */
function stages(puzzle, moves) {
  const game = moves === undefined ? null : wasm().readMoves(moves);
  const exchange = new Exchange(puzzle);
  return Array.from({ length: exchange.stage(game).changes + 1 }, (_, number) => {
    exchange.goTo(game, number);
    return exchange.stage(game);
  });
}

const said = (puzzle, moves) =>
  stages(puzzle, moves).map((stage) => sentences(en, stage, puzzle.power).join(" "));

test("each kind of change is told with the game's own numbers", () => {
  const early = { tokens: [10, 20, 30, 60], power: 40 };
  for (const [puzzle, moves, number, sentence] of [
    [early, "u2,d3,u0,u1", 0, /^Your game scores 2, and is 4 changes away/],
    [early, "u2,d3,u0,u1", 1, /^Pay for 10, not 30: .* 20 less\. The two change places.* stays 2\.$/],
    [{ tokens: [2, 7, 3], power: 8 }, "u0,d2,u1", 1, /^Pay for 3, not 7: .* 4 less/],
    [early, "u2,d3,u0,u1", 3, /^Pay for 20 before the trade: power 30 .* stays 2\.$/],
    [early, "u2,d3,u0,u1", 4, /drop the last 2 steps.* stays 2\.$/],
    [early, "u0,d3", 1, /^Drop the last trade, and pay for 20: power 30 .* rises to 2\.$/],
    [EXAMPLES.trade, undefined, 2, /^Trade 400, not 300: .* 100 more\. No step/],
    [EXAMPLES.trade, "", 1, /^Go on, and pay for 100: power 200 .* rises to 1\.$/],
    [EXAMPLES.trade, "", 2, /power 100 is not enough for 200, so trade 400 .* stays 1\.$/],
    [EXAMPLES.peak, "u1,d0", 1, /drop the last step,.* rises to 1\.$/],
  ])
    assert.match(said(puzzle, moves)[number], sentence);
});

test("with little room, the two games open on their first difference", () => {
  const [stage] = stages({ tokens: [1, 2, 3, 4, 5, 6, 7, 8], power: 99 }, "u0,u1,u2,u3,u4,u5");
  assert.deepEqual(columns(stage, 4), [null, 5, 6, 7]);
});

test("a game with nothing to change opens on the sample, and says why when it is chosen", () => {
  const [exchange, game] = [new Exchange(EXAMPLES.trade), wasm().readMoves("u1,d2,u3,u0")];
  assert.deepEqual([exchange.isGreedy(game), exchange.stage(game).isOwn], [true, false]);
  exchange.choose(game, false);
  assert.match(sentences(en, exchange.stage(game), 200)[0], /^Your game is already/);
  for (const puzzle of [EXAMPLES.stuck, { tokens: [], power: 1 }])
    assert.match(said(puzzle).join("|"), /^There is no first move[^|]*$/);
});

test("a long game is drawn as a few moves, with the changed ones among them", () => {
  for (const stage of stages({ tokens: EXAMPLES.large.tokens.slice(0, 60), power: 500 })) {
    const shown = columns(stage, 4).filter((place) => place !== null);
    assert.ok(shown.length <= 4);
    for (const place of changedPlaces(stage).after) assert.ok(shown.includes(place));
  }
  assert.equal(new Exchange({ tokens: Array(MOST_TOKENS + 1).fill(1), power: 1 }).stage(null), null);
});

test("the stage outlasts a reload, and a changed game starts again", () => {
  const me = user({ ...EXAMPLES.trade, mode: "play", moves: "u3", done: "" });
  const { play, why } = me.session.states;
  const places = ({ session: { states, progress } }) => [
    states.play.showsExchange,
    ...[states.play, states.why].map(({ exchange }) => exchange.stage(progress.moves).number),
  ];
  assert.deepEqual(places(me), [false, 0, 0]);
  me.session.act(() => {
    play.openExchange();
    play.exchange.goTo(play.line.moves, 2);
    why.exchange.goTo(play.line.moves, 1);
  });
  assert.deepEqual(places(me.reloaded()), [true, 2, 1]);
  me.set({ moves: "u1", done: "" });
  assert.deepEqual(places(me), [false, 0, 0]);
});
