//! The limits that are kept while a text is cut. WebAssembly never gives memory back, so a text that is
//! past one must be refused before the rest of it is stored.

use super::{
    fault::Fault,
    lexeme::{Kind::*, Lexeme},
};
use crate::{
    ErrorKind::{EmptyPlace, NotANumber, TooDeep, TooManyTokens},
    MAX_TOKENS, Span,
    puzzle::MAX_NESTING,
};

/// A run may start with numbers that are no tokens, such as a heading's date or the power.
/// So it is refused only this far past the limit. Nearer than that, `list` has the exact count.
const BEFORE_THE_LIST: usize = 100;

/// The groups of digits in the longest quoted cell, `"4,294,967,295"`.
const GROUPS: usize = 4;

#[derive(Default)]
pub(super) struct Limits {
    depth: usize,
    /// How many values have come with no word or bracket between them.
    run: usize,
    /// The first of them that is one too many.
    excess: Span,
    /// How many marks, such as commas, have come since the last number or word.
    marks: usize,
    /// How many numbers have come since the last quote, if there was one.
    since_quote: Option<usize>,
}

impl Limits {
    pub fn count(&mut self, lexeme: &Lexeme) -> Result<(), Fault> {
        self.marks = match lexeme.kind {
            Number | Word | Key(_) => 0,
            kind => self.marks + usize::from(kind != Break),
        };
        match lexeme.kind {
            kind if self.marks > MAX_TOKENS => {
                return Err(Fault(if kind.separates() { EmptyPlace } else { NotANumber }, lexeme.span()));
            }
            Number => return self.number(lexeme.span()),
            Quote => self.since_quote = Some(0),
            Open(_) if self.depth == MAX_NESTING => return Err(Fault(TooDeep, lexeme.span())),
            Open(_) => (self.depth, self.run) = (self.depth + 1, 0),
            Close(_) => (self.depth, self.run) = (self.depth.saturating_sub(1), 0),
            Word | Key(_) => self.run = 0,
            _ => {}
        }
        Ok(())
    }

    fn number(&mut self, span: Span) -> Result<(), Fault> {
        self.since_quote = self.since_quote.map(|count| count + 1);
        if matches!(self.since_quote, Some(2..=GROUPS)) {
            return Ok(());
        }
        self.run += 1;
        if self.run == MAX_TOKENS + 1 {
            self.excess = span;
        }
        if self.run > MAX_TOKENS + BEFORE_THE_LIST { Err(Fault(TooManyTokens, self.excess)) } else { Ok(()) }
    }
}
