import { object } from "./particles.js";

/** @type {import("../index.js").Messages["watch"]} */
export const watch = {
  sorted: (tokens, smallest, largest) =>
    tokens === 1
      ? `토큰은 ${smallest} 하나뿐입니다. 두 포인터 모두 이 토큰에서 시작합니다.`
      : `토큰을 정렬합니다. left는 가장 작은 ${object(smallest)}, right는 가장 큰 ${object(largest)} 가리킵니다.`,
  up: ({ value, power }, before) =>
    `파워가 ${before}이므로 ${object(value)} 앞면으로 내고 1점을 얻습니다. 남은 파워는 ${power}입니다.`,
  down: ({ value, power }, before, smallest) =>
    `파워가 ${before}뿐이라 ${smallest}에 모자라므로, ${object(value)} 뒷면으로 교환합니다. 파워는 ${power}입니다.`,
  peak: (score, goesOn) =>
    `여기가 정점이고, ${score}점입니다. ${goesOn ? "반복문은 계속되지만 이 점수를 넘지 못합니다." : "남은 토큰이 없습니다."}`,
  pastPeak: (score) => `점수는 더 오르지 않습니다. 최고 점수는 그대로 ${score}점입니다.`,
  noTokens: (score) => `남은 토큰이 없어 반복문이 끝납니다. 최고 점수는 ${score}점입니다.`,
  stuck: (smallest, power) =>
    `파워가 ${power}뿐이라 ${smallest}에 모자라고, 교환할 점수도 없어 반복문이 끝납니다.`,
  whySmallest: "어느 토큰이든 1점이므로 가장 작은 것부터 냅니다.",
  whyLargest: "어느 토큰을 교환해도 1점을 잃으므로 가장 큰 것을 고릅니다.",
  toPeak: "정점으로",
  controls: {
    first: "처음으로",
    back: "이전 단계",
    play: "재생",
    pause: "일시 정지",
    next: "다음 단계",
    last: "마지막으로",
    speed: "속도",
    more: "더 보기",
  },
  position: (step, last) => `${last}단계 중 ${step}단계`,
  chart: "단계별 점수와 파워",
  chartSummary: (score, peak) => `단계별 점수와 파워. 점수는 ${peak}단계에서 ${score}점으로 가장 높습니다.`,
  peakMark: "정점",
};
