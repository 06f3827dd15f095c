import { playing } from "./words.js";

/** @import { Messages } from "../index.js" */

/** @type {Messages["mistakes"]} */
export const mistakes = {
  hunt: "실수를 하나 고르고, 그 실수가 드러나는 토큰과 파워를 입력해 보세요.",
  tryMine: "내 퍼즐로 되돌리기",
  tryField: { tokens: "시험할 토큰", power: "시험할 파워" },
  summary: (failing, unsure, all) =>
    `실수 ${all}개 중 ${failing}개가 여기서 틀립니다.${unsure ? ` ${unsure}개는 틀릴 수도 있습니다.` : ""}`,
  about: {
    "strict-power": ["파워를 <= 대신 <로 비교하기", "값이 파워와 똑같은 토큰도 낼 수 있습니다."],
    "strict-start": [
      "가장 작은 토큰이 파워와 같으면 포기하기",
      "반복문 앞의 예외 처리에서 > 대신 >=를 썼습니다.",
    ],
    "past-end": [
      "배열 끝을 넘어 읽는 안쪽 반복문",
      "모든 토큰을 낼 수 있으면 left가 멈추지 않습니다. 언어에 따라 오류가 나거나 엉뚱한 값이 나옵니다.",
    ],
    endless: [
      "교환이 이득이 없을 때 무한 루프",
      "토큰을 내지도 않고 반복문을 나가지도 않으면 같은 일이 되풀이됩니다.",
    ],
    "empty-bag": ["빈 주머니의 첫 토큰 읽기", "토큰이 하나도 없을 수 있습니다."],
    "zero-power": ["파워가 0이면 포기하기", "값이 0인 토큰은 파워 없이 낼 수 있습니다."],
    "down-at-zero": ["0점에서 교환하기", "있지도 않은 점수를 씁니다."],
    comparator: [
      "C++: 비교 함수에 <= 또는 >= 쓰기",
      "std::sort의 비교 함수는 같은 값에 false를 반환해야 합니다. 토큰이 16개를 넘으면 배열 밖을 읽을 수 있습니다.",
    ],
    "no-sort": ["정렬하지 않기", "양 끝이 가장 작은 토큰과 가장 큰 토큰이 아니게 됩니다."],
    "text-sort": [
      "JavaScript: 비교 함수 없는 sort()",
      "숫자를 문자열로 정렬하므로 100이 20보다 앞에 옵니다.",
    ],
    "strict-loop": [
      "left < right 동안만 반복하기",
      "두 포인터가 만났을 때도 낼 수 있는 토큰이 하나 남아 있을 수 있습니다. left < right는 교환 조건에 넣고 score를 반환하면 올바른 풀이입니다.",
    ],
    "last-score": [
      "마지막 점수 반환하기",
      "반복문은 이득 없는 교환으로 끝날 수 있습니다. left < right일 때만 교환한다면 score를 반환해도 맞습니다.",
    ],
    "trade-cheapest": ["가장 작은 토큰 교환하기", "같은 1점으로 얻는 파워가 더 적거나, 잘해야 같습니다."],
    "never-trade": ["교환하지 않기", "1점을 내주면 2점 이상을 얻을 수도 있습니다."],
    "no-break": [
      "낼 토큰이 없을 때 break 빠뜨리기",
      "파워도 모자라고 교환할 점수도 없으면 반복문을 끝내야 합니다.",
    ],
    "no-pay": ["파워를 빼지 않기", "앞면으로 낼 때는 토큰 값만큼 파워를 빼야 합니다."],
  },
  fails: "여기서 틀림",
  mayFail: "틀릴 수 있음",
  here: (outcome, answer) =>
    outcome === answer
      ? `이 퍼즐에서는 우연히 정답: ${answer}`
      : `이 퍼즐에서: ${typeof outcome === "number" ? `출력 ${outcome}` : outcome === "endless" ? "끝나지 않음" : "배열 밖을 읽을 수 있음"}, 정답 ${answer}`,
  smallest: "가장 작은 반례:",
  watch: "틀리는 과정 보기",
  load: "이 반례 시험하기",
  inLanguage: (language) => `달라지는 줄(${language}):`,
  rightLine: "정답",
  wrongLine: "오답",
  noLine: "이 줄 없음",
};

/** @type {Messages["replay"]} */
export const replay = {
  rightRun: "올바른 실행",
  starts: (step) => `한 단계씩 실행해 보세요. ${step}단계(깃발)에서 잘못됩니다.`,
  startsLucky: (step) => `한 단계씩 실행해 보세요. ${step}단계에서 달라지지만, 이 퍼즐에서는 답이 맞습니다.`,
  startsRight: "한 단계씩 실행해 보세요. 이 퍼즐에서는 올바르게 동작합니다.",
  listing: "아래는 올바른 코드입니다. 실수한 코드는 표시된 줄이 다릅니다.",
  jump: "처음 달라지는 곳으로",
  moves: (step, before) => `${playing(step)} 냅니다. 파워 ${before} → ${step.power}, 점수 ${step.score}`,
  ends: (outcome, answer) =>
    outcome === "endless"
      ? `여기서 무한 루프가 시작됩니다. 아무것도 바뀌지 않아 끝나지 않습니다. 정답은 ${answer}입니다.`
      : outcome === "overrun"
        ? `여기서 배열 밖을 읽을 수 있습니다. 그러면 오류가 나거나 엉뚱한 값이 나올 수 있습니다. 정답은 ${answer}입니다.`
        : `반환값은 ${outcome}${outcome === answer ? "이고, 정답입니다" : `인데, 정답은 ${answer}입니다`}.`,
  rightMoves: (step) => `처음 달라지는 곳: 올바른 실행은 ${playing(step)} 내고, 파워는 ${step.power}입니다.`,
  rightStops: "처음 달라지는 곳: 올바른 실행은 여기서 멈춥니다.",
  onlyReturn: "토큰은 올바르게 냈고, return 줄에서만 달라집니다.",
};
