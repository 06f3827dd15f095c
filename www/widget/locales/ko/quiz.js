import { playing } from "./words.js";

/** @type {import("../index.js").Messages["quiz"]} */
export const quiz = {
  start: "퀴즈 풀기",
  leave: "퀴즈 끝내기",
  again: "다시 풀기",
  another: "새 퍼즐",
  ask: (number) => `${number}단계의 선택은?`,
  how: "점수가 가장 높아지는 순서를 찾으세요. 토큰을 고르고 앞면이나 뒷면으로 내세요. 정점에서는 멈추세요.",
  twin: "값이 같은 토큰 중에서는 가장 바깥쪽 것을 냅니다.",
  nothing: "이 퍼즐에는 낼 수 있는 토큰이 없습니다. 다른 퍼즐을 골라 보세요.",
  same: (made) => `정답입니다. ${playing(made)} 냅니다.`,
  asGood: (made) => `정답입니다. ${playing(made)} 내도 됩니다.`,
  follows: (greedy) => `화면에서는 그리디를 따라 ${playing(greedy)} 냈습니다.`,
  harmless: (made) => `정답입니다. ${playing(made)} 내도 손해는 없습니다.`,
  couldStop: "다만 지금이 정점이므로 여기서 멈춰도 됩니다.",
  noPower: (number, value, power) =>
    `오답입니다. ${number}단계 직전의 파워는 ${power}뿐이라 ${value}보다 적었습니다.`,
  noScore: (number) => `오답입니다. ${number}단계 직전에는 0점이라 뒷면으로 낼 수 없었습니다.`,
  loses: (made) => `오답입니다. ${playing(made)} 내면 최대 점수를 얻을 수 없게 됩니다.`,
  stops: "정답입니다. 지금이 정점이므로 여기서 멈춥니다.",
  early: "오답입니다. 점수를 더 올릴 수 있습니다.",
  atPeak: "지금이 정점이므로 여기서 멈춥니다.",
  greedy: {
    up: (made) => `화면에서는 남은 것 중 가장 작은 ${playing(made)} 냈습니다.`,
    down: (made) => `앞면으로 낼 토큰이 없어 화면에서는 남은 것 중 가장 큰 ${playing(made)} 냈습니다.`,
  },
  tally: (right, asked) => `${asked}문제 중 ${right}문제를 맞혔습니다.`,
};
