import { styles } from "../../../pkg/core/styles.js";
import { DARK, LIGHT } from "../../parts/colours.js";

const COLOURS = Object.entries({ light: LIGHT, dark: DARK }).flatMap(([scheme, colours]) =>
  Object.entries(colours).map(([name, colour]) => `--${scheme}-${name}:${colour}`),
);

/** @type {WeakMap<Document, CSSStyleSheet>} */
const sheets = new WeakMap();

/**
 * Gives a root every style sheet of the widget, as one. A constructed sheet passes any content security policy,
 * but belongs to one document. A test's imitation of the DOM, such as jsdom, may have none, and draws nothing.
 * @param {ShadowRoot} root
 * @param {Window & typeof globalThis} view
 */
export function adoptStyles(root, view) {
  if (!view.CSSStyleSheet?.prototype.replaceSync) return;
  let sheet = sheets.get(view.document);
  if (!sheet) {
    sheet = new view.CSSStyleSheet();
    sheet.replaceSync(`.reset{${COLOURS.join(";")}}${styles}`);
    sheets.set(view.document, sheet);
  }
  root.adoptedStyleSheets = [sheet];
}
