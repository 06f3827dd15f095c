//! The known wrong solutions. Each is the right program with one thing changed.

// Without the exports, only the tests below use this module.
#![cfg_attr(not(feature = "wasm"), allow(dead_code, unused_imports))]

mod diagnosis;
mod forms;
mod program;

use crate::puzzle::{Puzzle, order_by};
use diagnosis::Trait;
pub(crate) use diagnosis::{Language, Observation, Output, Shared, Symptom, diagnose};
use program::{Failure, Flow, Run};
pub(crate) use program::{Outcome, Program, RIGHT, Turn};

pub(crate) struct Mistake {
    /// The widget has its sentences and its changed lines under this name.
    pub name: &'static str,
    /// Tokens and power that it gets wrong. No puzzle with fewer tokens shows it.
    pub fails_on: (&'static [u32], u32),
    pub program: Program,
    /// The same mistake in other structures, where it fails on other cases.
    pub forms: &'static [Program],
    /// Whether code in this language can have it. `None` is a language that is not known.
    can_be_in: fn(Option<Language>) -> bool,
    /// What else it may do in place of a crash, by whether reads go unchecked. `None` is the right answer.
    in_place_of_crash: fn(bool) -> &'static [Option<Symptom>],
    /// In one of two loops, it fails on only a part of its cases, so its likeness is low. It is named
    /// even then, if every failure has this trait and this symptom.
    sign: Option<(Trait, Symptom)>,
}

/// A mistake with one form, which is the same in every language.
const fn plain(name: &'static str, fails_on: (&'static [u32], u32), program: Program) -> Mistake {
    Mistake {
        name,
        fails_on,
        program,
        forms: &[],
        can_be_in: |_| true,
        in_place_of_crash: |_| &[],
        sign: None,
    }
}

/// JavaScript reads `undefined` outside a list. No comparison with it holds, so the run ends well.
fn minds_a_bad_read(language: Option<Language>) -> bool {
    language != Some(Language::JavaScript)
}

/// The first eight were seen in public solutions, and stand with the most common first.
pub(crate) const MISTAKES: [Mistake; 16] = [
    Mistake {
        sign: Some((Trait::ExactCost, Symptom::TooLow)),
        ..plain(
            "strict-power",
            (&[10], 10),
            Program { can_pay: |run| Ok(run.token(run.left)? < run.power), ..RIGHT },
        )
    },
    plain(
        "strict-start",
        (&[10], 10),
        Program { opening: |run| run.gives_up_if(run.end > 0 && run.token(0)? >= run.power), ..RIGHT },
    ),
    Mistake {
        can_be_in: minds_a_bad_read,
        // It may pay for whatever lies behind the list.
        in_place_of_crash: |unchecked| if unchecked { &[None, Some(Symptom::TooHigh)] } else { &[] },
        sign: Some((Trait::EndsFaceUp, Symptom::Crash)),
        ..plain(
            "past-end",
            (&[10], 20),
            Program {
                face_up: |run| {
                    while (RIGHT.can_pay)(run)? {
                        (RIGHT.face_up)(run)?;
                    }
                    (RIGHT.trade)(run)
                },
                ..RIGHT
            },
        )
    },
    Mistake {
        forms: forms::ENDLESS,
        ..plain(
            "endless",
            (&[10, 20], 10),
            Program {
                can_trade: |run| Ok(run.score >= 1 && run.token(run.end - 1)? > run.token(run.left)?),
                breaks: |run| run.score == 0,
                ..RIGHT
            },
        )
    },
    Mistake {
        can_be_in: minds_a_bad_read,
        ..plain(
            "empty-bag",
            (&[], 0),
            Program { opening: |run| run.gives_up_if(run.token(0)? > run.power), ..RIGHT },
        )
    },
    Mistake {
        forms: forms::ZERO_POWER,
        ..plain("zero-power", (&[0], 0), Program { opening: |run| run.gives_up_if(run.power == 0), ..RIGHT })
    },
    plain("down-at-zero", (&[20, 20, 30], 10), Program { can_trade: |run| Ok(run.score >= 0), ..RIGHT }),
    Mistake {
        // A crash on a long list has too many other causes to guess at C++.
        can_be_in: |language| language == Some(Language::Cpp),
        in_place_of_crash: |_| &[None],
        ..plain(
            "comparator",
            (&[0; 17], 0),
            Program {
                // Past 16 values, GCC's `std::sort` counts on the comparator to stop it among equal ones.
                opening: |run| {
                    let has_twins = (1..run.end).any(|at| run.token(at - 1) == run.token(at));
                    if run.end > 16 && has_twins { Err(Outcome::Fails(Failure::Overrun)) } else { Ok(()) }
                },
                ..RIGHT
            },
        )
    },
    Mistake {
        forms: forms::NO_SORT,
        ..plain("no-sort", (&[20, 10], 10), Program { sort: as_given, ..RIGHT })
    },
    Mistake {
        forms: forms::TEXT_SORT,
        can_be_in: |language| matches!(language, Some(Language::JavaScript) | None),
        ..plain("text-sort", (&[20, 100], 20), Program { sort: as_text, ..RIGHT })
    },
    Mistake {
        forms: forms::STRICT_LOOP,
        ..plain("strict-loop", (&[10], 20), Program { goes_on: |run| run.left + 1 < run.end, ..RIGHT })
    },
    Mistake {
        forms: forms::LAST_SCORE,
        ..plain("last-score", (&[10, 20], 10), Program { answer: |run| run.score, ..RIGHT })
    },
    Mistake {
        forms: forms::TRADE_CHEAPEST,
        ..plain("trade-cheapest", (&[10, 20, 30, 90], 10), Program { trade: trade_cheapest, ..RIGHT })
    },
    plain("never-trade", (&[10, 20, 20, 40], 10), Program { can_trade: |_| Ok(false), ..RIGHT }),
    plain("no-break", (&[20], 10), Program { breaks: |_| false, ..RIGHT }),
    plain("no-pay", (&[10, 10], 10), Program { face_up: |run| run.pay(0), ..RIGHT }),
];

