import { object } from "./particles.js";
import { count, move } from "./words.js";

/** @type {(wasPlayed: boolean, score: number) => string} */
const stillWorks = (wasPlayed, score) =>
  `${wasPlayed ? "두 토큰의 자리를 맞바꿉니다. " : ""}파워가 전보다 적어지는 때가 없으므로 뒤의 단계도 할 수 있습니다. 점수는 그대로 ${score}점입니다.`;

/** @type {import("../index.js").Messages["exchange"]} */
export const exchange = {
  title: "교환 논증",
  open: "내 게임을 그리디로 바꿔 보기",
  isGreedy: "내 게임이 이미 그리디 게임입니다.",
  general: {
    title: "정확한 규칙 네 가지",
    start: "아무 게임이나 정점에서 멈추는 그리디 게임과 비교합니다. 둘이 처음 달라지는 단계에서:",
    rules: [
      ["가장 작지 않은 토큰을 앞면으로 냈다면,", "가장 작은 것으로 바꿉니다. 파워는 줄지 않습니다."],
      ["가장 크지 않은 토큰을 교환했다면,", "가장 큰 것으로 바꿉니다. 파워는 줄지 않습니다."],
      [
        "앞면으로 낼 수 있는데 교환했다면,",
        "다음에 앞면으로 내는 토큰이 있으면 가장 작은 것으로 바꿉니다. 가장 작은 토큰을 먼저 내고, 교환은 나중에 하거나 빼면 됩니다.",
      ],
      ["정점 전에 멈췄거나 정점을 지나쳤다면,", "정점에서 멈춥니다. 점수는 줄지 않습니다."],
    ],
    end: "바꿀 토큰을 다른 단계에서 냈다면 둘의 자리를 맞바꿉니다. 많아야 두 번 바꾸면 그 단계는 그리디와 같아지고 앞 단계는 그대로이므로, 변경은 그리디 게임에서 끝납니다.",
  },
  previous: "이전 변경",
  next: "다음 변경",
  onward: "다음",
  changes: "변경",
  position: (number, changes) => `${count(changes)}번 중 ${count(number)}번 변경함`,
  names: { own: "내 게임", example: "예시", greedy: "그리디", before: "변경 전", after: "변경 후" },
  caption: (power) => `시작 파워는 ${power}입니다. 토큰 아래의 수는 그 단계 뒤에 남은 파워입니다.`,
  noMoves: "낸 토큰 없음",
  spoken: (number, step, isChanged) =>
    `${number}단계${isChanged ? "(다름)" : ""}: ${move(step)}, 낸 뒤 파워 ${step.power}`,
  tooMany: (most) =>
    `바꾸는 과정은 토큰이 ${count(most)}개 이하일 때만 보여 줍니다. 이 퍼즐은 그보다 많습니다.`,
  noGame: [
    "처음부터 낼 수 있는 토큰이 없습니다.",
    "아무것도 내지 않는 게임뿐이고, 그것이 곧 그리디 게임입니다.",
  ],
  seeSample: (score) => `${score}점입니다. 다른 게임이 바뀌는 과정은 예시에서 볼 수 있습니다.`,
  opening: (isOwn, score, changes) => [
    `${isOwn ? "내" : "이 예시"} 게임은 ${score}점이고, ${count(changes)}번 바꾸면 그리디 게임이 됩니다.`,
    "어떤 변경도 게임 규칙을 어기지 않고, 점수를 낮추지 않습니다.",
  ],
  smaller: (token, old, wasPlayed, score) => [
    `${old} 대신 ${object(token)} 앞면으로 냅니다. 같은 1점에 파워를 ${old - token}만큼 덜 씁니다.`,
    stillWorks(wasPlayed, score),
  ],
  larger: (token, old, wasPlayed, score) => [
    `${old} 대신 ${object(token)} 교환합니다. 같은 1점으로 파워를 ${token - old}만큼 더 받습니다.`,
    stillWorks(wasPlayed, score),
  ],
  earlier: (token, trades, power, score) => [
    `${object(token)} 교환 ${count(trades)}회보다 먼저 냅니다. 파워가 ${power}이므로 이미 충분합니다.`,
    `교환은 1점만 있으면 되므로 미뤄도 됩니다. 점수는 그대로 ${score}점입니다.`,
  ],
  addUp: (token, dropped, power, score) => [
    `${dropped ? `마지막 교환 ${count(dropped)}회를 빼고` : "멈추지 않고"} ${object(token)} 앞면으로 냅니다. 파워가 ${power}이므로 충분합니다.`,
    `${dropped ? "뺀 교환마다 1점이 돌아오고 이 토큰으로 1점을 더 얻으므로" : "낼 수 있는 토큰 하나는 곧 1점이므로"} 점수가 ${score}점으로 오릅니다.`,
  ],
  addTrade: (largest, smallest, power, score) => [
    `파워가 ${power}뿐이라 ${smallest}에 모자라니, ${object(largest)} 교환한 뒤에 ${object(smallest)} 앞면으로 냅니다.`,
    `1점을 교환하고 1점을 얻으므로 점수는 그대로 ${score}점입니다.`,
  ],
  cut: (moves, old, score) => [
    `정점에서 멈춥니다. 점수를 올리지 못한 마지막 ${count(moves)}개 단계를 뺍니다.`,
    `그 앞은 바뀌지 않고, ${score > old ? `점수가 ${score}점으로 오릅니다` : `점수는 그대로 ${score}점입니다`}.`,
  ],
  conclusion:
    "이제 그리디 게임이 되었고, 점수는 한 번도 줄지 않았습니다. 어떤 게임이든 이렇게 바꿀 수 있으므로 그리디를 이기는 게임은 없습니다.",
};
