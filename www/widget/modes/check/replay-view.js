// One program's run, a step at a time.

import { html, nothing } from "lit-html";
import { board } from "../../parts/board/board.js";
import { narration } from "../../parts/controls/narration.js";
import { wayBackNearby } from "../../parts/way-back.js";
import { CHANGES } from "../../parts/listings/changes.js";
import { listing } from "../../parts/listings/view.js";
import { inShort } from "../../puzzle/plain.js";
import { stage, steady } from "../../parts/stepping/stage.js";
import { jumpButton, transport } from "../../parts/stepping/transport.js";
import { change } from "./mistake-view.js";

/** @import { View } from "../../screen/screen.js" */
/** @import { Messages } from "../../locales/index.js" */
/** @import { Replay } from "./replay.js" */

/**
 * @param {View} view
 * @param {Replay} replay
 */
export function replayed(view, replay) {
  const { t } = view;
  const { puzzle, name, trace, made, stepper, differsAt } = replay;
  const title = name === "right" ? t.replay.rightRun : t.mistakes.about[name][0];
  const isAtFault = replay.fails && (stepper.step === differsAt || stepper.step === stepper.last);
  const remark = stepper.step === differsAt ? difference(t, replay) : "";
  const longest = {
    index: 0,
    face: /** @type {const} */ ("down"),
    value: trace.mostPower,
    power: trace.mostPower,
    score: 0,
  };
  const sentences = [
    t.replay.moves(longest, longest.power),
    t.replay.ends(replay.outcome, puzzle.solution.score),
    t.replay.startsLucky(stepper.last),
  ];
  const words = narration(sentence(t, replay), remark, isAtFault ? "bad" : "");
  return html`<div class="replay" role="group" aria-label=${title} tabindex="-1">
    <h3>${title} <code translate="no">[${inShort(puzzle.tokens)}], ${puzzle.power}</code></h3>
    ${stage(view, {
      board: board(view, { puzzle, trace, made, pointers: true }),
      words: steady(
        words,
        sentences.map((main) => [main, t.replay.rightMoves(longest)]),
      ),
      controls: transport(view, stepper, { near: jumpButton(view, stepper, differsAt, t.replay.jump) }),
      beside: [
        name === "right" ? nothing : [change(view, name), html`<p class="aside">${t.replay.listing}</p>`],
        listing(view, replay, name === "right" ? [] : [CHANGES[name].tag], "suspect"),
      ],
      last: wayBackNearby(view),
    })}
  </div>`;
}

/**
 * @param {Messages} t
 * @param {Replay} replay
 */
function sentence(t, { puzzle, trace, outcome, fails, differsAt, stepper: { step, last } }) {
  if (step === 0)
    return differsAt === null ? t.replay.startsRight : t.replay[fails ? "starts" : "startsLucky"](differsAt);
  if (step === last) return t.replay.ends(outcome, puzzle.solution.score);
  return t.replay.moves(trace.steps[step - 1], trace.after(step - 1).power);
}

/**
 * What the right run does at the step where this one first differs.
 * @param {Messages} t
 * @param {Replay} replay
 */
function difference(t, { puzzle, trace, outcome, stepper: { step } }) {
  const [wrong, right] = [trace.steps[step - 1], puzzle.solution.steps[step - 1]];
  if (right) return t.replay.rightMoves(right);
  return wrong || typeof outcome !== "number" ? t.replay.rightStops : t.replay.onlyReturn;
}
