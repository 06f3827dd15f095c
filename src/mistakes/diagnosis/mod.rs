//! What a learner's outputs say about their code: first the facts, then the guesses.

mod evidence;
mod likeness;
mod traits;

use crate::{puzzle::Puzzle, test_cases};
pub(crate) use evidence::{Language, Observation, Output, Symptom};
use likeness::{Suspect, suspects};
use traits::shared;
pub(crate) use traits::{Shared, Trait};

/// Code that tries every order of the moves can run out of time on this many tokens.
const SLOW_FROM: usize = 8;

/// A trait on which the code is nearly always right would send the learner to the wrong line.
const MOST_CASES_PER_FAILURE: usize = 5;

pub(crate) struct Diagnosis<'a> {
    /// How many different puzzles were run.
    pub run: usize,
    pub failed: usize,
    /// The first of the failing cases with the fewest tokens.
    pub smallest: Option<&'a Observation<'a>>,
    /// The symptom, if all failures have the same one.
    pub symptom: Option<Symptom>,
    /// The rarest trait that every failing case has.
    pub shared: Option<Shared>,
    /// The only failures are time-outs on larger cases. The code may be right, so it gets no suspect.
    pub maybe_slow: bool,
    pub suspects: Vec<Suspect<'a>>,
    /// Whether two suspects differ on a test case that was not run.
    pub separable: bool,
}

/// If a puzzle was run more than once, only its last output counts.
pub(crate) fn diagnose<'a>(observations: &'a [Observation], language: Option<Language>) -> Diagnosis<'a> {
    let mut run: Vec<&Observation> = Vec::new();
    for seen in observations {
        run.retain(|earlier| !earlier.is_of(seen.puzzle.tokens, seen.puzzle.power));
        run.push(seen);
    }
    let failing: Vec<_> = run.iter().copied().filter(|seen| seen.symptom().is_some()).collect();
    let smallest = failing.iter().copied().min_by_key(|seen| seen.puzzle.tokens.len());
    let symptom = smallest
        .and_then(Observation::symptom)
        .filter(|&symptom| failing.iter().all(|seen| seen.symptom() == Some(symptom)));
    let maybe_slow =
        symptom == Some(Symptom::Timeout) && failing.iter().all(|seen| seen.puzzle.tokens.len() >= SLOW_FROM);
    let shared = shared(&run);
    let all_fail_so = |name, how| symptom == Some(how) && shared.iter().any(|it| it.r#trait == name);
    let suspects = if maybe_slow { Vec::new() } else { suspects(&run, language, all_fail_so) };
    Diagnosis {
        run: run.len(),
        failed: failing.len(),
        smallest,
        symptom,
        shared: shared
            .iter()
            .copied()
            .filter(|it| it.having <= MOST_CASES_PER_FAILURE * failing.len())
            .min_by_key(|it| it.having),
        maybe_slow,
        separable: separable(&suspects, &run),
        suspects,
    }
}

fn separable(suspects: &[Suspect], run: &[&Observation]) -> bool {
    let [first, others @ ..] = suspects else { return false };
    let cases = test_cases().full;
    let not_run = cases.iter().filter(|case| !run.iter().any(|seen| seen.is_of(&case.tokens, case.power)));
    not_run
        .flat_map(|case| Puzzle::new(&case.tokens, case.power))
        .any(|puzzle| others.iter().any(|other| other.output(&puzzle) != first.output(&puzzle)))
}
