import { copyText } from "../widget/parts/controls/clipboard.js";
import { bringIntoView } from "../widget/parts/controls/in-view.js";
import { one } from "./dom.js";
import { messages, showLanguage } from "./language-switch.js";

/**
 * The text to copy, or a note on why there is none. With a text, the note is a warning.
 * @typedef {{ text?: string, note?: string }} Offer
 */

/** @param {string} note */
export function showNote(note) {
  one("#copied").textContent = note;
  one("#by-hand").hidden = true;
}

/**
 * If the clipboard refuses the text, it is shown, selected, to copy by hand.
 * @param {HTMLElement} button
 * @param {() => Offer} offer
 */
export function copyButton(button, offer) {
  button.addEventListener("click", async () => {
    const { text, note = "" } = offer();
    const t = messages();
    showNote(note);
    if (note) bringIntoView(one("#copied"));
    if (!text) return;
    if (await copyText(text)) {
      showNote(`${t.copied}. ${note}`);
      button.textContent = t.copied;
      return void setTimeout(() => showLanguage(null), 2000);
    }
    showNote(`${note} ${t.copyByHand}`);
    const box = Object.assign(/** @type {HTMLTextAreaElement} */ (one("#by-hand")), {
      hidden: false,
      value: text,
    });
    box.focus();
    box.select();
  });
}
