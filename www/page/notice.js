// The line above the element that says what is wrong with a link.

import { make, one } from "./dom.js";
import { messages } from "./language-switch.js";

/** @import { Damage } from "../widget/session/link.js" */

/** @typedef {Damage[] | "tooLarge"} Notice */

/** @type {Notice} */
let shown = [];

export const showsDamage = () => typeof shown !== "string" && shown.length > 0;

function sentences() {
  const { page } = messages();
  if (typeof shown === "string") return page[shown];
  const causes = shown.map((damage) => page.damage[damage.fault](damage));
  return causes.length ? [page.damaged, ...causes, page.partly].join(" ") : "";
}

/** @param {Notice} [notice] Without one, the last is drawn again, in today's language. */
export function showNotice(notice = shown) {
  shown = notice;
  const text = sentences();
  if (text === one("#notice").textContent) return;
  one("#notice").replaceChildren(...(text ? [make("p", {}, text)] : []));
}
