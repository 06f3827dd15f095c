import { object } from "./particles.js";
import { count } from "./words.js";

/** @type {import("../index.js").Messages["why"]} */
export const why = {
  ideaTitle: "핵심 아이디어",
  idea: "그리디(탐욕) 알고리즘은 지금 가장 좋아 보이는 것을 고르고, 그 선택을 되돌리지 않습니다. 여기서는 어느 토큰이든 똑같이 1점입니다. 그러니 1점을 얻을 때는 파워를 가장 적게 쓰고, 1점을 교환해야 할 때는 파워를 가장 많이 받습니다.",
  costTitle: "시간과 공간:",
  timeAndSpace: "정렬에 O(n log n), 반복문에 O(n)이 듭니다. 정렬을 빼면 공간은 O(1)입니다.",
  algorithm: {
    up: "파워가 되면 가장 작은 토큰을 앞면으로 냅니다.",
    down: "안 되면 가장 큰 토큰을 뒷면으로 내어 교환합니다.",
    flag: "반복하면서 최고 점수를 기억합니다.",
  },
  exchangeTitle: "이보다 잘할 수 없는 이유: 교환 논증",
  argument:
    "아무 게임이나 하나 고릅니다. 앞면으로 낼 때는 남은 것 중 가장 작은 토큰을, 교환할 때는 가장 큰 토큰을 쓰도록 바꿉니다. 그래도 파워는 줄지 않으므로 뒤의 단계는 그대로 할 수 있습니다. 교환은 앞면으로 낼 수 없을 때까지 미룹니다. 너무 일찍 멈춘 게임은 더 진행하고, 너무 멀리 간 게임은 점수가 가장 높을 때 멈춥니다. 그러면 그리디 게임이 되고, 그동안 점수는 한 번도 줄지 않습니다.",
  title: "수식으로 하는 두 번째 증명",
  notation: (tokens, power) =>
    `토큰 n개를 정렬합니다. S(u)는 가장 작은 토큰 u개의 합, L(d)는 가장 큰 토큰 d개의 합, P는 파워입니다. 여기서는 n = ${tokens}, P = ${power}입니다. 가장 작은 토큰이 P보다 크면 아무것도 낼 수 없으므로 답은 0입니다. 그렇지 않다면:`,
  parts: [
    [
      "1부: 누구도 넘을 수 없는 한계",
      "어떤 순서로 내든, 앞면으로 u회 내고 d회 교환하면 점수는 u − d입니다. 토큰은 한 번만 낼 수 있으므로 u + d ≤ n입니다.",
      "앞면으로 내는 비용은 S(u) 이상이고, 교환으로 얻는 파워는 L(d) 이하입니다. 파워는 음수가 될 수 없으므로 S(u) ≤ P + L(d)입니다.",
    ],
    [
      "2부: 그리디는 막히지 않습니다",
      "그리디는 가장 작은 토큰을 낼 수 있으면 앞면으로 냅니다. 낼 수 없을 때만 가장 큰 토큰을 교환합니다.",
      "가장 큰 토큰은 가장 작은 토큰 이상이므로, 토큰이 남아 있으면 교환한 뒤에는 항상 앞면으로 낼 수 있습니다. 따라서 교환해야 할 때는 언제나 점수가 있고, 토큰 n개를 모두 냅니다.",
    ],
    [
      "3부: 그리디는 뒤처지지 않습니다",
      "앞면으로 u회 내고 d회 교환하는 게임이 있다고 합시다. 그리디가 앞면으로 u회 내기 전에 d + 1회 교환했다면, 낼 수 없을 때만 교환하므로 S(u) > P + L(d)입니다. 이는 1부와 모순입니다.",
      "그리디는 토큰 n개를 모두 내고, u + d ≤ n입니다. 따라서 d회 이하로 교환하고 앞면으로 u회 내며, 그때 점수는 u − d 이상입니다.",
    ],
  ],
  closing:
    "따라서 어떤 게임도 정점에서의 그리디를 넘지 못합니다. 마지막 교환은 이득이 없을 수 있으므로 마지막 점수가 아니라 최고 점수를 반환하세요.",
  boundTitle: (score) => `이 퍼즐에서: ${score}점은 얻을 수 없습니다`,
  allTokens: (tokens) =>
    tokens
      ? `토큰 하나로는 많아야 1점을 얻는데, 토큰이 ${count(tokens)}개뿐입니다.`
      : "주머니가 비어 있어 점수를 얻을 수 없습니다.",
  cannotStart: (smallest, power) =>
    `낼 수 있는 토큰이 없습니다. 파워가 ${power}뿐이라 가장 작은 ${smallest}조차 낼 수 없고, 교환할 점수도 없습니다.`,
  needs: (target, ups, downs) =>
    `${downs ? `${count(downs)}회 교환하고` : "교환 없이"} ${target}점을 얻으려면 앞면으로 ${count(ups)}회 내야 합니다. 가장 작은 토큰만 골라도 비용이 예산을 넘습니다.`,
  cost: (ups) => `비용 S(${ups}): 가장 작은 토큰 ${count(ups)}개`,
  budget: (power, downs) =>
    `예산 P + L(${downs}): 파워 ${power}${downs ? ` + 가장 큰 토큰 ${count(downs)}개` : ""}`,
  gap: (gap) => `${gap} 부족`,
  trades: "교환 횟수",
  noneCloses: (most, tokens) =>
    `한 번 더 교환하면 예산에는 다음으로 큰 토큰이, 비용에는 다음으로 작은 토큰이 더해집니다. 따라서 차이는 커지지 않고, ${count(most)}회일 때 가장 작습니다. 더 교환하려면 토큰 ${count(tokens)}개로는 모자랍니다.`,
  noRoom: (target, tokens) =>
    `한 번 교환하고 ${target}점을 얻으려면 토큰이 ${count(target + 2)}개 필요한데 ${count(tokens)}개뿐입니다.`,
  several: "여러 번 교환하는 퍼즐 보기",
  onYours: "이 퍼즐에서",
  noMove: "처음부터 낼 수 있는 토큰이 없습니다.",
  noTrade: "모든 토큰을 앞면으로 낼 수 있어 교환할 일이 없습니다.",
  firstTrade: (step, before, smallest, { value, power }, goesOn) =>
    `${step}단계에서 파워가 ${before}뿐이라 ${smallest}에 모자랍니다. ${object(value)} 교환하면 파워는 ${power}입니다. ${goesOn ? `${value} ≥ ${smallest}이므로 이제 ${object(smallest)} 내고 1점을 되찾습니다.` : "마지막 토큰이었으므로 토큰을 모두 냈습니다."}`,
  reachTitle: (score) => `이 퍼즐에서: ${score}점을 얻습니다`,
  reach: (ups, downs, cost, budget) =>
    `u = ${ups}, d = ${downs}일 때 S(${ups}) = ${cost} ≤ P + L(${downs}) = ${budget}입니다. 따라서 그리디는 ${downs ? `${count(downs)}회 교환하고` : "교환 없이"} 앞면으로 ${count(ups)}회 내어 ${ups - downs}점을 얻습니다.`,
  reachNothing: "아무것도 내지 않고 바로 멈춥니다.",
};
