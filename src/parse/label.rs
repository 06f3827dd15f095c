//! The way from a keyword to its value.

use super::{
    keywords::Keyword,
    lexeme::{Bracket::Square, Kind::*, Rest},
};

pub(super) struct Label<'a> {
    pub keyword: Keyword,
    /// Whether `=`, `:` or an arrow leads to the value.
    pub assigned: bool,
    pub value: Rest<'a>,
}

impl<'a> Label<'a> {
    /// The label that starts here, if a keyword does.
    pub fn at(rest: Rest<'a>) -> Option<Self> {
        let Key(keyword) = rest.kind() else { return None };
        let sign = past_pair(rest).unwrap_or_else(|| past_type(rest.after(1).skip(&[Quote])));
        let value = sign.skip(&[Equals, Colon, Yields]);
        // `power is 25`, and `power,25` in a CSV row
        let starts_cell = rest.behind().kind.ends_line() || rest.behind().kind == Quote;
        let is_link = value.first().text == "is" || (starts_cell && value.kinds() == [Comma, Number]);
        let assigned = matches!(sign.kind(), Equals | Colon | Yields);
        Some(Self { keyword, assigned, value: value.after(is_link.into()).skip(&[Break]) })
    }

    pub fn has_number(&self) -> bool {
        matches!(self.value.skip(&[Quote]).kinds(), [Number, _] | [Minus, Number])
    }

    /// Whether the value is on a line below the keyword.
    pub fn is_above(&self) -> bool {
        self.value.behind().kind == Break
    }
}

/// Whether a label that is given a value starts here, not a name in passing.
pub(super) fn gives_value(rest: Rest) -> bool {
    Label::at(rest).is_some_and(|label| label.assigned || matches!(label.value.kind(), Number | Minus))
}

/// The `=` in Python's `tokens, power = [30, 10], 25`. The power then follows its list, as it may anywhere.
fn past_pair(name: Rest) -> Option<Rest> {
    let is_pair = name.kinds() == [Key(Keyword::Tokens), Comma]
        && name.after(2).kinds() == [Key(Keyword::Power), Equals]
        && name.after(4).kind() == Open(Square);
    is_pair.then(|| name.after(3))
}

/// The longest type that is passed over between a name and its `=`, in lexemes.
const LONGEST_TYPE: usize = 8;

/// Passes over the type in `tokens: Vec<u32> =`, `tokens[3] =` or `power int =`.
fn past_type(start: Rest) -> Rest {
    let mut in_brackets = false;
    for rest in start.after(usize::from(start.kind() == Colon)).along_line().take(LONGEST_TYPE) {
        match rest.kind() {
            Equals => return rest,
            Open(Square) | Close(Square) => in_brackets = rest.kind() == Open(Square),
            Word | Mark | Bar => {}
            Number | Semicolon if in_brackets => {}
            _ => break,
        }
    }
    start
}
