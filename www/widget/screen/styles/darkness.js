// Whether the widget lies on something dark, which CSS alone cannot always tell.

/**
 * @param {string} colour A computed colour, mixed in sRGB.
 * @returns {"dark" | "light" | ""} Nothing for a colour that is mostly see-through.
 */
function shade(colour) {
  const [red, green, blue, alpha = 1] = (colour.match(/[\d.]+(e-\d+)?/g) ?? []).map(Number);
  const most = colour.startsWith("rgb") ? 255 : 1;
  if (!(alpha >= 0.5 && blue >= 0)) return "";
  return (0.3 * red + 0.59 * green + 0.11 * blue) / most < 0.5 ? "dark" : "light";
}

/**
 * Marks the probe in `theme.css` with the kind of surface that the host gave, and with whether the colours must be
 * the dark ones. What lies behind a see-through surface cannot be known, but the text on it was chosen to suit it.
 * @param {HTMLElement} probe
 */
export function markDarkness(probe) {
  const style = getComputedStyle(probe);
  const surface = shade(style.backgroundColor);
  probe.dataset.surface = !style.getPropertyValue("--bag-surface") ? "" : surface ? "solid" : "see-through";
  probe.toggleAttribute("data-dark", surface ? surface === "dark" : shade(style.color) === "light");
}
