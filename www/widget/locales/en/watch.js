// The sentences of Watch.

/** @typedef {{ value: number, power: number }} Made A move's token, and the power after it. */

export const watch = {
  /** @type {(count: number, smallest: number, largest: number) => string} */
  sorted: (tokens, smallest, largest) =>
    tokens === 1
      ? `There is one token, ${smallest}. “left” and “right” both point to it.`
      : `Sort the tokens. “left” points to the smallest, ${smallest}, and “right” to the largest, ${largest}.`,
  /** @type {(made: Made, before: number) => string} */
  up: ({ value, power }, before) =>
    `Power ${before} is enough, so pay for ${value}: face-up. Power is now ${power}.`,
  /** @type {(made: Made, before: number, smallest: number) => string} */
  down: ({ value, power }, before, smallest) =>
    `Power ${before} cannot pay for ${smallest}, so trade ${value}: face-down. Power is now ${power}.`,
  /** @type {(score: number, goesOn: boolean) => string} */
  peak: (score, goesOn) =>
    `This is the peak, with a score of ${score}.${goesOn ? " The loop goes on, but never beats it." : " No tokens are left."}`,
  /** @type {(score: number) => string} */
  pastPeak: (score) => `This gains nothing: the best is still ${score}.`,
  /** @type {(score: number) => string} */
  noTokens: (score) => `The loop ends: no tokens are left. The best score seen is ${score}.`,
  /** @type {(smallest: number, power: number) => string} */
  stuck: (smallest, power) =>
    `The loop ends: power ${power} is not enough for ${smallest}, and at score 0 you cannot trade.`,
  whySmallest: "Every token gives the same one point, so pay for the smallest.",
  whyLargest: "Every trade costs the same one point, so trade the largest.",
  toPeak: "Go to the peak",
  controls: {
    first: "First step",
    back: "Previous step",
    play: "Play the steps",
    pause: "Pause",
    next: "Next step",
    last: "Last step",
    speed: "Speed",
    more: "More controls",
  },
  /** @type {(step: number, last: number) => string} */
  position: (step, last) => `Step ${step} of ${last}`,
  chart: "Score and power by step",
  /** @type {(score: number, peak: number) => string} */
  chartSummary: (score, peak) =>
    `Score and power at each step. The peak is at step ${peak}, with a score of ${score}.`,
  peakMark: "peak",
};
