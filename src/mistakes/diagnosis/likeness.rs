//! The known mistakes that fail like the learner's code.
//!
//! The same bug gives other numbers in a deque, a recursion or nested loops. But it fails on much
//! the same cases, and in the same way.

use super::{Language, Observation, Output, Symptom, Trait};
use crate::{
    mistakes::{Failure, MISTAKES, Outcome, Program},
    puzzle::Puzzle,
};

/// Below this, most of the code that resembles a mistake has some other bug.
const LEAST_LIKENESS: f64 = 0.8;

/// A mistake that is further than this behind the closest one would only distract.
const MOST_BEHIND: f64 = 0.1;

const MOST_SUSPECTS: usize = 3;

pub(crate) struct Suspect<'a> {
    pub name: &'static str,
    /// The mistake, as the catalogue shows it, fits every output.
    pub exact: bool,
    /// The smallest failing case on which that mistake has the learner's symptom.
    pub shown_on: &'a Puzzle<'a>,
    likeness: f64,
    /// The form of the mistake that is most alike.
    form: &'static Program,
}

impl Suspect<'_> {
    pub(super) fn output(&self, puzzle: &Puzzle) -> Output {
        output(self.form, puzzle)
    }
}

/// What a program does in a language that checks each read.
fn output(program: &Program, puzzle: &Puzzle) -> Output {
    match program.run(puzzle).1 {
        Outcome::Returns(number) => Output::Number(number.into()),
        Outcome::Fails(Failure::Overrun) => Output::Crash,
        Outcome::Fails(Failure::Endless) => Output::Timeout,
    }
}

/// What a program may have done, given what the learner's code did.
fn output_like(seen: &Observation, program: &Program, in_place_of_crash: &[Option<Symptom>]) -> Output {
    match output(program, &seen.puzzle) {
        Output::Crash if in_place_of_crash.contains(&seen.symptom()) => seen.output,
        output => output,
    }
}

/// From 0 to 1, where 1 means that the program fits every output.
///
/// This is Ochiai's measure: the failures that both have, over the geometric mean of each one's
/// failures. A failure counts a third for its case, a third for its symptom and a third for its output.
fn likeness(program: &Program, in_place_of_crash: &[Option<Symptom>], run: &[&Observation]) -> f64 {
    let (mut theirs, mut ours, mut thirds) = (0_u32, 0_u32, 0);
    for seen in run {
        let output = output_like(seen, program, in_place_of_crash);
        let (their, our) = (seen.symptom(), output.symptom(seen.score));
        theirs += u32::from(their.is_some());
        ours += u32::from(our.is_some());
        if their.is_some() && our.is_some() {
            thirds += 1 + u32::from(their == our) + u32::from(output == seen.output);
        }
    }
    if thirds == 0 { 0.0 } else { f64::from(thirds) / 3.0 / (f64::from(theirs) * f64::from(ours)).sqrt() }
}

/// The closest first. Among equals an exact one is first, and then the more common mistake.
/// A mistake whose replay would not show the learner's symptom is no suspect.
pub(super) fn suspects<'a>(
    run: &[&'a Observation<'a>],
    language: Option<Language>,
    all_fail_so: impl Fn(Trait, Symptom) -> bool,
) -> Vec<Suspect<'a>> {
    // C++ crashes on a bad read only under a sanitizer, or by luck.
    let reads_are_unchecked =
        language == Some(Language::Cpp) && run.iter().all(|seen| seen.output != Output::Crash);
    let mut suspects: Vec<Suspect> = Vec::new();
    for mistake in MISTAKES.iter().filter(|it| (it.can_be_in)(language)) {
        let in_place_of_crash = (mistake.in_place_of_crash)(reads_are_unchecked);
        let fails_alike = |seen: &&&Observation| {
            let ours = || output_like(seen, &mistake.program, in_place_of_crash).symptom(seen.score);
            seen.symptom().is_some() && seen.symptom() == ours()
        };
        let Some(alike) = run.iter().filter(fails_alike).min_by_key(|seen| seen.puzzle.tokens.len()) else {
            continue;
        };
        let measure = |form| likeness(form, in_place_of_crash, run);
        let shown = measure(&mistake.program);
        let others = mistake.forms.iter().map(|form| (measure(form), form));
        let (likeness, form) =
            others.fold((shown, &mistake.program), |best, it| if it.0 > best.0 { it } else { best });
        let shows_sign = mistake.sign.is_some_and(|(sign, symptom)| all_fail_so(sign, symptom));
        if likeness >= LEAST_LIKENESS || shows_sign {
            let exact = shown == 1.0;
            let place = suspects.partition_point(|it| (it.likeness, it.exact) >= (likeness, exact));
            suspects.insert(
                place,
                Suspect { name: mistake.name, exact, shown_on: &alike.puzzle, likeness, form },
            );
        }
    }
    let closest = suspects.first().map_or(0.0, |it| it.likeness);
    suspects.retain(|it| closest - it.likeness <= MOST_BEHIND);
    suspects.truncate(MOST_SUSPECTS);
    suspects
}
