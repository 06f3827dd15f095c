// The sentences of the page around the element.

/** @import { Damage } from "../../session/link.js" */

const NEEDS = {
  list: "whole numbers up to 4294967295, separated by commas",
  number: "a whole number up to 4294967295",
  moves: "moves such as u0,d3",
};

export const page = {
  title: "Bag of Tokens (LeetCode 948)",
  subtitle: "LeetCode 948 · greedy, two\u00a0pointers",
  goal: "Play the tokens for the highest score.",
  rules: "Rules",
  shortRules: [
    ["▲ Face-up:", "pay its value in power, +1\u00a0point"],
    ["▼ Face-down:", "trade a point for its value"],
  ],
  theme: "Dark colours",
  share: "Share",
  close: "Close",
  wholePage: "Open the whole page ↗",
  copyLink: "Copy link",
  copyMarkdown: "Copy the greedy run as Markdown",
  afterGame: "This has the answer in it, so it waits until the game or the quiz ends.",
  embed: "Embed it, or set it as homework",
  figure: {
    watch: "A small figure of the greedy run, at this step",
    play: "A small game on this puzzle, from the start",
    why: "A small exchange argument, on a sample game",
    mistakes: "A small, empty form in which readers check their code",
  },
  exercise: "An exercise, with no hints",
  copyExercise: "Copy its link",
  everything: "Everything, with all its tabs",
  how: "Kind of code",
  asIframe: "Iframe",
  asTag: "Script tag",
  colours: "Colours",
  anyTheme: "Auto colours",
  light: "Light",
  dark: "Dark",
  embedCode: "Embed code",
  copyEmbed: "Copy embed code",
  resizer: "If your site allows scripts, a short one above the frame can fit it to its content.",
  copyResizer: "Copy that script",
  /** @type {(file: string, placeholder: string) => string} */
  hosting: (file, placeholder) =>
    `This page is not online, so the code shows nothing yet. Put ${file} on a web host. Then replace ${placeholder} in the code with the file's address.`,
  /** @type {(file: string) => string} */
  download: (file) => `Download ${file}`,
  /** @type {(path: string) => string} */
  fileIsAt: (path) => `The file is on your computer, at ${path}`,
  cut: "The handout goes on, but its frame cuts it here. To print all of it, copy the link under Share, and print that page.",
  about: "LeetCode 948, solved on your own device.",
  gallery: "More ways to embed",
  fixFirst: "There is no puzzle to share until the tokens and the power can be read.",
  tooLarge: "This puzzle is too large for a link. Share its text instead.",
  damaged: "This link is damaged.",
  partly: "The rest of it is shown below.",
  /** @type {Record<Damage["fault"], (damage: Damage) => string>} */
  damage: {
    missing: ({ key }) => `It has no ${key}: it may have been cut short.`,
    repeated: ({ key }) => `It gives ${key} more than once.`,
    malformed: ({ key, found, needs }) =>
      `“${key}” contains ${found ? `“${found}”` : "an empty entry"}, where it needs ${Array.isArray(needs) ? `one of ${needs.join(", ")}` : NEEDS[needs]}.`,
    "too-many": () => "It has more than 100,000 tokens.",
    "too-long": () => "It has more than 2,000,000 characters.",
  },
};
