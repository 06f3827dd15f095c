// The HTML that puts a puzzle into someone else's page. Its values are digits and fixed words.

import { MOST_IN_ONE_ROW } from "../widget/parts/board/board.js";
import { BOARD_SIZE } from "../widget/parts/board/hand.js";
import { SHORT_LOG } from "../widget/parts/log/pages.js";
import { fragmentOf } from "./address.js";

/** @import { LinkValues } from "./address.js" */

/** It is offered apart from the frame, since a site that removes scripts may show it as text. */
export const RESIZER = `<script>
  addEventListener("message", ({ source, data }) => {
    for (const frame of document.querySelectorAll("iframe"))
      if (frame.contentWindow === source && data?.subject === "lti.frameResize")
        frame.style.height = data.height + "px";
  });
</script>`;

/**
 * The height of the log's rows on a phone, in pixels. A long log scrolls.
 * @param {LinkValues} values
 */
function logHeight({ tokens }) {
  const rows = tokens?.length ?? 0;
  return rows > SHORT_LOG ? 320 : 45 * rows;
}

/**
 * What a game's coins need beyond one row, likewise. A larger bag has a pager and two rows.
 * @param {LinkValues} values
 */
function coinsHeight({ tokens }) {
  const count = tokens?.length || 1;
  return 48 * (count > BOARD_SIZE ? 2 : Math.ceil(count / MOST_IN_ONE_ROW) - 1);
}

/**
 * What can be embedded. Readers start their own game in each. The height is for a host that does not resize the
 * frame: it holds a phone's layout, with a game played to its end.
 * @type {Record<string, { values: (shown: LinkValues) => LinkValues, height: (values: LinkValues) => number }>}
 */
export const EMBEDS = {
  figure: {
    values: ({ tokens, power, mode, step }) => ({ tokens, power, mode, step, compact: true }),
    height: (values) =>
      values.mode === "watch" ? 560 : 680 + (values.mode === "play" ? coinsHeight(values) : 0),
  },
  exercise: {
    values: ({ tokens, power }) => ({ tokens, power, modes: ["play"], readonly: true, nohints: true }),
    height: (values) => 800 + coinsHeight(values) + logHeight(values),
  },
  everything: {
    values: ({ tokens, power, mode, step, code }) => ({ tokens, power, mode, step, code }),
    height: (values) => 1180 + coinsHeight(values) + logHeight(values),
  },
};

/**
 * @param {LinkValues} values
 * @param {string} page Its address, with no query.
 * @param {number} height It is also in `style`, since some themes give every frame `height: auto`.
 * @returns {string | undefined} Nothing if the puzzle is too large for a link.
 */
export function iframeCode(values, page, height) {
  const fragment = fragmentOf(values);
  if (!fragment) return undefined;
  const source = `${page}?embed#${fragment}`.replaceAll("&", "&amp;");
  // A browser gives a frame a solid black or white background if its colour scheme is not that of its content.
  const style = `height: ${height}px; border: 0; padding: 0; color-scheme: ${values.theme ?? "light dark"}`;
  return `<iframe title="Bag of Tokens" src="${source}" width="100%" height="${height}" style="${style}" allow="clipboard-write; fullscreen"></iframe>`;
}

/**
 * @param {LinkValues} values
 * @param {string} script Its address.
 * @param {string | null} page The whole page's address, if it has one. A figure links to it.
 * @param {string} label That link's words.
 */
export function tagCode(values, script, page, label) {
  const { tokens, modes, theme, ...rest } = values;
  const whole = page && values.compact && fragmentOf({ ...values, compact: null })?.replaceAll("&", "&amp;");
  const link = whole
    ? `\n  <a slot="actions" href="${page}#${whole}" style="color: inherit; font-size: 0.8em; text-decoration: underline">${label}</a>\n`
    : "";
  const all = {
    tokens: tokens?.join(", "),
    ...rest,
    modes: modes?.join(" "),
    style: theme && `color-scheme: ${theme}`,
  };
  const attributes = Object.entries(all)
    .filter(([, value]) => value !== false && value !== null && value !== undefined)
    .map(([name, value]) => (value === true ? name : `${name}="${value}"`));
  return `<script src="${script}" async></script>\n<bag-of-tokens ${attributes.join(" ")}>${link}</bag-of-tokens>`;
}
