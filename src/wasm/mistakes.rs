//! The known wrong solutions, for the widget alone.

use super::{Reply, input, lists, reply};
use crate::{
    mistakes::{MISTAKES, Mistake, Outcome, RIGHT, Turn},
    puzzle::Puzzle,
};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Trial {
    name: &'static str,
    outcome: Outcome,
    fails_on: Case,
}

#[derive(Serialize, Tsify)]
pub struct Case {
    #[serde(serialize_with = "lists::numbers")]
    pub tokens: Vec<u32>,
    pub power: u32,
}

#[derive(Serialize, Tsify)]
pub struct Replay {
    outcome: Outcome,
    #[serde(serialize_with = "lists::indices")]
    order: Vec<usize>,
    #[serde(serialize_with = "lists::turns")]
    #[tsify(type = "Step[]")]
    steps: Vec<Turn>,
    /// `left` after each step.
    #[serde(serialize_with = "lists::indices")]
    lefts: Vec<usize>,
}

/// How each mistake ends on this puzzle, the most common first.
#[wasm_bindgen]
pub fn trials(tokens: &JsValue, power: &JsValue) -> Result<Vec<Ts<Trial>>, JsValue> {
    let (tokens, power) = input::puzzle(tokens, power)?;
    let puzzle = Puzzle::new(&tokens, power)?;
    let trial = |&Mistake { name, fails_on: (tokens, power), ref program, .. }| {
        reply(&Trial {
            name,
            outcome: program.run(&puzzle).1,
            fails_on: Case { tokens: tokens.to_vec(), power },
        })
    };
    MISTAKES.iter().map(trial).collect()
}

/// The moves of the mistake with this name. The name `right` gives those of the right program.
#[wasm_bindgen]
pub fn replay(name: &str, tokens: &JsValue, power: &JsValue) -> Reply<Replay> {
    let program = match MISTAKES.iter().find(|mistake| mistake.name == name) {
        Some(mistake) => &mistake.program,
        None if name == "right" => &RIGHT,
        None => return Err(JsError::new(&format!("There is no mistake named \"{name}\".")).into()),
    };
    let (tokens, power) = input::puzzle(tokens, power)?;
    let (run, outcome) = program.run(&Puzzle::new(&tokens, power)?);
    let lefts = run.turns.iter().map(|turn| turn.left).collect();
    reply(&Replay { outcome, order: run.order, steps: run.turns, lefts })
}
