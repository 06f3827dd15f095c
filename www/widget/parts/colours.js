// The widget's own colours. The style sheet has them as `--light-text` and so on, and a picture has the light ones.

export const LIGHT = {
  surface: "#ffffff",
  text: "#1d2330",
  accent: "#2f4fc4",
  up: "#09705c",
  down: "#a63c80",
  bad: "#b3261e",
  gold: "#f8dd8c",
  /** Text on gold, in both schemes. */
  ink: "#3a2a00",
};

export const DARK = {
  surface: "#1b1e26",
  text: "#e9ebf1",
  accent: "#9db4ff",
  up: "#56d6b4",
  down: "#f3a0d2",
  bad: "#ffaaa0",
  gold: "#ecca6c",
};
