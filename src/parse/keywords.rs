//! The words that mean something to the scanner.

use super::letters::plain;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Keyword {
    Tokens,
    Power,
    /// The expected answer, or an assertion about it.
    Answer,
    /// Prose about the puzzle follows.
    Explanation,
}

/// Where a word counts as its keyword. Letter case and `_` never matter.
enum Form {
    Alone,
    /// Only before `=` or `:`.
    Assigned,
    /// Also as one word of a longer name, such as `assertEquals` or `초기파워`.
    InName,
}

const KEYWORDS: [(Keyword, Form, &[&str]); 10] = {
    use {Form::*, Keyword::*};
    [
        (Power, Alone, &["power", "initialpower", "startingpower"]),
        (Power, Assigned, &["p", "힘"]),
        (Power, InName, &["파워", "能量"]),
        (Tokens, Alone, &["tokens", "token"]),
        (Tokens, Assigned, &["input", "입력", "输入"]),
        (Tokens, InName, &["토큰", "令牌"]),
        (Answer, Alone, &["output", "answer", "result", "tobe", "eq", "출력", "输出"]),
        (Answer, Assigned, &["ans", "want", "score", "정답", "결과", "기댓값"]),
        (Answer, InName, &["assert", "expect", "expects", "expected", "should", "equal", "equals", "结果"]),
        (Explanation, Assigned, &["explanation", "constraints", "설명", "해설", "조건", "解释", "提示"]),
    ]
};

/// After a number, these change its worth.
pub(super) const UNITS: &[&str] = &[
    "k", "m", "hundred", "thousand", "million", "billion", "십", "백", "천", "만", "억", "百", "千", "万",
    "亿",
];

/// Korean joins these to a number, and they leave it as it is.
pub(super) const ENDINGS: &[&str] = &["입니다", "이에요", "예요", "이고", "이면", "인데", "일 때", "일때"];

/// They join a list to the label after it.
pub(super) const JOINERS: &[&str] = &["and", "with", "이고"];

/// Before the power's label in a comment, these do not make a sentence.
pub(super) const LEAD_INS: &[&str] =
    &["and", "with", "the", "initial", "starting", "초기", "시작", "int", "let", "const", "var", "define"];

/// A name that ends in one of these is a list's.
const LIST_NAMES: &[&str] = &[
    "tokens",
    "nums",
    "numbers",
    "values",
    "vals",
    "items",
    "elements",
    "costs",
    "prices",
    "weights",
    "cards",
    "coins",
    "data",
    "bag",
    "list",
    "lst",
    "array",
    "arr",
    "vector",
    "vec",
    "목록",
    "배열",
    "리스트",
    "数组",
    "列表",
];

/// With one of these, it names a figure about the list: `numValues`, `size of array`.
const MEASURES: &[&str] =
    &["n", "no", "num", "number", "count", "size", "len", "length", "total", "sum", "max", "min"];

/// After one of these, `power == 5` asks, and does not tell.
pub(super) const CONDITIONS: &[&str] = &["if", "elif", "while"];

/// Their round brackets hold a list. Those of `Array(3)` or `sizeof(4)` do not.
pub(super) const LIST_MAKERS: &[&str] =
    &["c", "of", "list", "aslist", "listof", "mutablelistof", "arraylistof", "arrayof", "intarrayof"];

/// A word in lower case, without underscores.
pub(super) fn folded(word: &str) -> String {
    word.chars().map(|letter| plain(letter).to_ascii_lowercase()).filter(|&letter| letter != '_').collect()
}

/// `assigned` says whether `=` or `:` follows, as it must after a numbered name such as `power2`.
pub(super) fn of(name: &str, assigned: bool) -> Option<Keyword> {
    let whole = folded(name);
    let stem = if assigned { whole.trim_end_matches(|last: char| last.is_ascii_digit()) } else { &whole };
    let fits = |form: &Form, word: &str| match form {
        Form::Alone => stem == word,
        Form::Assigned => assigned && stem == word,
        Form::InName => stem == word || has_word(name, word),
    };
    KEYWORDS.iter().find(|(_, form, words)| words.iter().any(|word| fits(form, word))).map(|entry| entry.0)
}

/// Whether a name, of one word or several, says that its value is a list.
pub(super) fn means_list(name: &str) -> bool {
    let name = name.trim_end_matches(|last: char| last.is_ascii_digit());
    let is_last = |word: &&str| {
        if word.is_ascii() {
            parts(name).last().is_some_and(|part| part.eq_ignore_ascii_case(word.as_bytes()))
        } else {
            name.ends_with(word)
        }
    };
    LIST_NAMES.iter().any(is_last) && !MEASURES.iter().any(|word| has_word(name, word))
}

/// Code marks where a word ends by `_` or a capital.
fn parts(name: &str) -> impl Iterator<Item = &[u8]> {
    name.as_bytes().chunk_by(|&last, &next| {
        last.is_ascii_alphabetic()
            && next.is_ascii_alphabetic()
            && (last.is_ascii_uppercase() || next.is_ascii_lowercase())
    })
}

/// Korean and Chinese do not mark where a word ends.
fn has_word(name: &str, word: &str) -> bool {
    if word.is_ascii() {
        parts(name).any(|part| part.eq_ignore_ascii_case(word.as_bytes()))
    } else {
        name.as_bytes().windows(word.len()).any(|part| part == word.as_bytes())
    }
}
