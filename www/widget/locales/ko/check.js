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

const SECOND_LINE = "첫 줄에서 오류가 나면 거기서 멈추세요. 둘째 줄은 이전 코드를 실행합니다.";

/** @type {Messages["check"]} */
export const check = {
  purpose: "내 풀이가 왜 틀리는지 찾아봅니다. 틀리는 가장 작은 퍼즐과 짐작되는 실수를 알려 줍니다.",
  steps: { code: "내 코드(선택)", run: "실행하기", report: "실행 결과" },
  runsNothing: "풀이를 붙여 넣으세요. 브라우저 밖으로 나가지 않고, 실행되지도 않습니다.",
  paste: "오답 화면, 테스트 프로그램의 출력, 또는 출력 8개를 붙여 넣으세요.",
  obstacle: {
    "no-function":
      "bagOfTokensScore(tokens, power) 함수를 찾지 못했습니다. 테스트 프로그램을 쓰려면 함수 이름을 이렇게 바꾸세요. 케이스 8개는 그대로 쓸 수 있습니다.",
    "no-program":
      "이 코드에 맞는 테스트 프로그램은 없지만, 케이스 8개는 어느 언어에서나 쓸 수 있습니다. Python, Java, C++, JavaScript, Rust 코드라면 함수가 시작하는 줄을 확인하세요.",
    "two-solutions":
      "이 파일에는 함수가 두 번 이상 정의되어 있습니다. 테스트할 하나만 남기고, 나머지는 지우거나 이름을 바꾸세요.",
    "python-2": "괄호 없는 print는 Python 2 문법이고, 테스트 프로그램은 Python 3용입니다. print(x)로 쓰세요.",
  },
  otherLanguage: (language) =>
    `${language} 코드로 보입니다. 테스트 프로그램을 받으려면 ${language} 항목을 고르세요.`,
  foreign: (line) =>
    `테스트 프로그램은 파일 하나라서 “${line}” 줄을 쓸 수 없습니다. 그 줄과, 그 줄이 필요한 부분을 지우세요.`,
  cannotRead: {
    unknown:
      "무엇인지 알 수 없습니다. 오답 화면이라면 토큰, 파워, 출력이 있어야 합니다. 명령이 실패했다면 그 언어가 설치되어 있는지, 명령을 실행한 폴더에 파일이 저장되어 있는지 확인하세요.",
    code: "코드로 보입니다. 코드는 1번 칸에 넣고, 여기에는 실행한 결과를 넣으세요.",
    cut: "출력이 잘렸거나 손상되었습니다. 테스트 프로그램의 마지막 줄들을 모두 복사하세요.",
    mixed:
      "실패한 결과와 통과한 결과가 함께 있어서 어느 것이 마지막인지 알 수 없습니다. 결과를 하나만 붙여 넣으세요.",
    noPuzzle: "이 결과에는 토큰과 파워가 없습니다. 입력 부분도 함께 복사하세요.",
  },
  badColumn: (found, wanted) =>
    `출력은 ${found}개인데 테스트 케이스는 ${wanted}개입니다. 순서대로 하나씩 붙여 넣으세요.`,
  whichOutput: "이 퍼즐에서 내 코드의 결과는 무엇이었나요? 붙여 넣은 내용만으로는 분명하지 않습니다.",
  noOutput: "퍼즐은 있지만 내 코드의 결과가 없습니다.",
  itGave: did,
  enterIt: "내 출력 입력하기",
  onComputer: "내 컴퓨터에서",
  hasYourCode: (cases, file) =>
    `내 코드와 케이스 ${cases}개가 들어 있습니다. ${file} 파일로 저장하고 실행하세요.`,
  notes: {
    python: "Windows에서는 python3 대신 py를 입력하세요.",
    cpp: "Windows에서는 WSL을 쓰세요. 시작하자마자 멈추거나 죽으면 -fsanitize=address를 빼세요.",
    java: SECOND_LINE,
    rust: `${SECOND_LINE} 예전 코드나 Rust 1.85 이전 버전에는 edition 2021이 필요할 수 있습니다.`,
  },
  copyProgram: "테스트 프로그램 복사",
  download: (file) => `${file} 내려받기`,
  copyCases: (cases) => `케이스 ${cases}개 복사`,
  useCases: (cases) =>
    `테스트 케이스 ${cases}개를 LeetCode의 테스트 케이스 칸에 붙여 넣고, 나온 출력을 여기에 입력하세요.`,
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
  earlier: "코드를 고치기 전의 결과가 들어 있습니다. “출력 모두 지우기”를 누르고 다시 실행하세요.",
  otherCode:
    "이 테스트 프로그램은 지금 1번 칸에 있는 것과 다른 코드로 만든 것입니다. 코드는 1번 칸에서 고치고, 프로그램을 다시 받아 그 파일을 실행하세요. 두 번째로 내려받은 파일은 이름이 다를 수 있습니다.",
  afterError:
    "이 실행 위에 컴파일 오류가 있습니다. 새로 컴파일한 것인지 예전 프로그램인지 알 수 없습니다. 다시 컴파일하고 그 실행만 붙여 넣으세요.",
  ranRight: (cases) => `실행된 프로그램은 케이스 ${cases}개에서 맞았습니다.`,
  stopped: {
    "set-up": [
      "코드를 실행하지 못했습니다. 알고리즘이 맞는지는 아직 알 수 없습니다.",
      "정의되지 않은 이름이 있다면 철자를 확인하세요. 실행 환경에 없는 라이브러리일 수도 있습니다.",
    ],
    outside: [
      "함수 밖의 줄이 실패했거나, 입력을 기다렸거나, 끝나지 않았습니다.",
      "직접 쓴 테스트처럼 함수 밖에 있는 줄을 지우고 다시 실행하세요. 함수에 필요한 import는 남겨 두세요.",
    ],
    survives: [
      "값이 다음 호출까지 남아 있습니다. 이 퍼즐은 혼자 실행하면 맞지만 다른 케이스 뒤에는 틀립니다.",
      "전역 변수, static 변수, 캐시를 찾아 호출할 때마다 초기화하세요. 그런 것이 없다면 배열 밖을 읽거나 난수를 쓰는 곳을 찾아보세요.",
    ],
    sanitizer: [
      "AddressSanitizer가 시작하지 못했습니다. 알고리즘이 맞는지는 아직 알 수 없습니다.",
      "-fsanitize=address를 빼고 다시 컴파일하세요.",
    ],
    "python-2": ["Python 2 코드인데, 테스트 프로그램은 Python 3용입니다.", "print x 대신 print(x)로 쓰세요."],
    "compile-error": [
      "컴파일되지 않아 아무것도 테스트하지 못했습니다.",
      "첫 오류부터 고치세요. 다른 파일의 이름이 나오면 그것을 쓰는 부분을 지우세요. 파일을 찾지 못했다면 명령을 실행한 폴더에 저장하세요.",
    ],
  },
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
  maybeDeep:
    "더 작은 케이스는 맞았으므로 이 Python에서 재귀가 너무 깊은 것뿐일 수도 있습니다. @cache에는 별도의 한도가 있을 수 있습니다.",
  onlyPanel:
    "틀린 것은 붙여 넣은 채점 결과 하나뿐이고, 직접 입력한 출력은 맞습니다. 그 뒤에 코드를 고쳤다면 채점 결과를 지우세요.",
  clearPanel: "붙여 넣은 채점 결과 지우기",
  watchRight: "올바른 실행 보기",
  clear: "출력 모두 지우기",
  guess: (suspects) => (suspects === 1 ? "짐작되는 실수" : "짐작되는 실수(가까운 순)"),
  exact: (outputs) =>
    outputs === 1
      ? "출력과 일치하지만, 하나만으로는 확실하지 않습니다."
      : `출력 ${outputs}개와 모두 일치합니다.`,
  close: "비슷할 뿐, 모든 출력과 일치하지는 않습니다.",
  severalBugs: "버그가 둘 이상일 수도 있습니다.",
  moreMayTell: "출력을 더 입력하면 구별될 수도 있습니다.",
  noSuspect: "어떤 실수인지 알 수 없습니다. 올바른 실행과 한 단계씩 비교해 보세요.",
};
