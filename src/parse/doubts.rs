//! Lists that can be read in two ways. Each is refused, since a guess would be a silent misread.

use super::{
    fault::Fault,
    lexeme::Gap,
    list::{Item, Join, List, Setting},
};
use crate::ErrorKind::{self, *};

type Doubt<'a> = Option<(ErrorKind, &'a [Item])>;

pub(super) fn check(list: &List) -> Result<(), Fault> {
    let by_rows = rows(list);
    // `1,200` above `3,400` is more likely two numbers than a table. A longer row is not.
    let is_table = || list.setting.under_columns || lines(list).any(|line| line.len() > 2);
    let doubt = wrapped(list)
        .or_else(|| tail_of_a_number(&list.items))
        .or_else(|| by_rows.filter(|_| is_table()))
        .or_else(|| thousands(list, Join::Tight))
        .or_else(|| thousands(list, Join::Space))
        .or(by_rows)
        .or_else(|| separators(list));
    doubt.map_or(Ok(()), |(kind, items)| Err(Fault(kind, items[0].span.to(items[items.len() - 1].span))))
}

fn lines(list: &List) -> impl Iterator<Item = &[Item]> {
    list.items.chunk_by(|_, next| !next.starts_line)
}

fn runs(items: &[Item], join: Join) -> impl Iterator<Item = &[Item]> {
    items.chunk_by(move |_, next| next.join == join).filter(|run| run.len() > 1)
}

fn has_commas(items: &[Item]) -> bool {
    items.iter().any(|item| matches!(item.join, Join::Comma | Join::Tight))
}

fn is_padded(item: &Item) -> bool {
    item.shape.leading_zero && item.shape.digits > 1
}

/// No terminal is narrower than this.
const LONG_LINE: usize = 40;

/// `…,41⏎70,…`: a line break between two digits, before a leading zero or in long lines of equal width.
fn wrapped(list: &List) -> Doubt<'_> {
    let mut rows = lines(list).map(<[_]>::len);
    let (first_row, second_row) = (rows.next()?, rows.next()?);
    let is_full = match list.widths[..] {
        // One break gives no widths to compare. But a table has even rows, and commas at their ends if anywhere.
        [only] => {
            only >= LONG_LINE
                && (has_commas(&list.items) || first_row > second_row)
                && (list.bracketed || second_row > 1)
        }
        [first, second] => first == second && first >= LONG_LINE,
        // The copy may have begun in the middle of a line.
        [first, second, ref more @ ..] => {
            first <= second && second >= LONG_LINE && more.iter().all(|&width| width == second)
        }
        [] => false,
    };
    let has_rows = list.items.iter().skip(1).any(|item| item.join != Join::Line);
    let is_split = |pair: &&[Item]| {
        pair[1].join == Join::Line && pair[1].gap == Gap::None && (is_full || is_padded(&pair[1]))
    };
    list.items.windows(2).find(is_split).filter(|_| has_rows).map(|pair| (SplitNumber, pair))
}

/// `1,000`, `1 000`, `1,05`, `1,200.00`, `30, 1 00`, a lone `"1,200"`, and `"100,200"` beside bare numbers
fn tail_of_a_number(items: &[Item]) -> Doubt<'_> {
    let is_alone = items.len() == 1;
    if let Some(cell) =
        items.chunks(1).find(|cell| cell[0].grouped && (is_alone || cell[0].shape.digits == 3))
        && (is_alone || items.iter().any(|item| !item.quoted))
    {
        return Some((ThousandsMark, cell));
    }
    let has_commas = has_commas(items);
    items.windows(2).find_map(|pair| {
        let (head, tail) = (pair[0].shape, &pair[1]);
        let kind = match (tail.join, tail.shape.digits) {
            (Join::Tight | Join::Space, 3) if is_padded(tail) => ThousandsMark,
            (Join::Tight, 3) if tail.shape.has_point && !head.has_point => ThousandsMark,
            (Join::Tight, _) if is_padded(tail) => DecimalComma,
            (Join::Space, _) if is_padded(tail) && has_commas => SplitNumber,
            _ => return None,
        };
        Some((kind, pair))
    })
}

/// `1,200; 3,400` and `1 200, 3 400`: wherever `join` is used, it could be a thousands mark.
fn thousands(list: &List, join: Join) -> Doubt<'_> {
    let mut suspect = None;
    for run in runs(&list.items, join) {
        if !run[0].shape.is_head() || !run[1..].iter().all(|item| item.shape.digits == 3 && !item.quoted) {
            return None;
        }
        // In code and after spaces, `100,200` is common and innocent. `1,200` is not.
        let stands_out = run[0].shape.digits < 3 || (join == Join::Tight && !list.bracketed);
        if run[1].gap == Gap::Binding || (stands_out && run.len() < list.items.len()) {
            suspect = suspect.or(Some((ThousandsMark, run)));
        }
    }
    suspect
}

/// Without brackets, a list is one row or one column.
fn rows(list: &List) -> Doubt<'_> {
    if list.bracketed {
        return None;
    }
    let Setting { named, under_columns, under_power } = list.setting;
    let rows: Vec<&[Item]> = list.items.chunk_by(|_, next| next.join != Join::Line).collect();
    // On several lines, a separator after the last number too is an empty last column.
    let has_columns = under_columns || (list.ends_in_separator && lines(list).nth(1).is_some());
    match rows[..] {
        [first, ..] if under_power && !named => Some((Table, first)),
        // `count: 3` above a column
        [first @ [_], _, ..] if named => Some((FirstLine, first)),
        _ if has_columns => lines(list).find(|line| line.len() > 1).map(|line| (Table, line)),
        [] | [_] => None,
        [row, last @ [_]] if row.len() > 1 => Some((LastLine, last)),
        [first, row] if first.len() <= 2 && row.len() > first.len() => Some((FirstLine, first)),
        _ => rows.iter().find(|row| row.len() > 1).map(|&row| (Table, row)),
    }
}

/// `[30; 3]`, `1,5;2,5`, `30, 10; 25` and `30 10 20, 25`
fn separators(list: &List) -> Doubt<'_> {
    let items = &list.items[..];
    let count = |join| items.iter().filter(|item| item.join == join).count();
    let (tight, spaces) = (count(Join::Tight), count(Join::Space));
    let (commas, cells) = (tight + count(Join::Comma), count(Join::Semicolon) + count(Join::Tab));
    if list.bracketed && matches!(items, [_, Item { join: Join::Semicolon, .. }]) {
        return Some((Repeat, items));
    }
    if tight > 0
        && tight == commas
        && cells + spaces > 0
        && runs(items, Join::Tight).all(|run| run.len() == 2)
    {
        return runs(items, Join::Tight).next().map(|pair| (DecimalComma, pair));
    }
    // Someone typing may change between commas and spaces. That matters where it sets the last number apart.
    let last = items.last()?.join;
    let odd = if cells > 0 && commas + spaces > 0 {
        items.iter().position(|item| matches!(item.join, Join::Semicolon | Join::Tab))?
    } else if commas > 0 && (tight > 0 || list.bracketed) {
        items.iter().position(|item| item.join == Join::Space)?
    } else if items.len() > 3 && commas.min(spaces) == 1 && count(last) == 1 && last != Join::Line {
        items.len() - 1
    } else {
        return None;
    };
    Some((MixedSeparators, &items[odd..=odd]))
}
