//! The known mistakes in other structures, where they fail on other cases. A form must fail in the same
//! way as its mistake, since only that is replayed.

use super::{Program, RIGHT, as_given, as_text, trade_cheapest};
use crate::Face;

/// A right program that never trades the last token, and so may return the last score.
const KEEPS_LAST: Program = Program {
    can_trade: |run| Ok(run.score >= 1 && run.left + 1 < run.end),
    answer: |run| run.score,
    ..RIGHT
};

/// A right program whose inner loop plays all that it can pay for, before each trade.
const NESTED: Program = Program {
    face_up: |run| {
        while run.left < run.end && (RIGHT.can_pay)(run)? {
            (RIGHT.face_up)(run)?;
        }
        if run.left < run.end { (RIGHT.trade)(run) } else { Ok(()) }
    },
    ..RIGHT
};

pub const NO_SORT: &[Program] = &[Program { sort: as_given, ..KEEPS_LAST }];

pub const TEXT_SORT: &[Program] = &[Program { sort: as_text, ..KEEPS_LAST }];

pub const TRADE_CHEAPEST: &[Program] = &[Program { trade: trade_cheapest, ..KEEPS_LAST }];

pub const STRICT_LOOP: &[Program] = &[
    Program { goes_on: |run| run.left + 1 < run.end, ..KEEPS_LAST },
    Program { goes_on: |run| run.left + 1 < run.end, ..NESTED },
];

pub const ZERO_POWER: &[Program] = &[Program { goes_on: |run| run.left < run.end && run.power > 0, ..RIGHT }];

/// Only the last token is neither played nor a reason to stop.
pub const ENDLESS: &[Program] = &[Program { breaks: |run| run.score == 0, ..KEEPS_LAST }];

/// A trade follows every inner loop, even when no token is left.
pub const LAST_SCORE: &[Program] = &[Program {
    answer: |run| run.score - i32::from(run.turns.last().is_some_and(|turn| turn.face == Face::Up)),
    ..RIGHT
}];
