// Cuts a judge's panel into sections at its headings.

import { namesOf } from "../../puzzle/lists.js";

// Patterns with other letters are strings, since the build can escape a string to ASCII, but not a pattern.
const WRONG = "wrong answer|not accepted|[未不]通过|解答错误|틀렸습니다";

// Where two names start at the same place, the earlier one wins.
const HEADINGS = {
  timeout: "(?:time|memory|output) limit exceeded|超出(?:时间|内存|输出)限制|(?:시간|메모리|출력) 초과",
  crash: "runtime error|执行出错|런타임 에러",
  compile: "compil(?:e|ation) error|编译出错|컴파일 에러",
  accepted: "accepted|执行通过|通过|맞았습니다!*",
  other: `${WRONG}|use testcase|test result|explanation|constraints|example|diff|runtime|添加到测试用例|解释|差别|실행 결과|설명`,
  expected:
    "(?:expected|correct|right|sample)[ _](?:output|answer|result|value)|expected|want|预期(?:结果|输出)|기[댓대] ?값|(?:예상|기대|예제) (?:출력|결과)|정답",
  stdout: "std ?out|standard output|标准输出|표준 출력|출력(?= 〉)",
  input: "(?:your |last executed )?input|last case|test ?case|(?:最后执行的)?输入|입력값?",
  // These say whose number it is. A plain "Output" stands in the problem's own examples too.
  theirs:
    "(?:your|my|actual) (?:output|answer|result)|actual|received|but (?:was|found)|got|(?:실행한 )?결[괏과]값|(?:내|나의|실제) (?:출력|결과)",
  output: "output|answer|输出|출력값?",
};

/** A verdict against the code, as a heading or not. */
export const FAILURE = RegExp([WRONG, HEADINGS.timeout, HEADINGS.crash, HEADINGS.compile].join("|"), "i");

/** @typedef {keyof typeof HEADINGS} Role */

/**
 * @typedef {object} Section
 * @property {Role | "top"} role The top is what stands above the first heading.
 * @property {boolean} alone Whether its heading has a line to itself, with no colon.
 * @property {number} start Where its body starts in the whole text.
 * @property {string} body
 */

const ROLES = namesOf(HEADINGS);
const NAME = ROLES.map((role) => `(${HEADINGS[role]})`).join("|");
const NOTE = "(?: \\(\\d+ ?ms\\)| #?\\d+(?=:))?[*\\t ]{0,9}";

// A name is a heading before a colon, before a value, or at the end of its line.
const HEADING = RegExp(
  `(?<![a-z가-힣])(?:${NAME})${NOTE}(?:[:：=〉|]|$|(?<=\\s)(?=[-\\d[<]|tokens|none|null|undefined))`,
  "gim",
);

/**
 * The learner's prints may look like headings. So below the prints, a heading counts only if the panel has not
 * had it above them, and if it is not written more loosely than theirs.
 * @param {string} text
 * @returns {Section[]} All but the prints.
 */
export function sectionsOf(text) {
  /** @type {Section[]} */
  const sections = [{ role: "top", alone: false, start: 0, body: "" }];
  const above = new Set();
  let [open] = sections;
  /** @type {Section | undefined} */
  let prints;
  for (const match of text.matchAll(HEADING)) {
    const role = ROLES[match.slice(1).findIndex(Boolean)];
    const start = match.index + match[0].length;
    const startsLine = /(^|\n)[^\p{L}\d\n]*$/u.test(text.slice(Math.max(0, match.index - 20), match.index));
    const alone = startsLine && !/[:=\uff1a\u3009]$/.test(match[0]) && /^[\r\n]?$/.test(text.charAt(start));
    // "It is not getting accepted" is a sentence, and no verdict.
    if (role === "accepted" && !startsLine) continue;
    if (prints && (above.has(role) || (prints.alone && !alone))) continue;
    open.body = text.slice(open.start, match.index);
    open = { role, alone, start, body: "" };
    if (role === "stdout") prints ??= open;
    else sections.push(open);
    if (!prints) above.add(role);
  }
  open.body = text.slice(open.start);
  return sections;
}
