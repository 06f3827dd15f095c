import { object } from "./particles.js";

/** @import { Output } from "../../../pkg/core/glue.js" */
/** @import { Messages } from "../index.js" */

const DID = {
  crash: "오류가 났습니다",
  timeout: "끝나지 않았습니다",
  "not-a-number": "정수를 반환하지 않았습니다",
};

/** @param {Output} output */
const did = (output) => (typeof output === "number" ? `${object(output)} 반환했습니다` : DID[output]);

/** @type {Messages["check"]} */
export const check = {
  paste: "내 코드, 오답 화면, 테스트 프로그램의 출력 중 하나를 붙여 넣으세요",
  runsNothing: "내용은 브라우저 밖으로 나가지 않고, 실행되지도 않습니다.",
  isCode: (language) =>
    `${language} 풀이입니다. 테스트 프로그램에 넣어 두었으니, 복사해서 실행한 뒤 그 출력을 여기에 붙여 넣으세요.`,
  cannotRead: {
    unknown:
      "무엇인지 알 수 없습니다. 코드라면 bagOfTokensScore 함수가, 오답 화면이라면 토큰, 파워, 출력이 있어야 합니다.",
    cut: "출력이 잘렸거나 손상되었습니다. 테스트 프로그램의 마지막 줄들을 모두 복사하세요.",
    noPuzzle: "이 결과에는 토큰과 파워가 없습니다. 입력 부분도 함께 복사하세요.",
  },
  badColumn: (found, wanted) =>
    `출력은 ${found}개인데 테스트 케이스는 ${wanted}개입니다. 순서대로 하나씩 붙여 넣으세요.`,
  whichOutput: "이 퍼즐에서 내 코드의 결과는 무엇이었나요? 붙여 넣은 내용만으로는 분명하지 않습니다.",
  noOutput: "퍼즐은 있지만 내 코드의 결과가 없습니다.",
  itGave: did,
  enterIt: "내 출력 입력하기",
  onComputer: "내 컴퓨터에서",
  aboutProgram: (cases) =>
    `테스트 케이스 ${cases}개가 든 프로그램입니다. 코드를 먼저 붙여 넣으면 그 안에 넣어 드립니다.`,
  hasYourCode: (file) => `내 코드가 들어 있습니다. ${file} 파일로 저장하고 실행하세요.`,
  copyProgram: "테스트 프로그램 복사",
  download: "내려받기",
  onLeetCode: "또는 LeetCode에서",
  aboutCases: "테스트 케이스 칸에서 실행하고, 그 출력을 여기에 입력하세요.",
  copyCases: (cases) => `테스트 케이스 ${cases}개 복사`,
  open: { outputs: "출력 직접 입력하기", catalogue: "알려진 실수 모두 보기" },
  yourPuzzles: "내 퍼즐",
  testCases: "테스트 케이스",
  expected: "정답",
  yours: "내 출력",
  outputFor: (tokens, power) => `[${tokens}], 파워 ${power}에 대한 내 출력`,
  noNumber: "숫자가 아닐 때",
  choices: {
    "": "숫자를 반환함",
    crash: "오류가 남",
    timeout: "끝나지 않음",
    "not-a-number": "다른 것을 반환함",
  },
  ending: { crash: "오류", timeout: "안 끝남", "not-a-number": "숫자 아님" },
  badOutput: "표시된 출력은 정수가 아니어서 쓰지 않습니다.",
};

/** @type {Messages["finding"]} */
export const finding = {
  setUp: "코드를 실행하지 못했습니다. 알고리즘이 맞는지는 아직 알 수 없습니다.",
  undefinedName:
    "정의되지 않은 이름이 있다면 철자를 확인하세요. 실행 환경에 없는 라이브러리일 수도 있습니다.",
  compileError: "컴파일되지 않아 아무것도 테스트하지 못했습니다. 그 오류부터 고치세요.",
  accepted: "채점을 통과했습니다.",
  allRight: (outputs, isWholeRun) =>
    isWholeRun
      ? `케이스 ${outputs}개를 모두 통과했습니다. 버그를 찾지 못했습니다.`
      : `${outputs === 1 ? "이 출력은" : `출력 ${outputs}개가 모두`} 정답입니다. 테스트 프로그램에서는 버그가 드러날 수도 있습니다.`,
  failing: "이 퍼즐에서 틀립니다.",
  smallest: "틀린 퍼즐 중 가장 작은 것:",
  gave: (output, answer) => `내 코드는 ${did(output)}. 최대 점수는 ${answer}점입니다.`,
  symptom: {
    "too-low": "답이 너무 작습니다",
    "too-high": "답이 너무 큽니다",
    "not-a-number": "정수를 반환하지 않습니다",
    crash: "오류가 납니다",
    timeout: "끝나지 않습니다",
    wrong: "틀립니다",
  },
  trait: {
    "exact-cost": "토큰 값이 파워와 똑같은 순간이 있는",
    "exact-first": "가장 작은 토큰이 시작 파워와 똑같은",
    unsorted: "토큰이 정렬되어 있지 않은",
    "text-order": "문자열로 정렬하면 순서가 달라지는",
    "ends-with-trade": "올바른 실행이 교환으로 끝나는",
    "ends-face-up": "올바른 실행이 앞면으로 끝나는",
    "pays-for-all": "모든 토큰을 앞면으로 낼 수 있는",
    "no-first-move": "처음부터 낼 토큰이 없는",
    "trade-pays": "교환이 이득인",
    "zero-power": "시작 파워가 0인",
    "empty-bag": "주머니가 비어 있는",
  },
  counts: (how, failed, run) => `실행한 케이스 ${run}개 중 ${failed}개에서 ${how}.`,
  shared: (how, failed, having, trait, others) =>
    `${trait} 케이스 ${having}개 중 ${failed}개에서 ${how}. 그 밖의 ${others}개는 모두 맞습니다.`,
  maybeSlow: (othersWereRun) =>
    `${othersWereRun ? "더 작은 케이스는 맞았으므로" : "퍼즐이 큰 편이므로"} 코드가 느린 것뿐일 수도 있습니다.`,
  watchRight: "올바른 실행 보기",
  clear: "출력 모두 지우기",
  guess: (suspects) => (suspects === 1 ? "짐작되는 실수" : "짐작되는 실수(가까운 순)"),
  exact: (outputs) =>
    outputs === 1
      ? "출력과 일치하지만, 하나만으로는 확실하지 않습니다."
      : `출력 ${outputs}개와 모두 일치합니다.`,
  close: "비슷할 뿐, 모든 출력과 일치하지는 않습니다.",
  moreMayTell: "출력을 더 입력하면 구별될 수도 있습니다.",
  noSuspect: "어떤 실수인지 알 수 없습니다. 올바른 실행과 한 단계씩 비교해 보세요.",
};
