// The page's language: the one chosen by a link, or by the switch on any day, or else the browser's.

import { LOCALES, PAGE_TEXTS, localeOf, messagesFor } from "../widget/locales/index.js";
import { all, make, one } from "./dom.js";
import { keep } from "./storage.js";

/** @type {string | null} */
let chosen = null;

export const chosenLanguage = () => chosen;

export function messages() {
  const t = messagesFor(chosen ?? navigator.languages.find(localeOf) ?? "");
  return { ...t, page: PAGE_TEXTS[t.lang] };
}

/** @param {string | null} [lang] Without one, the choice stays. */
export function showLanguage(lang) {
  chosen = lang ?? chosen;
  const t = messages();
  document.documentElement.lang = t.lang;
  document.title = t.page.title;
  for (const node of all("[data-text]")) node.textContent = Reflect.get(t.page, node.dataset.text ?? "");
  for (const button of all("[data-language]")) button.hidden = button.lang === t.lang;
  const rule = (/** @type {string[]} */ [name, text]) => make("span", {}, make("b", {}, name), ` ${text}`);
  one("#short-rules").replaceChildren(...t.page.shortRules.map(rule));
  one("#full-rules").replaceChildren(...t.rules.map(rule));
  one("#theme").setAttribute("aria-label", (one("#theme").title = t.page.theme));
}

/** @param {() => void} switched */
export function languageSwitch(switched) {
  for (const { lang, language } of LOCALES) {
    const button = make("button", { type: "button", lang }, language);
    button.dataset.language = lang;
    button.addEventListener("click", () => {
      showLanguage(lang);
      keep({ lang });
      one("[data-language]:not([hidden])").focus();
      switched();
    });
    one("#theme").before(button);
  }
}
