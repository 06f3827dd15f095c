// The controls that save a picture.

import { download } from "../widget/parts/controls/download.js";
import { FORMATS } from "../widget/export/picture/files.js";
import { runPicture, stepPicture } from "../widget/export/picture/picture.js";
import { pictureWords } from "../widget/locales/index.js";
import { make } from "./dom.js";
import { messages } from "./language-switch.js";

/** @import { Session } from "../widget/session/session.js" */

/**
 * @param {Session} session
 * @param {HTMLElement} container
 * @returns {() => void} Brings the controls up to date.
 */
export function setUpPictures(session, container) {
  const [thisStep, wholeRun] = [make("option", {}), make("option", {})];
  const formats = Object.keys(FORMATS).map((value) => make("option", { value }, value.toUpperCase()));
  const extent = make("select", {}, thisStep, wholeRun);
  const format = make("select", {}, ...formats);
  const button = make("button", { type: "button" });
  const note = make("p", { className: "note" });
  note.setAttribute("role", "status");
  const row = make("div", { className: "row" }, extent, format, button);
  container.append(row, note);

  const draw = () => {
    const words = pictureWords(messages());
    [thisStep.text, wholeRun.text, button.textContent] = [words.step, words.run, words.save];
    extent.setAttribute("aria-label", words.extent);
    format.setAttribute("aria-label", words.format);
    // Only Watch has a step of the run on show.
    thisStep.disabled = session.mode !== "watch";
    if (thisStep.disabled) wholeRun.selected = true;
    const { page } = messages();
    const obstacle = !session.states ? page.fixFirst : session.secret ? page.afterGame : "";
    button.disabled = obstacle !== "";
    note.textContent = obstacle;
  };

  button.addEventListener("click", async () => {
    draw();
    if (!session.states || session.secret) return;
    const t = messages();
    const words = pictureWords(t);
    const { puzzle, step } = session.states.watch;
    const picture = wholeRun.selected ? runPicture(t, puzzle) : stepPicture(t, puzzle, step);
    const name = `bag-of-tokens-${wholeRun.selected ? "run" : `step-${step}`}.${format.value}`;
    const file = await FORMATS[format.value](picture).catch(() => null);
    if (!file) return note.replaceChildren(words.noPng);
    download(name, file);
    if (parent === window) return note.replaceChildren(words.sent(name));
    // A sandboxed frame drops a download without a sign, so the picture is also shown.
    const image = make("img", { src: URL.createObjectURL(file), alt: t.board.label });
    note.replaceChildren(words.framed, image);
  });

  return draw;
}
