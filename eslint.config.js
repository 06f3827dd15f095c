import js from "@eslint/js";
import globals from "globals";

/** The widget's folders, from the top. A file imports only from its own row and those below. Types may point up. */
const LAYERS = [["screen"], ["export"], ["session"], ["modes"], ["parts"], ["puzzle", "locales"]];

const layerRules = LAYERS.map((folders, at) => {
  const above = ["page", ...LAYERS.slice(0, at).flat()].join("|");
  const regex = `^(\\.\\./)+((${above})/|(element|session-of)\\.js)`;
  return {
    files: folders.map((folder) => `www/widget/${folder}/**`),
    rules: {
      "no-restricted-imports": ["error", { patterns: [{ regex, message: "It is in a layer above." }] }],
    },
  };
});

export default [
  { ignores: ["target", "pkg", "www/pkg"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  { files: ["www/**"], languageOptions: { globals: globals.browser } },
  ...layerRules,
  // Node runs it, with the learner's function inside.
  {
    files: ["**/runners/*.cjs"],
    languageOptions: { globals: { ...globals.node, bagOfTokensScore: "readonly" } },
  },
  // Tests and the benchmark send functions into the browser.
  {
    files: ["scripts/**", "tests/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
