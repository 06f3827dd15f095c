// The page follows the system's colours until a link or the switch chooses.

import { keep, kept } from "./storage.js";

const { dataset } = document.documentElement;

/** Only a theme that came with a link goes into links: the reader's own choice is not meant for others. */
let isFromLink = false;

export const linkedTheme = () => (isFromLink ? (dataset.theme ?? null) : null);

/**
 * @param {HTMLElement} button
 * @param {() => void} switched
 * @returns {(theme: string | null) => void} Shows a link's theme, if it has one.
 */
export function themeSwitch(button, switched) {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const isDark = () => (dataset.theme ? dataset.theme === "dark" : system.matches);
  const show = () => button.setAttribute("aria-pressed", `${isDark()}`);
  button.addEventListener("click", () => {
    const theme = isDark() ? "light" : "dark";
    dataset.theme = theme;
    keep({ theme });
    show();
    if (isFromLink) switched();
  });
  system.addEventListener("change", show);
  return (theme) => {
    const shown = theme ?? kept().theme;
    if (shown) dataset.theme = shown;
    else if (isFromLink) delete dataset.theme;
    isFromLink = theme !== null;
    show();
  };
}
