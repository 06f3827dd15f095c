import { html, nothing } from "lit-html";

/**
 * What is announced: a sentence, and a quieter one below it.
 * @param {unknown} main
 * @param {unknown} [aside]
 * @param {string} [tone]
 */
export const narration = (main, aside = nothing, tone = "") =>
  html`<div class="narration ${tone}" role="status" part="narration">
    <p>${main}</p>
    <p class="aside">${aside}</p>
  </div>`;
