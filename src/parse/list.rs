//! A list: where one starts, its numbers, and what separates each from the one before.

use super::{
    fault::Fault,
    keywords::Keyword::{Power, Tokens},
    keywords::{JOINERS, LIST_MAKERS, folded},
    label::gives_value,
    lexeme::{Bracket::*, Gap, Kind::*, Rest},
    number::{self, Shape},
};
use crate::{ErrorKind::*, MAX_TOKENS, Span};

/// What separates an item from the one before it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Join {
    Start,
    /// A comma with a digit on each side.
    Tight,
    Comma,
    Semicolon,
    Space,
    Tab,
    Line,
}

pub(super) struct Item {
    pub value: u32,
    pub span: Span,
    /// Of its first group of digits.
    pub shape: Shape,
    pub join: Join,
    pub gap: Gap,
    /// Whether it starts a line, even one that carries on a row.
    pub starts_line: bool,
    pub quoted: bool,
    /// Whether it has thousands marks, as a quoted cell may.
    pub grouped: bool,
}

/// What the text before a list says of it.
#[derive(Clone, Copy, Default)]
pub(super) struct Setting {
    /// A name stands before it, as in `count: 3`.
    pub named: bool,
    /// The heading above has several cells, as a table's first row does.
    pub under_columns: bool,
    /// The heading above names the power.
    pub under_power: bool,
}

#[derive(Default)]
pub(super) struct List {
    pub items: Vec<Item>,
    pub bracketed: bool,
    pub ends_in_separator: bool,
    /// The width of each of its lines but the last.
    pub widths: Vec<usize>,
    pub setting: Setting,
}

impl List {
    pub fn values(&self) -> Vec<u32> {
        self.items.iter().map(|item| item.value).collect()
    }
}

/// Whether a bracket opens a list here, and not a type, a subscript, a call or a block.
pub(super) fn opens(rest: Rest) -> bool {
    let Open(bracket) = rest.kind() else { return false };
    let (behind, inside) = (rest.behind(), rest.after(1).skip(&[Break, Quote]));
    let second = inside.after(1).skip(&[Quote]);
    let after_name = matches!(behind.kind, Word | Key(_)) && (rest.first().touches() || bracket == Round);
    match (bracket, inside.kind(), second.kind()) {
        (Round, Number | Minus | Close(_), Comma) if after_name && behind.kind == Word => {
            ["list", "of", "array"].iter().any(|end| folded(behind.text).ends_with(end))
                || behind.is_one_of(LIST_MAKERS)
        }
        (Round, Number | Minus | Close(_), _) if after_name => behind.is_one_of(LIST_MAKERS),
        (Round, Number, Comma) => matches!(behind.kind, Edge | Break | Equals | Colon | Open(_) | Comma),
        (Round, ..) => false,
        (Square, Close(_), _) if behind.kind == Word && ends_type(second) => false,
        // `int[]`, `[]int`, `int[3]` and a console's `In [3]:`
        (Square, Close(_), next) => !(after_name || (next == Word && second.first().touches())),
        (Square, Number, Close(_)) => !after_name && second.after(1).kind() != Colon,
        // The empty block of `if (x) {}` and `if x != 2 {}`
        (_, Close(_), _) => !matches!(behind.kind, Close(Round) | Number),
        (_, Number | Comma, _) | (_, Minus | Operator | Mark, Number) => true,
        (Square, Word | Ellipsis, Comma | Number) => !after_name,
        (Square, Word, _) => behind.kind.assigns(),
        _ => false,
    }
}

/// Whether this is what follows the brackets in `int [] a =`, `int a [] =`, `new int [] {` or `(String [] args)`.
fn ends_type(rest: Rest) -> bool {
    matches!(
        rest.kinds(),
        [Equals | Open(Curly), _] | [Word | Key(Tokens), Equals | Comma | Semicolon | Close(Round)]
    )
}

/// The value that starts here, if it ends before any list starts: `(7)` or `load()`, and then a comma,
/// a comparison, another label, or the bracket that closes around it.
pub(super) fn other_value(start: Rest) -> Option<Span> {
    let (first, mut depth) = (start.skip(&[Quote]).first().start, 0);
    for rest in start.along_line() {
        let is_first = rest.first().start <= first;
        match (rest.kinds::<3>(), depth) {
            _ if opens(rest) => return None,
            // In `Input: nums = …` and `Input: power = …`, the list is still to come.
            ([Key(keyword), ..], _) if (is_first || keyword == Tokens) && gives_value(rest) => return None,
            ([Equals | Colon | Semicolon, ..], 0) => return None,
            // `array<int, 3>`
            ([Comma, Number, Mark], 0) => {}
            ([Comma | Yields | Close(_), ..], 0) if is_first => return Some(start.span(1)),
            ([Comma | Close(_), ..], 0) => return Some(start.until(rest)),
            ([Yields, ..], 0) if rest.first().text.ends_with('=') => return Some(start.until(rest)),
            ([Key(_), ..], 0) if gives_value(rest) => return Some(start.until(rest)),
            ([Open(_), ..], _) => depth += 1,
            ([Close(_), ..], _) => depth -= 1,
            _ => {}
        }
    }
    None
}

