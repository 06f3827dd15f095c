import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";

/**
 * A slider from 0 to `most`, with its place beside it as "2 / 4", as wide at the start as at the end.
 * @param {{ label: string, spoken: string, value: number, most: number, slide: (value: number) => void }} options
 */
export const slider = ({ label, spoken, value, most, slide }) =>
  html`<input
      type="range"
      aria-label=${label}
      aria-valuetext=${spoken}
      max=${most}
      .value=${live(`${value}`)}
      @input=${(/** @type {{ target: HTMLInputElement }} */ { target }) => slide(target.valueAsNumber)}
    /><span class="count" aria-hidden="true" .style=${`min-width:${2 * `${most}`.length + 2}ch`}
      >${value} / ${most}</span
    >`;
