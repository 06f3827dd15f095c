// The panel behind Share.

import { markdownOf } from "../widget/export/markdown.js";
import { showOpenedFold } from "../widget/parts/controls/in-view.js";
import { isOnline } from "../widget/puzzle/online.js";
import { linkTo } from "./address.js";
import { copyButton, showNote } from "./copy-button.js";
import { one } from "./dom.js";
import { EMBEDS } from "./embed-code.js";
import { setUpEmbedding } from "./embedding.js";
import { chosenLanguage, messages } from "./language-switch.js";
import { setUpPictures } from "./pictures.js";

/** @import { Session } from "../widget/session/session.js" */
/** @import { LinkValues } from "./address.js" */

/**
 * @param {Session} session
 * @param {() => LinkValues} values
 * @param {string} source The page's own HTML, as it was loaded.
 */
export function setUpSharing(session, values, source) {
  const dialog = /** @type {HTMLDialogElement} */ (one("dialog"));
  const drawings = [setUpEmbedding(session, values, source), setUpPictures(session, one("#save"))];
  one("#share").addEventListener("click", () => {
    // What the panel shows must be what it copies.
    session.act(() => session.shown?.pause?.());
    showNote("");
    for (const draw of drawings) draw();
    dialog.showModal();
    // Not `autofocus`, which a frame from another origin reports as an error.
    one("#copy-link").focus();
  });
  dialog.addEventListener("click", showOpenedFold);
  one("#close").addEventListener("click", () => dialog.close());
  // Its content fills it, so only a click beside it has it as the target. A double click on Share must not close it.
  dialog.addEventListener("click", ({ target, detail }) => target === dialog && detail < 2 && dialog.close());
  // The page's keys would step the puzzle behind it.
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  addEventListener("hashchange", () => dialog.close());

  const offerLink = (/** @type {LinkValues} */ shared) => {
    const t = messages();
    if (!session.summary) return { note: t.page.fixFirst };
    const text = linkTo(shared);
    return { text, note: !text ? t.page.tooLarge : isOnline(text) ? "" : t.localLink };
  };
  copyButton(one("#copy-link"), () => offerLink(values()));
  copyButton(one("#exercise-link"), () =>
    offerLink({ ...EMBEDS.exercise.values(values()), lang: chosenLanguage() }),
  );
  copyButton(one("#copy-markdown"), () => {
    const t = messages();
    if (!session.shown) return { note: t.page.fixFirst };
    return session.secret ? { note: t.page.afterGame } : { text: markdownOf(t, session.shown.puzzle) };
  });
}
