import { object, subject } from "./particles.js";
import { count, move, playing } from "./words.js";

/** @type {import("../index.js").Messages["play"]} */
export const play = {
  prompt: "토큰을 골라 앞면이나 뒷면으로 내세요. 언제 멈출지는 직접 정합니다.",
  yourChoice: "더 낼지, 여기서 멈출지는 직접 정하세요.",
  noMove: (canUndo) =>
    canUndo
      ? "더 낼 수 있는 토큰이 없습니다. 되돌리거나 멈추세요."
      : "낼 수 있는 토큰이 없습니다. 여기서 멈추세요.",
  greedy: "그리디: 지금 가장 좋아 보이는 것을 고르기",
  keys: "키보드: ← → 토큰 고르기, ↑ 앞면, ↓ 뒷면",
  pickFirst: "먼저 토큰을 고르세요.",
  picked: (value) => `${object(value)} 골랐습니다. 어느 면으로 낼까요?`,
  moved: (made, power, score) => `${playing(made)} 냈습니다. 파워는 ${power}, 점수는 ${score}점입니다.`,
  button: { up: "앞면으로", down: "뒷면으로" },
  effect: {
    up: (value) => (value === undefined ? "파워를 쓰고 +1점" : `파워 ${value} 쓰고 +1점`),
    down: (value) => (value === undefined ? "1점을 파워로 교환" : `1점 교환, 파워 +${value}`),
  },
  noScore: "뒷면으로 내려면 1점이 필요한데 지금은 0점입니다. 점수는 빌릴 수 없습니다.",
  upFirst: "먼저 앞면으로 내세요.",
  noPower: (value, power) =>
    `${object(value)} 앞면으로 내려면 파워 ${subject(value)} 필요한데 지금은 ${power}뿐입니다.`,
  alreadyPlayed: (value) => `이미 낸 토큰(${value})입니다. 토큰은 한 번만 낼 수 있습니다.`,
  controls: {
    undo: "되돌리기",
    restart: "처음부터",
    hint: "힌트",
    stop: "여기서 멈추기",
    reveal: "정답 보기",
    resume: "계속하기",
    firstChallenge: "도전 과제 풀기",
    nextChallenge: "다음 도전",
  },
  hint: (next, isLost) =>
    `${isLost ? "되돌리지 않는다면" : "힌트:"} ${next ? `${playing(next)} 내세요.` : "여기서 멈추세요. 이제는 점수를 더 올릴 수 없습니다."}`,
  outOfReach: (number, undos) =>
    `${number}단계부터 최대 점수를 얻을 수 없게 됐습니다. ${count(undos)}번 되돌려 보세요.`,
  won: (score) => `${score}점입니다. 이보다 잘할 수는 없습니다.`,
  short: (score, optimum) => `${score}점입니다. 최대 점수는 ${optimum}점입니다.`,
  lost: (number, made, optimum, better) =>
    `${number}단계(${move(made)})부터 최대 점수 ${optimum}점을 얻을 수 없게 됐습니다. ${better ? `${playing(better)} 내는` : "그 전에 멈추는"} 편이 낫습니다.`,
  early: (next) => `잘못 낸 토큰은 없지만 너무 일찍 멈췄습니다. 이어서 ${playing(next)} 내 보세요.`,
  goBack: (number) => `${number}단계로 돌아가기`,
  challenges: "도전 과제",
  named: (number, name) => `도전 과제 ${number}: ${name}`,
  afterGame: "게임이 끝나면 열립니다.",
  helped: "이 게임을 한 브라우저 탭에서 힌트나 정답을 먼저 보았습니다.",
  notHelped: "이 게임을 한 브라우저 탭에서는 도움을 보지 않았습니다.",
  invite: "처음이라면? 해\u00a0보기",
  firstTry: "이 브라우저 탭에서는 처음 끝낸 게임만 도움 없이 푼 것으로 칩니다.",
  copyResult: "내 결과 링크 복사",
  wonMark: "성공",
  clearWins: "성공 기록 지우기",
  closing:
    "여섯 개를 모두 풀었습니다. 핵심은 이것입니다. 가장 작은 토큰을 앞면으로 내고, 낼 수 없을 때만 가장 큰 토큰을 교환하세요.",
  seeWhy: "맞는 이유 보기",
  challenge: {
    spend: ["알뜰하게 쓰기", "어느 토큰이든 얻는 점수는 똑같이 1점입니다."],
    trade: ["점수 교환하기", "1점을 파워와 교환할 수 있습니다."],
    choose: ["교환할 토큰 고르기", "어느 토큰을 교환하든 잃는 점수는 똑같이 1점입니다."],
    stop: ["언제 멈출까", "토큰을 모두 낼 필요는 없습니다."],
    twice: ["두 번 교환하기", "한 번으로는 모자랄 수도 있습니다."],
    drop: ["마지막 한 방울까지", "파워가 딱 맞으면 큰 토큰으로도 점수를 얻을 수 있습니다."],
  },
};
