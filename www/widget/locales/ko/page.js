const NEEDS = {
  list: "쉼표로 구분한 4294967295 이하의 정수",
  number: "4294967295 이하의 정수",
  moves: "u0,d3 형식의 동작 목록",
};

/** @type {typeof import("../en/page.js").page} */
export const page = {
  title: "948. Bag of Tokens (토큰 주머니)",
  goal: "토큰 주머니 퍼즐: 토큰을 내서 가장 높은 점수를 만드세요.",
  rules: "규칙",
  shortRules: [
    ["▲ 앞면:", "토큰 값만큼 파워를 쓰고 +1점"],
    ["▼ 뒷면:", "1점을 그만큼의 파워와 교환"],
  ],
  theme: "어두운 화면",
  share: "공유",
  close: "닫기",
  wholePage: "전체 페이지 열기 ↗",
  copyLink: "링크 복사",
  copyMarkdown: "그리디 풀이를 Markdown으로 복사",
  afterGame: "정답이 들어 있어서 게임이나 퀴즈가 끝난 뒤에 쓸 수 있습니다.",
  embed: "내 페이지에 넣기",
  figure: {
    watch: "작은 그림: 그리디 풀이의 현재 단계",
    play: "작은 게임: 이 퍼즐을 처음부터",
    why: "작은 그림: 예시 게임의 교환 논증",
    mistakes: "작은 입력란: 독자가 자기 코드를 점검",
  },
  exercise: "연습 문제: 힌트 없이 게임 하나",
  copyExercise: "문제 링크 복사",
  everything: "모든 탭",
  how: "코드 종류",
  asIframe: "iframe",
  asTag: "스크립트 태그",
  colours: "색상",
  anyTheme: "색상 자동",
  light: "밝게",
  dark: "어둡게",
  embedCode: "임베드 코드",
  copyEmbed: "임베드 코드 복사",
  resizer:
    "스크립트를 쓸 수 있는 사이트라면 프레임 위에 넣는 짧은 스크립트로 프레임 높이를 내용에 맞출 수 있습니다.",
  copyResizer: "스크립트 복사",
  hosting: (file, placeholder) =>
    `이 페이지는 온라인에 있지 않아서 지금은 코드를 붙여 넣어도 아무것도 나오지 않습니다. ${file} 파일을 웹 호스팅에 올리고, 코드의 ${placeholder} 부분을 그 파일의 주소로 바꾸세요.`,
  download: (file) => `${file} 내려받기`,
  fileIsAt: (path) => `파일은 내 컴퓨터에 있습니다: ${path}`,
  cut: "내용이 더 있지만 프레임 때문에 여기서 잘립니다. 전체를 인쇄하려면 링크를 복사해 그 페이지를 인쇄하세요.",
  about: "LeetCode 948번 · 모든 계산은 브라우저에서 이루어집니다",
  gallery: "다른 임베드 방법(영어)",
  fixFirst: "토큰과 파워를 바르게 입력해야 공유할 수 있습니다.",
  tooLarge: "퍼즐이 너무 커서 링크에 담을 수 없습니다. 대신 입력한 내용을 공유하세요.",
  damaged: "링크가 손상되었습니다.",
  partly: "읽을 수 있는 부분은 아래에 표시합니다.",
  damage: {
    missing: ({ key }) => `${key} 값이 없습니다. 링크가 잘렸을 수 있습니다.`,
    repeated: ({ key }) => `${key} 값이 여러 번 나옵니다.`,
    malformed: ({ key, found, needs }) =>
      `${key}에 ${found ? `읽을 수 없는 값(“${found}”)이` : "빈 자리가"} 있습니다. 가능한 값: ${Array.isArray(needs) ? needs.join(", ") : NEEDS[needs]}.`,
    "too-many": () => "토큰이 100,000개를 넘습니다.",
    "too-long": () => "길이가 2,000,000자를 넘습니다.",
  },
};
