import { html, nothing } from "lit-html";
import { AsyncDirective, directive } from "lit-html/async-directive.js";
import { button } from "./button.js";
import { copyText } from "./clipboard.js";

/** @import { View } from "../../screen/screen.js" */

/** The outcome of a copy is shown until the next drawing, so no state has to remember it. */
class Copier extends AsyncDirective {
  /**
   * @param {View} view
   * @param {string} label
   * @param {() => string} write
   * @param {string} [kind]
   * @param {string} [warning] Shown once the text is copied.
   */
  render(view, label, write, kind = "quiet", warning = "") {
    const { t, focus, bringIntoView } = view;
    /** @type {(note: unknown, byHand: unknown) => unknown} */
    const draw = (note, byHand) =>
      html`<span class="copier"><span role="status">${note}</span>${button(label, copy, { kind })}</span
        >${byHand}`;
    const copy = async () => {
      const text = write();
      const warned = warning ? html`<p class="by-hand" role="alert">${warning}</p>` : nothing;
      if (await copyText(text)) {
        this.setValue(draw(t.copied, warned));
        return bringIntoView(".copier:focus-within + .by-hand");
      }
      const box = html`<textarea readonly rows="4" .value=${text}></textarea>`;
      this.setValue(draw(nothing, html`<label class="by-hand">${t.copyByHand}${box}</label>${warned}`));
      /** @type {HTMLTextAreaElement | null} */ (
        await focus(".copier:focus-within + .by-hand textarea")
      )?.select();
    };
    return draw(nothing, nothing);
  }
}

/** A copy button. If the clipboard refuses the text, it is shown, selected, to copy by hand. */
export const copier = directive(Copier);
