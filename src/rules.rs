//! What a move is, and what it does. Every step that is shown as legal has gone through `Position::play`.
//! The fast score and the known mistakes have loops of their own, which tests compare with it.

use crate::ErrorKind;

/// Which way a token is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "kebab-case"))]
pub enum Face {
    /// Spends the token's value in power, and gains a point.
    Up,
    /// Spends a point, and gains the token's value in power.
    Down,
}

/// One token, played one way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct Move {
    /// The token's index in the caller's list.
    pub index: usize,
    /// Which way it is played.
    pub face: Face,
}

impl Move {
    /// The token at `index`, face-up.
    pub const fn up(index: usize) -> Self {
        Self { index, face: Face::Up }
    }

    /// The token at `index`, face-down.
    pub const fn down(index: usize) -> Self {
        Self { index, face: Face::Down }
    }
}

/// A move that was made, and where it led.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[non_exhaustive]
pub struct Step {
    /// The token's index in the caller's list.
    pub index: usize,
    /// Which way it was played.
    pub face: Face,
    /// The token's value.
    pub value: u32,
    /// The power after the move.
    pub power: u64,
    /// The score after the move.
    pub score: usize,
}

impl From<Step> for Move {
    fn from(Step { index, face, .. }: Step) -> Self {
        Self { index, face }
    }
}

/// Power and score between two moves.
#[derive(Clone, Copy)]
pub(crate) struct Position {
    pub power: u64,
    pub score: usize,
}

impl Position {
    /// Plays a token worth `value`, or says why that is illegal and changes nothing.
    pub fn play(&mut self, Move { index, face }: Move, value: u32) -> Result<Step, ErrorKind> {
        match face {
            Face::Up => {
                self.power = self.power.checked_sub(value.into()).ok_or(ErrorKind::NotEnoughPower)?;
                self.score += 1;
            }
            Face::Down => {
                self.score = self.score.checked_sub(1).ok_or(ErrorKind::NoScore)?;
                self.power += u64::from(value);
            }
        }
        Ok(Step { index, face, value, power: self.power, score: self.score })
    }
}

impl From<Step> for Position {
    fn from(Step { power, score, .. }: Step) -> Self {
        Self { power, score }
    }
}
