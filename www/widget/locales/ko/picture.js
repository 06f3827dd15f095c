import { count } from "./words.js";

/** @type {typeof import("../en/picture.js").picture} */
export const picture = {
  extent: "그림에 담을 내용",
  step: "현재 단계",
  run: "그리디 전체 과정",
  format: "파일 형식",
  save: "그림 저장",
  sent: (file) => `다운로드 목록에서 ${file} 파일을 확인하세요.`,
  framed:
    "파일이 저장되지 않았다면 이 프레임이 다운로드를 막고 있을 수 있습니다. 아래 그림을 오른쪽 클릭하거나 길게 눌러 복사하세요.",
  noPng: "이 브라우저에서 PNG를 만들지 못했습니다. SVG로 저장해 보세요.",
  greedyLog: "그리디 알고리즘의 진행 과정:",
  thinned: (steps) => `전체 ${count(steps)}단계 중 주요 단계만 보여 줍니다.`,
  skipped: (steps) => `… ${count(steps)}개 단계 생략 …`,
  cutLog: (shown, steps) => `표에는 전체 ${count(steps)}단계 중 처음 ${shown}단계만 있습니다.`,
};
