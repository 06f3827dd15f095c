//! What the failing cases share. This is a fact about the learner's code, whatever its bug is.

use super::Observation;
use crate::mistakes::{RIGHT, place_as_text, program::Run};
use crate::{Face, puzzle::Puzzle};

/// Something that is true of a puzzle, or of the right run on it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "kebab-case"))]
pub enum Trait {
    EmptyBag,
    ZeroPower,
    /// There are tokens, and the smallest costs more than the power.
    NoFirstMove,
    /// The smallest token costs exactly the power at the start.
    ExactFirst,
    /// At some step, the token that is played face-up costs exactly the power.
    ExactCost,
    /// There are tokens, and the power pays for them all.
    PaysForAll,
    EndsFaceUp,
    EndsWithTrade,
    /// The highest score cannot be reached without a trade.
    TradePays,
    /// Sorting the tokens as text gives another order than sorting them as numbers.
    TextOrder,
    Unsorted,
}

/// A trait of every failing case.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct Shared {
    pub r#trait: Trait,
    /// How many of the cases that were run have it, failing or not.
    pub having: usize,
}

/// A trait is worth telling if cases drawn at random would share it less often than this.
/// A few cases never get there.
const BY_CHANCE: f64 = 0.001;

fn traits_of(puzzle: &Puzzle) -> [(Trait, bool); 11] {
    let (Run { turns, best, .. }, _) = RIGHT.run(puzzle);
    let paid_first = turns.iter().take_while(|turn| turn.face == Face::Up).count();
    let last_face = turns.last().map(|turn| turn.face);
    let sorted = puzzle.order.iter().map(|&index| puzzle.tokens[index]);
    [
        (Trait::EmptyBag, puzzle.tokens.is_empty()),
        (Trait::ZeroPower, puzzle.power == 0),
        (Trait::NoFirstMove, !puzzle.tokens.is_empty() && turns.is_empty()),
        (Trait::ExactFirst, turns.first().is_some_and(|turn| turn.power == 0)),
        (Trait::ExactCost, turns.iter().any(|turn| turn.face == Face::Up && turn.power == 0)),
        (Trait::PaysForAll, paid_first > 0 && paid_first == puzzle.tokens.len()),
        (Trait::EndsFaceUp, last_face == Some(Face::Up)),
        (Trait::EndsWithTrade, last_face == Some(Face::Down)),
        (Trait::TradePays, best as usize > paid_first),
        (Trait::TextOrder, !sorted.is_sorted_by_key(place_as_text)),
        (Trait::Unsorted, !puzzle.tokens.is_sorted()),
    ]
}

/// The traits that every failing case has, and hardly by chance.
pub(super) fn shared(run: &[&Observation]) -> Vec<Shared> {
    let all: Vec<_> = run.iter().map(|seen| traits_of(&seen.puzzle)).collect();
    let failing: Vec<_> = all.iter().zip(run).filter_map(|(of, seen)| seen.symptom().and(Some(of))).collect();
    let Some(first) = failing.first() else { return Vec::new() };
    let count = |name| all.iter().filter(|of| of.contains(&(name, true))).count();
    first
        .iter()
        .filter(|&&(name, _)| failing.iter().all(|of| of.contains(&(name, true))))
        .map(|&(name, _)| Shared { r#trait: name, having: count(name) })
        .filter(|shared| (shared.having as f64 / all.len() as f64).powi(failing.len() as i32) < BY_CHANCE)
        .collect()
}
