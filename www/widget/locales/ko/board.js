import { FACE, count } from "./words.js";

/** @type {import("../index.js").Messages["board"]} */
export const board = {
  label: "게임판",
  summary: (tokens, smallest, largest, { ups, downs }, power) =>
    `${smallest}부터 ${largest}까지 토큰 ${count(tokens)}개의 막대. 앞면 ${ups}개, 뒷면 ${downs}개. 파워 선은 ${power}에 있습니다.`,
  empty: "주머니가 비어 있습니다.",
  waiting: "두 칸을 모두 바르게 입력하면 답이 나옵니다.",
  token: (value, face) => (face ? `${value}, ${FACE[face]}으로 냄` : `${value}`),
  more: (number) => `${count(number)}개 생략`,
  smoothed: (steps) => `선은 약 ${count(steps)}단계마다 가장 높은 값을 보여 줍니다.`,
  page: "페이지",
  previousPage: "이전 페이지",
  nextPage: "다음 페이지",
};
