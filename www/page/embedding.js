// The part of the Share panel that writes embed code.

import { isOnline } from "../widget/puzzle/online.js";
import { copyButton } from "./copy-button.js";
import { one } from "./dom.js";
import { EMBEDS, RESIZER, iframeCode, tagCode } from "./embed-code.js";
import { messages } from "./language-switch.js";

/** @import { Session } from "../widget/session/session.js" */
/** @import { LinkValues } from "./address.js" */

/** The one-file page has its script inside it, and so no address for it. */
const ownScript = /** @type {HTMLScriptElement | null} */ (document.currentScript)?.src;

const isHosted = isOnline(location.href);

const PLACEHOLDER = "https://YOUR-SITE/";

const FILES = { iframe: "bag-of-tokens.html", tag: "bag-of-tokens.js" };

/**
 * @param {Session} session
 * @param {() => LinkValues} values
 * @param {string} source The page's own HTML, as it was loaded.
 * @returns {() => void} Brings the panel up to date.
 */
export function setUpEmbedding(session, values, source) {
  const field = (/** @type {string} */ selector) => /** @type {HTMLInputElement} */ (one(selector));
  const kind = () => (field("#embed-kind").value === "tag" ? "tag" : "iframe");
  const fileAt = (/** @type {string} */ name) => new URL(name, ownScript).href;
  const ownCopy = ownScript ? "" : URL.createObjectURL(new Blob([source], { type: "text/html" }));

  const offer = () => {
    const { page, lang } = messages();
    if (!session.summary) return { note: page.fixFirst };
    const embed = EMBEDS[field('[name="what"]:checked').value];
    const chosen = { ...embed.values(values()), lang, theme: field("#embed-theme").value || null };
    const address = isHosted ? location.origin + location.pathname : PLACEHOLDER + FILES.iframe;
    const text =
      kind() === "tag"
        ? tagCode(
            chosen,
            isHosted ? fileAt(FILES.tag) : PLACEHOLDER + FILES.tag,
            isHosted ? address : null,
            page.wholePage,
          )
        : iframeCode(chosen, address, embed.height(chosen));
    return text ? { text } : { note: page.tooLarge };
  };

  const draw = () => {
    const { page } = messages();
    const file = FILES[kind()];
    const { text, note } = offer();
    Object.assign(field("#embed textarea"), { value: text ?? note, ariaLabel: page.embedCode });
    one("#figure").textContent = page.figure[session.mode];
    one("#resizer").hidden = kind() === "tag";
    field("#embed-kind").ariaLabel = page.how;
    field("#embed-theme").ariaLabel = page.colours;
    const href = ownCopy || fileAt(file);
    // A browser opens a link to a file, and does not download it.
    const path = href.startsWith("file:") && decodeURI(new URL(href).pathname);
    one("#embed-hosting span").textContent =
      `${page.hosting(file, PLACEHOLDER + file)} ${path ? page.fileIsAt(path) : ""}`;
    Object.assign(one("#embed-file"), {
      href,
      download: file,
      textContent: page.download(file),
      hidden: Boolean(path),
    });
  };

  // The one-file page cannot hand over the script that the tag needs.
  one("#embed-kind").hidden = !ownScript;
  one("#embed-hosting").hidden = isHosted;
  one("#embed").addEventListener("change", draw);
  copyButton(one("#embed-copy"), offer);
  copyButton(one("#resizer button"), () => ({ text: RESIZER }));
  return draw;
}
