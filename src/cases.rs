//! Puzzles with their answers, for testing someone else's solution.

use crate::score::by_greedy;

/// A puzzle and its answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct Case {
    /// At most 1,000 values, each below 10,000.
    #[cfg_attr(feature = "wasm", serde(serialize_with = "crate::wasm::lists::numbers"))]
    pub tokens: Vec<u32>,
    /// Below 10,000.
    pub power: u32,
    /// The highest score that can be reached.
    pub score: usize,
}

/// Two sets of cases. In each, the cases with the fewest tokens come first.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[non_exhaustive]
pub struct TestCases {
    /// Eight small puzzles, chosen to catch the most wrong solutions.
    pub quick: Vec<Case>,
    /// A few hundred puzzles, with the quick ones among them.
    pub full: Vec<Case>,
}

/// LeetCode's largest token, and its largest power.
const LARGEST: u32 = 9_999;

/// `tests/api/cases.test.js` measures how many wrong solutions they catch.
const QUICK: [(&[u32], u32); 8] = [
    (&[], 0),
    (&[0], 0),
    (&[100], 0),
    (&[0, 10], 10),
    (&[100, 60, 50], 10),
    (&[60, 60, 0, 30, 50, 100], 100),
    (&[0, 60, 60, 40, 50, 40, 40], 0),
    (&[30, 40, 40, 40, 50, 30, 10], 10),
];

/// A number of tokens, and how many puzzles to draw with that many.
const SIZES: [(u16, u16); 14] = [
    (0, 8),
    (1, 56),
    (2, 56),
    (3, 56),
    (4, 56),
    (5, 40),
    (6, 32),
    (7, 24),
    (8, 16),
    (12, 8),
    (17, 8),
    (40, 4),
    (100, 3),
    (1000, 3),
];

/// The ranges that a puzzle's tokens come from, in turn. The longest puzzles use only the first three.
const RANGES: [(u32, u32); 7] =
    [(0, LARGEST), (0, 0), (1, 9), (0, 2), (2, 30), (1, 4), (LARGEST - 1, LARGEST)];

/// Puzzles for testing a solution. They are within LeetCode's limits, and the same on every call.
///
/// ```
/// use bag_of_tokens::test_cases;
///
/// let wrong = |tokens: &[u32], power: u32| tokens.iter().filter(|&&token| token <= power).count();
/// let cases = test_cases();
/// assert!(cases.quick.iter().any(|case| wrong(&case.tokens, case.power) != case.score));
/// ```
pub fn test_cases() -> TestCases {
    let (mut quick, mut full) = (Vec::new(), Vec::new());
    let mut random = Random(948);
    for &(count, rounds) in &SIZES {
        let count = usize::from(count);
        for &(tokens, power) in QUICK.iter().filter(|(tokens, _)| tokens.len() == count) {
            add(&mut quick, tokens, power);
            add(&mut full, tokens, power);
        }
        for round in 0..rounds {
            let (tokens, power) = draw(count, round.into(), &mut random);
            add(&mut full, &tokens, power);
        }
    }
    TestCases { quick, full }
}

/// Adds a puzzle with its answer, unless it is there already.
fn add(cases: &mut Vec<Case>, tokens: &[u32], power: u32) {
    if !cases.iter().any(|case| case.power == power && case.tokens == tokens) {
        let score = by_greedy(tokens, power);
        cases.push(Case { tokens: tokens.to_vec(), power, score });
    }
}

/// Seven ranges and eight kinds of power take turns, so 56 rounds give every pair.
fn draw(count: usize, round: usize, random: &mut Random) -> (Vec<u32>, u32) {
    let (low, high) = RANGES[round % RANGES.len()];
    let mut tokens = vec![0; count];
    let (mut smallest, mut total) = (high, 0);
    for token in &mut tokens {
        *token = low + random.up_to(high - low);
        smallest = smallest.min(*token);
        total += *token;
    }
    let power = match round % 8 {
        1 => total,
        2 | 6 => smallest + random.up_to(high),
        3 => smallest.saturating_sub(1),
        5 => random.up_to(2 * total),
        7 => total.saturating_sub(1),
        _ => smallest,
    };
    (tokens, power.min(LARGEST))
}

/// A linear congruential generator.
struct Random(u32);

impl Random {
    fn up_to(&mut self, most: u32) -> u32 {
        self.0 = self.0.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        // The low bits repeat too soon.
        (self.0 >> 8) % (most + 1)
    }
}
