//! What a learner's code did on a puzzle.

use crate::{puzzle::Puzzle, score::by_greedy};

/// The language of the learner's code.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Language {
    Python,
    Java,
    Cpp,
    JavaScript,
    Rust,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Output {
    /// It may be negative, or not whole.
    Number(f64),
    NotANumber,
    Crash,
    Timeout,
}

/// The way in which an output is wrong.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "kebab-case"))]
pub enum Symptom {
    TooLow,
    TooHigh,
    NotANumber,
    Crash,
    Timeout,
}

impl Output {
    /// `None` if this is the right score.
    pub(super) fn symptom(self, score: usize) -> Option<Symptom> {
        match self {
            Self::Number(number) if number < score as f64 => Some(Symptom::TooLow),
            Self::Number(number) if number > score as f64 => Some(Symptom::TooHigh),
            Self::Number(_) => None,
            Self::NotANumber => Some(Symptom::NotANumber),
            Self::Crash => Some(Symptom::Crash),
            Self::Timeout => Some(Symptom::Timeout),
        }
    }
}

pub(crate) struct Observation<'a> {
    pub puzzle: Puzzle<'a>,
    /// The right answer.
    pub score: usize,
    pub output: Output,
}

impl<'a> Observation<'a> {
    pub fn new(puzzle: Puzzle<'a>, output: Output) -> Self {
        Self { score: by_greedy(puzzle.tokens, puzzle.power), puzzle, output }
    }

    pub fn symptom(&self) -> Option<Symptom> {
        self.output.symptom(self.score)
    }

    pub fn is_of(&self, tokens: &[u32], power: u32) -> bool {
        self.puzzle.power == power && self.puzzle.tokens == tokens
    }
}