/// Reads the list that starts here: at an opening bracket, a quote, or its first number.
pub(super) fn read(start: Rest, setting: Setting) -> Result<(List, Rest), Fault> {
    let closer = match start.kind() {
        Open(bracket) => Some(Close(bracket)),
        _ => quotes_list(start).then_some(Quote),
    };
    let bulleted = is_bullet(start) && is_bullet(start.after(2).skip(&[Break]));
    let mut list = List { bracketed: matches!(closer, Some(Close(_))), setting, ..List::default() };
    let mut rest = start.after(closer.is_some().into());
    let mut join = Join::Start;
    loop {
        let separated = matches!(join, Join::Start | Join::Tight | Join::Comma | Join::Semicolon);
        match rest.kind() {
            kind if Some(kind) == closer => return Ok((list, rest.after(1))),
            kind if kind == Number || quoted_number(rest).is_some() => {
                let (item, end) = item(rest, join)?;
                if list.items.len() == MAX_TOKENS {
                    return Err(Fault(TooManyTokens, item.span));
                }
                list.items.push(item);
                (list.ends_in_separator, join, rest) = (false, Join::Space, end);
                continue;
            }
            Comma | Semicolon if separated => return Err(Fault(EmptyPlace, rest.span(1))),
            Comma if rest.behind().kind == Number && number::is_tight(rest) => join = Join::Tight,
            Comma => (join, list.ends_in_separator) = (Join::Comma, true),
            Semicolon => (join, list.ends_in_separator) = (Join::Semicolon, true),
            Break => {
                list.widths.extend(Some(rest.first().column).filter(|&width| width > 0));
                join = if separated { join } else { Join::Line };
            }
            Minus if bulleted && is_bullet(rest) => {}
            // NumPy writes `30.`
            Dot if list.bracketed && rest.behind().kind == Number && rest.first().touches() => {}
            Close(_) if list.bracketed => return Err(Fault(UnmatchedBracket, rest.span(1))),
            Edge | Key(Power) if closer.is_some() => return Err(Fault(Unclosed, start.span(1))),
            Open(_) if closer.is_none() && join == Join::Line => return Ok((list, rest)),
            Ellipsis if closer.is_none() => return Err(Fault(CutShort, rest.span(1))),
            _ if closer.is_none() && ends_bare_list(rest) => return Ok((list, rest)),
            Quote => return Err(bad_cell(rest)),
            _ => return Err(number::misplaced(rest)),
        }
        rest = rest.after(1);
    }
}

/// The list between these places must not be part of a sum, or be followed by dots.
pub(super) fn check_ends(start: Rest, end: Rest, bracketed: bool) -> Result<(), Fault> {
    match (start.behind(), end.kind()) {
        (sign, _) if sign.kind == Operator => Err(Fault(Arithmetic, sign.span().to(start.until(end)))),
        _ if !bracketed || gives_value(end.after(1)) => Ok(()),
        (_, Operator | Minus) => Err(number::misplaced(end)),
        (_, Ellipsis) => Err(Fault(CutShort, end.span(1))),
        _ => Ok(()),
    }
}

fn item(start: Rest, join: Join) -> Result<(Item, Rest), Fault> {
    let cell = quoted_number(start);
    let (first, end) = cell.unwrap_or((start, start.after(1)));
    let gap = start.first().gap;
    let item = Item {
        value: number::value(first, end)?,
        span: first.until(end),
        shape: Shape::of(first.first()),
        join: if join == Join::Space && gap == Gap::Tab { Join::Tab } else { join },
        gap: if join == Join::Line { gap.max(start.behind().gap) } else { gap },
        starts_line: start.behind().kind.ends_line(),
        quoted: cell.is_some(),
        grouped: first.first().start < end.behind().start,
    };
    Ok((item, end.after(cell.is_some().into())))
}

/// Where the one number between this quote and the next starts and ends.
fn quoted_number(rest: Rest) -> Option<(Rest, Rest)> {
    let end = (rest.kind() == Quote && rest.after(1).kind() == Number)
        .then(|| number::past_thousands(rest.after(1)))?;
    (end.kind() == Quote).then_some((rest.after(1), end))
}

/// Whether a quote here is around the whole list, not around its first number.
fn quotes_list(rest: Rest) -> bool {
    quoted_number(rest).map_or(rest.kind() == Quote, |(first, end)| {
        let next = end.after(1).skip(&[Comma, Semicolon, Break]);
        number::is_tight(first.after(1))
            && Shape::of(first.first()).digits == 3
            && quoted_number(next).is_none()
    })
}

/// `- 30` in Markdown or YAML. It takes two of them to tell from a minus sign.
fn is_bullet(rest: Rest) -> bool {
    let next = rest.after(1).first();
    rest.first().text == "-" && rest.behind().kind.ends_line() && next.kind == Number && !next.touches()
}

fn bad_cell(quote: Rest) -> Fault {
    let inside = quote.after(1);
    let ends_number = quote.behind().kind == Number && quote.first().touches();
    match inside.kind() {
        Number if number::is_tight(inside.after(1)) => Fault(DecimalComma, inside.span(3)),
        // This quote opens no cell, so what follows it is not at fault.
        _ if ends_number => Fault(NotANumber, quote.span(1)),
        Comma | Semicolon | Close(_) => Fault(NotANumber, quote.span(1)),
        Number | Edge | Break => Fault(Unclosed, quote.span(1)),
        Quote => Fault(Missing, quote.span(2)),
        _ => number::misplaced(inside),
    }
}

/// A list without brackets runs to the end, a full stop, or a label that has a value.
fn ends_bare_list(rest: Rest) -> bool {
    let joins = matches!(rest.kind(), Minus | Operator | Mark | Bar) || rest.first().is_one_of(JOINERS);
    match rest.kinds() {
        [Edge | Yields | Close(_), _] | [Dot, Break | Edge | Key(_)] => true,
        _ => gives_value(rest.after(joins.into()).skip(&[Quote])),
    }
}