fn trade_cheapest(run: &mut Run) -> Flow {
    run.left += 1;
    run.trade(run.left - 1)
}

fn as_given(puzzle: &Puzzle) -> Vec<usize> {
    order_by(puzzle.tokens, |_| 0)
}

fn as_text(puzzle: &Puzzle) -> Vec<usize> {
    order_by(puzzle.tokens, place_as_text)
}

/// A key that puts numbers in the order of their digits as text: 10, 100, 20.
fn place_as_text(token: u32) -> u64 {
    let more_digits = token.checked_ilog10().unwrap_or(0);
    u64::from(token) * 10_u64.pow(9 - more_digits) * 10 + u64::from(more_digits)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Face, bag_of_tokens_score};

    fn is_right(program: &Program, tokens: &[u32], power: u32) -> bool {
        let answer = bag_of_tokens_score(tokens, power).unwrap() as i32;
        program.run(&Puzzle::new(tokens, power).unwrap()).1 == Outcome::Returns(answer)
    }

    /// Every puzzle with fewer than `count` tokens, over a few values.
    fn small_puzzles(count: usize) -> impl Iterator<Item = (Vec<u32>, u32)> {
        const VALUES: [u32; 6] = [0, 1, 2, 3, 9, 10];
        let tokens = |length, code: usize| (0..length).map(|at| VALUES[code / 6_usize.pow(at) % 6]).collect();
        let lists = (0..count as u32)
            .flat_map(move |length| (0..6_usize.pow(length)).map(move |code| tokens(length, code)));
        lists.flat_map(|tokens: Vec<u32>| (0..12).map(move |power| (tokens.clone(), power)))
    }

    #[test]
    fn each_mistake_fails_on_its_own_puzzle_and_on_no_shorter_one() {
        for Mistake { name, fails_on: (tokens, power), program, .. } in &MISTAKES {
            assert!(!is_right(program, tokens, *power), "{name}");
            for (shorter, power) in small_puzzles(tokens.len().min(5)) {
                assert!(is_right(program, &shorter, power), "{name} on {shorter:?}, {power}");
            }
        }
    }

    #[test]
    fn a_run_keeps_its_illegal_moves() {
        let at_zero = MISTAKES.iter().find(|mistake| mistake.name == "down-at-zero").unwrap();
        let (run, _) = at_zero.program.run(&Puzzle::new(&[30, 20], 10).unwrap());
        let turns: Vec<_> = run
            .turns
            .iter()
            .map(|turn| (turn.index, turn.face, turn.value, turn.power, turn.score, turn.left))
            .collect();
        assert_eq!(turns, [(0, Face::Down, 30, 40, -1, 0), (1, Face::Up, 20, 20, 0, 1)]);
    }

    #[test]
    fn the_right_program_is_right_and_so_is_never_trading_the_last_token() {
        let keeps_last = Program {
            can_trade: |run| Ok(run.score >= 1 && run.left + 1 < run.end),
            answer: |run| run.score,
            ..RIGHT
        };
        for (tokens, power) in small_puzzles(6) {
            assert!(is_right(&RIGHT, &tokens, power) && is_right(&keeps_last, &tokens, power));
        }
    }
}
