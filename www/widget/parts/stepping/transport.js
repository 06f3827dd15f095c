// The buttons that step through a run.

import { html, nothing } from "lit-html";
import { button } from "../controls/button.js";
import { icon } from "../controls/icon.js";
import { slider } from "../controls/slider.js";
import { timer } from "../controls/timer.js";
import { SPEEDS } from "./stepper.js";

/** @import { View } from "../../screen/screen.js" */
/** @import { Stepper } from "./stepper.js" */

/** A longer run gives its slider a row of its own. */
const SHORT_RUN = 20;

/**
 * @param {View} view
 * @param {Stepper} stepper
 * @param {number | null} step The one that matters most, if one does.
 * @param {string} label
 */
export function jumpButton({ session }, stepper, step, label) {
  const to = step ?? stepper.step;
  return button(icon("flag"), () => session.act(() => stepper.goTo(to)), {
    kind: "round",
    label,
    off: to === stepper.step,
  });
}

/**
 * @param {View} view
 * @param {Stepper} stepper
 * @param {{ near?: unknown, more?: unknown }} own The mode's own buttons: those in view, and those one press away.
 */
export function transport(view, stepper, { near = nothing, more = nothing }) {
  const { session, t } = view;
  const { step, last, playing } = stepper;
  const { controls } = t.watch;
  const goTo = (/** @type {number} */ to) => session.act(() => stepper.goTo(to));
  /** @type {(name: "first" | "back" | "play" | "pause" | "next" | "last", press: () => void, off: boolean, kind?: string) => unknown} */
  const control = (name, press, off, kind = "") =>
    button(icon(name), press, { kind: `round ${kind}`, label: controls[name], off });
  const setSpeed = (/** @type {{ target: HTMLSelectElement }} */ { target }) =>
    session.act(() => stepper.setSpeed(Number(target.value)));
  return html`<div class="transport ${last > SHORT_RUN ? "long-run" : ""}" part="controls">
    <div class="keys">
      ${control("back", () => goTo(step - 1), step === 0, "backward")}
      ${control(playing ? "pause" : "play", () => session.act(() => stepper.togglePlaying()), last === 0, "primary")}
      ${control("next", () => goTo(step + 1), step === last, "forward")} ${near}
      <div class="scrubber">
        ${slider({ label: t.step, spoken: t.watch.position(step, last), value: step, most: last, slide: goTo })}
      </div>
    </div>
    ${playing ? timer(step, stepper.wait, () => session.act(() => stepper.seek(step + 1))) : nothing}
    <details class="more">
      <summary class="round" aria-label=${controls.more} title=${controls.more}>${icon("more")}</summary>
      <div>
        ${control("first", () => goTo(0), step === 0)} ${control("last", () => goTo(last), step === last)}
        ${more}
        <select aria-label=${controls.speed} title=${controls.speed} @change=${setSpeed}>
          ${SPEEDS.map((speed) => html`<option value=${speed} .selected=${speed === stepper.speed}>${speed}&times;</option>`)}
        </select>
      </div>
    </details>
  </div>`;
}
