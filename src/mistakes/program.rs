//! The two-pointer loop as learners write it, with each of its lines open to change.
//!
//! A changed loop may break the rules, so it cannot go through `rules`.

use crate::{Face, puzzle::Puzzle};

/// How a run ends.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify), serde(untagged))]
pub enum Outcome {
    Returns(i32),
    Fails(Failure),
}

/// Why a run gives no answer.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "kebab-case"))]
pub enum Failure {
    /// It reads past the end of the list. Depending on the language, it then crashes or gives anything.
    Overrun,
    Endless,
}

/// A move that was made, legal or not, and the variables after it.
pub struct Turn {
    pub index: usize,
    pub face: Face,
    pub value: u32,
    pub power: u64,
    pub score: i32,
    pub left: usize,
}

/// The loop's variables, and its moves so far.
pub struct Run<'a> {
    tokens: &'a [u32],
    /// The tokens' indices, as the program's sort left them.
    pub order: Vec<usize>,
    pub turns: Vec<Turn>,
    pub(super) left: usize,
    /// One more than `right`, which goes down to −1.
    pub(super) end: usize,
    pub(super) power: u64,
    pub(super) score: i32,
    pub(super) best: i32,
}

/// What a line does: it goes on, or it ends the run.
pub(super) type Flow<T = ()> = Result<T, Outcome>;

impl Run<'_> {
    pub(super) fn token(&self, at: usize) -> Flow<u64> {
        self.order.get(at).map(|&index| self.tokens[index].into()).ok_or(Outcome::Fails(Failure::Overrun))
    }

    pub(super) fn gives_up_if(&self, condition: bool) -> Flow {
        if condition { Err(Outcome::Returns(0)) } else { Ok(()) }
    }

    /// Plays the token at `left` face-up, at this price.
    pub(super) fn pay(&mut self, price: u64) -> Flow {
        self.power -= price;
        self.left += 1;
        self.score += 1;
        self.best = self.best.max(self.score);
        self.note(self.left - 1, Face::Up)
    }

    /// Plays the token at `at` face-down. The caller has moved a pointer past it.
    pub(super) fn trade(&mut self, at: usize) -> Flow {
        self.power += self.token(at)?;
        self.score -= 1;
        self.note(at, Face::Down)
    }

    fn note(&mut self, at: usize, face: Face) -> Flow {
        let (index, &mut Self { power, score, left, .. }) = (self.order[at], &mut *self);
        self.turns.push(Turn { index, face, value: self.tokens[index], power, score, left });
        Ok(())
    }
}

/// The lines of the loop, in their order.
pub struct Program {
    pub(super) sort: fn(&Puzzle) -> Vec<usize>,
    /// A special case before the loop.
    pub(super) opening: fn(&Run) -> Flow,
    pub(super) goes_on: fn(&Run) -> bool,
    pub(super) can_pay: fn(&Run) -> Flow<bool>,
    pub(super) face_up: fn(&mut Run) -> Flow,
    pub(super) can_trade: fn(&Run) -> Flow<bool>,
    pub(super) trade: fn(&mut Run) -> Flow,
    /// With no move to make, the loop must be left.
    pub(super) breaks: fn(&Run) -> bool,
    pub(super) answer: fn(&Run) -> i32,
}

pub const RIGHT: Program = Program {
    sort: |puzzle| puzzle.order.clone(),
    opening: |_| Ok(()),
    goes_on: |run| run.left < run.end,
    can_pay: |run| Ok(run.token(run.left)? <= run.power),
    face_up: |run| run.pay(run.token(run.left)?),
    can_trade: |run| Ok(run.score >= 1),
    trade: |run| {
        run.end -= 1;
        run.trade(run.end)
    },
    breaks: |_| true,
    answer: |run| run.best,
};

impl Program {
    pub(crate) fn run<'a>(&self, puzzle: &Puzzle<'a>) -> (Run<'a>, Outcome) {
        let (tokens, order, power) = (puzzle.tokens, (self.sort)(puzzle), puzzle.power.into());
        let mut run =
            Run { tokens, order, turns: Vec::new(), left: 0, end: tokens.len(), power, score: 0, best: 0 };
        let outcome = self.play(&mut run).err().unwrap_or_else(|| Outcome::Returns((self.answer)(&run)));
        (run, outcome)
    }

    fn play(&self, run: &mut Run) -> Flow {
        (self.opening)(run)?;
        while (self.goes_on)(run) {
            if (self.can_pay)(run)? {
                (self.face_up)(run)?;
            } else if (self.can_trade)(run)? {
                (self.trade)(run)?;
            } else if (self.breaks)(run) {
                break;
            } else {
                // Nothing changed, so every later turn is this one again.
                return Err(Outcome::Fails(Failure::Endless));
            }
        }
        Ok(())
    }
}
