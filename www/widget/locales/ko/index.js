import { board } from "./board.js";
import { check, finding } from "./check.js";
import { causeInKorean, errorInKorean } from "./errors.js";
import { exchange } from "./exchange.js";
import { mistakes, replay } from "./mistakes.js";
import { play } from "./play.js";
import { quiz } from "./quiz.js";
import { watch } from "./watch.js";
import { why } from "./why.js";
import { FACE, count } from "./words.js";

/** @type {import("../index.js").Messages} */
export const ko = {
  lang: "ko",
  language: "한국어",
  name: "Bag of Tokens (토큰 주머니)",
  tokens: "토큰",
  power: "파워",
  score: "점수",
  step: "단계",
  rules: [
    ["목표:", "점수를 최대한 높이세요. 토큰은 한 번씩만 낼 수 있고, 언제든 멈출 수 있습니다."],
    ["▲ 앞면:", "토큰 값만큼 파워를 쓰고 +1점. 파워 ≥ 토큰 값일 때만."],
    ["▼ 뒷면:", "1점을 토큰 값만큼의 파워와 교환. 1점 이상일 때만."],
  ],
  bestScore: "최대 점수",
  bestSoFar: "최고 점수",
  copied: "복사했습니다",
  copyByHand: "여기서는 클립보드를 쓸 수 없습니다. 아래 내용을 직접 복사하세요.",
  localLink: "이 페이지는 온라인에 있지 않아서 링크가 내 컴퓨터나 내 네트워크에서만 열립니다.",
  face: FACE,
  fullScreen: { enter: "전체 화면", exit: "나가기" },
  mode: { watch: "풀이 보기", play: "직접 하기", why: "맞는 이유", mistakes: "코드 점검" },
  shortMode: {},
  form: {
    clear: "토큰 지우기",
    examples: "예제",
    example: {
      trade: "교환이 이득일 때",
      peak: "정점에서 멈추기",
      stuck: "시작할 수 없을 때",
      exact: "파워가 딱 맞을 때",
      rich: "파워가 넉넉할 때",
      several: "여러 번 교환하기",
      large: "LeetCode 최대 크기",
    },
    random: "무작위",
    back: "이전 퍼즐",
    backToMine: "내 퍼즐로 돌아가기",
    forward: "나중에 입력한 퍼즐로 가기",
    placeholder: "퍼즐을 입력하거나 붙여 넣으세요",
    needPower: "시작 파워는 얼마인가요?",
    unclosed: (mark) => `“${mark}”: 닫는 기호가 없습니다.`,
    select: "입력란에서 선택",
    read: (tokens, power) => `토큰 ${count(tokens)}개, 파워 ${power}`,
    otherPower: (named, used) =>
      used === null
        ? `입력에 적힌 파워는 ${named}입니다.`
        : `입력에 적힌 파워 ${named} 대신 파워 칸의 값을 씁니다.`,
    usePower: (power) => `파워 ${power} 쓰기`,
    useReading: (tokens, power) => `[${tokens}]${power === null ? "" : `, 파워 ${power}`} 쓰기`,
    useAsTokens: (tokens) => `[${tokens}] 토큰으로 쓰기`,
    skipped: (quoted) => `건너뛴 부분: ${quoted}`,
    error: errorInKorean,
    cause: causeInKorean,
    badSetting: (setting, found, allowed) =>
      `${setting} “${found}”: 쓸 수 없는 값입니다. 가능한 값: ${allowed}`,
  },
  board,
  watch,
  code: {
    language: "프로그래밍 언어",
    copy: "풀이 복사",
    whole: "전체 보기",
    problem: "LeetCode에서",
  },
  log: {
    title: "진행 기록",
    yours: "내 게임",
    token: "토큰",
    move: "면",
    stopHere: "정점",
    noGain: "이득 없음",
    lostHere: "첫 실수",
    none: "아직 낸 토큰이 없습니다.",
    steps: (steps) => `총 ${count(steps)}단계`,
    answer: (peak, goesOn, score) =>
      `${goesOn ? `${count(peak)}단계까지 내고 멈추면` : "끝까지 내면"} ${score}점입니다.`,
    noMove: "낼 수 있는 토큰이 없으므로 0점입니다.",
    copy: "기록 복사",
  },
  quiz,
  play,
  why,
  exchange,
  check,
  finding,
  mistakes,
  replay,
};
