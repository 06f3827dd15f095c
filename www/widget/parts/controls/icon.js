import { html } from "lit-html";

const ICONS = {
  first: "M5 5h2.5v14H5zM19 5v14L8.5 12z",
  back: "M15.5 4.5l2 2L12 12l5.5 5.5-2 2L8 12z",
  play: "M8 4.5v15L20 12z",
  pause: "M6 5h4v14H6zM14 5h4v14h-4z",
  next: "M8.5 4.5l-2 2L12 12l-5.5 5.5 2 2L16 12z",
  last: "M16.5 5H19v14h-2.5zM5 5v14l10.5-7z",
  sort: "M2 15h5v5H2zM9.5 10h5v10h-5zM17 4h5v16h-5z",
  flag: "M5 3h2v1h13l-3 5 3 5H7v7H5z",
  more: "M3 12a2 2 0 1 0 4 0a2 2 0 1 0-4 0M10 12a2 2 0 1 0 4 0a2 2 0 1 0-4 0M17 12a2 2 0 1 0 4 0a2 2 0 1 0-4 0",
  up: "M12 4l10 16H2z",
  down: "M12 20L2 4h20z",
  corners: "M4 4h6v2H6v4H4zM14 4h6v6h-2V6h-4zM4 14h2v4h4v2H4zM18 14h2v6h-6v-2h4z",
  clear: "M7 5.5l5 5 5-5L18.5 7l-5 5 5 5-1.5 1.5-5-5-5 5L5.5 17l5-5-5-5z",
};

/** @param {keyof typeof ICONS} name */
export const icon = (name) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]} /></svg>`;
