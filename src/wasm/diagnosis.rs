//! The diagnosis of a learner's outputs, for the widget alone.

use super::{Reply, input, lists, mistakes::Case, reply};
use crate::{
    mistakes::{self, Language, Observation, Output, Shared, Symptom},
    puzzle::Puzzle,
};
use js_sys::Reflect;
use serde::{Serialize, Serializer};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export type Language = "python" | "java" | "cpp" | "javascript" | "rust";
export type Output = number | "not-a-number" | "crash" | "timeout";
export interface Observation { tokens: ArrayLike<number>; power: number; output: Output }
"#;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Diagnosis {
    run: usize,
    failed: usize,
    smallest: Option<FailingCase>,
    symptom: Option<Symptom>,
    shared: Option<Shared>,
    maybe_slow: bool,
    suspects: Vec<Suspect>,
    separable: bool,
}

#[derive(Serialize, Tsify)]
pub struct FailingCase {
    #[serde(serialize_with = "lists::numbers")]
    tokens: Vec<u32>,
    power: u32,
    score: usize,
    output: Output,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Suspect {
    name: &'static str,
    /// It fits every output that was given.
    exact: bool,
    /// Its replay on this puzzle shows the learner's symptom.
    shown_on: Case,
}

impl Serialize for Output {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Number(number) => number.serialize(serializer),
            Self::NotANumber => Symptom::NotANumber.serialize(serializer),
            Self::Crash => Symptom::Crash.serialize(serializer),
            Self::Timeout => Symptom::Timeout.serialize(serializer),
        }
    }
}

fn language(code: &str) -> Result<Language, JsError> {
    match code {
        "python" => Ok(Language::Python),
        "java" => Ok(Language::Java),
        "cpp" => Ok(Language::Cpp),
        "javascript" => Ok(Language::JavaScript),
        "rust" => Ok(Language::Rust),
        _ => Err(JsError::new(&format!("There is no language named \"{code}\"."))),
    }
}

fn output(value: &JsValue) -> Result<Output, JsError> {
    match (value.as_f64(), value.as_string().as_deref()) {
        (Some(number), _) if number.is_finite() => Ok(Output::Number(number)),
        (Some(_), _) | (_, Some("not-a-number")) => Ok(Output::NotANumber),
        (_, Some("crash")) => Ok(Output::Crash),
        (_, Some("timeout")) => Ok(Output::Timeout),
        _ => Err(JsError::new(r#"An output is a number, "not-a-number", "crash" or "timeout"."#)),
    }
}

/// What these outputs say about the code that gave them. Of a repeated puzzle, the last output counts.
#[wasm_bindgen]
pub fn diagnose(
    #[wasm_bindgen(unchecked_param_type = "readonly Observation[]")] observations: Vec<JsValue>,
    #[wasm_bindgen(unchecked_param_type = "Language | null")] code: Option<String>,
) -> Reply<Diagnosis> {
    let language = code.as_deref().map(language).transpose()?;
    let mut given = Vec::new();
    for observation in &observations {
        let field = |name: &str| Reflect::get(observation, &name.into());
        given.push((input::puzzle(&field("tokens")?, &field("power")?)?, output(&field("output")?)?));
    }
    let mut observations = Vec::new();
    for ((tokens, power), output) in &given {
        observations.push(Observation::new(Puzzle::new(tokens, *power)?, *output));
    }
    let found = mistakes::diagnose(&observations, language);
    let suspects = found.suspects.iter();
    reply(&Diagnosis {
        run: found.run,
        failed: found.failed,
        smallest: found.smallest.map(|&Observation { ref puzzle, score, output }| FailingCase {
            tokens: puzzle.tokens.to_vec(),
            power: puzzle.power,
            score,
            output,
        }),
        symptom: found.symptom,
        shared: found.shared,
        maybe_slow: found.maybe_slow,
        suspects: suspects
            .map(|it| Suspect {
                name: it.name,
                exact: it.exact,
                shown_on: Case { tokens: it.shown_on.tokens.to_vec(), power: it.shown_on.power },
            })
            .collect(),
        separable: found.separable,
    })
}
