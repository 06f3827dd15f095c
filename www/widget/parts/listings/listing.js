// What every language's file is made from.

/**
 * The part of the greedy that a line belongs to. It means the same in every language.
 * @typedef {"sort" | "start" | "loop" | "can-pay" | "pay" | "up" | "can-trade" | "gain" | "down" | "stuck" | "return"} Tag
 */

/**
 * @typedef {object} Listing
 * @property {string} name The language's own name.
 * @property {{ text: string, tag: Tag | undefined }[]} lines
 * @property {string} source The right solution, ready to submit to LeetCode.
 */

/**
 * @param {string} name
 * @param {string} tagged The solution. A line may end in ` @` and its tag.
 * @returns {Listing}
 */
export function listing(name, tagged) {
  const lines = tagged.split("\n").map((line) => {
    const [text, tag] = line.split(" @");
    return { text, tag: /** @type {Tag | undefined} */ (tag) };
  });
  return { name, lines, source: lines.map(({ text }) => text).join("\n") };
}
