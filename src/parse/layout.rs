//! Drops what only lays a text out: comments, Markdown, placeholders, and the empty cells of a spreadsheet.

use super::{
    comment::{self, Says},
    keywords::Keyword,
    label,
    lexeme::{Bracket::*, Gap, Kind, Kind::*, Lexeme, Rest},
    list,
};
use crate::Span;

/// The lexemes that are left, and the comments that have a number.
pub(super) fn tidy(mut lexemes: Vec<Lexeme>) -> (Vec<Lexeme>, Vec<Span>) {
    let has = |kinds: &[Kind]| lexemes.iter().any(|lexeme| kinds.contains(&lexeme.kind));
    let (has_asides, has_strings) = (has(&[Comment, Star, Mark]), has(&[Quote]));
    let has_lines = has(&[Break, Bar]);
    let mut comments = Vec::new();
    if has_asides {
        lexemes = without_asides(&lexemes, &mut comments);
    }
    if has_strings {
        lexemes = without_placeholders(lexemes);
    }
    if has_lines {
        lexemes = without_padding(&lexemes);
    }
    (lexemes, comments)
}

/// A comment after code goes, unless it gives the power. Any other goes only if it has a power in a
/// sentence, and holds no more of the puzzle. A star goes, unless it multiplies.
fn without_asides<'a>(lexemes: &[Lexeme<'a>], comments: &mut Vec<Span>) -> Vec<Lexeme<'a>> {
    let (mut kept, mut rest) = (Vec::with_capacity(lexemes.len()), Rest::new(lexemes));
    kept.push(lexemes[0]);
    let has_label = (0..lexemes.len()).any(|at| comment::labels_tokens(rest.after(at)));
    // Everything up to this offset is in a comment that was looked through for the power.
    let mut read_until = 0;
    while rest.kind() != Edge {
        let (lexeme, next, last) =
            (lexemes[lexemes.len() - rest.left()], rest.after(1), kept[kept.len() - 1].kind);
        let line_end = || rest.along_line().last().unwrap_or(rest).after(1);
        // Python's `25 // 2` divides.
        let divides = lexeme.kind == Comment && last == Number && next.kind() == Number;
        let follows_code = lexeme.kind == Comment
            && !divides
            && !matches!(last, Edge | Break | Mark | Word | Equals | Colon);
        let goes = if follows_code && lexeme.start >= read_until {
            let gives_power = |rest: Rest| comment::may_start(rest) && comment::says(rest) == Says::ThePower;
            read_until = line_end().first().start;
            !rest.along_line().any(gives_power)
        } else {
            comment::may_start(rest)
                && comment::says(rest) == Says::Sentence
                && !comment::may_hold_puzzle(rest, has_label)
        };
        if goes {
            let end = line_end();
            comments.extend(next.along_line().find(|rest| rest.kind() == Number).map(|_| rest.until(end)));
            rest = end;
            continue;
        }
        let kind = match (lexeme.kind, last) {
            _ if follows_code => None,
            (Comment, _) => Some(if divides { Operator } else { Mark }),
            (Star, Number | Close(_) | Word) if is_factor(lexeme.text, next) => Some(Operator),
            (Star, _) => None,
            (kind, _) => Some(kind),
        };
        kept.extend(kind.map(|kind| Lexeme { kind, ..lexeme }));
        rest = next;
    }
    kept.extend(lexemes.last());
    kept
}

fn is_factor(stars: &str, next: Rest) -> bool {
    let next = if stars == "*" { next.skip(&[Break]) } else { next };
    matches!(next.kind(), Number | Open(_) | Word | Minus)
        || (next.kind() == Key(Keyword::Tokens) && !label::gives_value(next))
}

/// Empty brackets in a string go, as in `println!("{}", …)`. With no list outside a string, they may be the tokens.
fn without_placeholders(lexemes: Vec<Lexeme>) -> Vec<Lexeme> {
    let (mut kept, mut rest) = (vec![lexemes[0]], Rest::new(&lexemes));
    let (mut in_string, mut has_list) = (false, false);
    while rest.kind() != Edge {
        match rest.kinds() {
            [Open(_), Close(_)] if in_string => {
                rest = rest.after(2);
                continue;
            }
            // An apostrophe starts no string, and a written `\n` ends none.
            [Quote, _] => in_string = !in_string && matches!(rest.behind().kind, Open(_) | Comma | Equals),
            [Break, _] => in_string &= rest.first().text.starts_with('\\'),
            _ => has_list |= !in_string && list::opens(rest),
        }
        kept.push(lexemes[lexemes.len() - rest.left()]);
        rest = rest.after(1);
    }
    kept.extend(lexemes.last());
    if has_list { kept } else { lexemes }
}

/// A table's bars become tabs, and its rules go. So do a sheet's empty columns and rows.
fn without_padding<'a>(lexemes: &[Lexeme<'a>]) -> Vec<Lexeme<'a>> {
    let lines = || lexemes.split_inclusive(|lexeme| lexeme.kind.ends_line()).filter_map(<[_]>::split_last);
    let rows =
        || lines().map(|(_, line)| line).filter(|line| line.iter().any(|lexeme| lexeme.kind == Number));
    // In code, an empty entry is a fault.
    let is_sheet =
        rows().nth(1).is_some() && !lexemes.iter().any(|lexeme| matches!(lexeme.kind, Open(Square | Curly)));
    let is_indented = is_sheet && rows().all(|row| row[0].kind.separates());
    let mut kept = Vec::with_capacity(lexemes.len());
    for (&end, mut line) in lines() {
        let is_padding = |lexeme: &&Lexeme| is_sheet && lexeme.kind.separates();
        let trailing = line.iter().rev().take_while(is_padding).count();
        // One separator at the end of a line carries a row on.
        if trailing > 1 || trailing == line.len() {
            line = &line[..line.len() - trailing];
        }
        line = &line[line.iter().take_while(|lexeme| is_indented && is_padding(lexeme)).count()..];
        let count = |kinds: &[Kind]| line.iter().filter(|lexeme| kinds.contains(&lexeme.kind)).count();
        match line {
            [Lexeme { kind: Minus | Bar, .. }, ..]
                if count(&[Minus]) > 1 && count(&[Minus, Bar, Colon]) == line.len() => {}
            [Lexeme { kind: Bar, .. }, ..] => {
                for cell in line.split(|lexeme| lexeme.kind == Bar) {
                    kept.extend(cell.first().map(|&first| Lexeme { gap: Gap::Tab, ..first }));
                    kept.extend(cell.iter().skip(1));
                }
            }
            _ => kept.extend(line),
        }
        kept.push(end);
    }
    kept
}
