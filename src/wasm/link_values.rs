//! The kinds of value that a link's key may hold.

use super::{input, lists::TokenList};
use crate::{Error, ErrorKind, MAX_TOKENS, Move, Place, error::excerpt, link};
use js_sys::Array;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Needs {
    List,
    Number,
    Moves,
    Name,
    Flag,
}

pub trait Value: Sized {
    const NEEDS: Needs;
    fn read(text: &str) -> Result<Self, Error>;
    /// `None` leaves the key out.
    fn write(value: &JsValue) -> Result<Option<String>, JsValue>;
}

impl Value for TokenList {
    const NEEDS: Needs = Needs::List;
    fn read(text: &str) -> Result<Self, Error> {
        link::read_tokens(text).map(Self)
    }
    fn write(value: &JsValue) -> Result<Option<String>, JsValue> {
        Ok(Some(link::write_tokens(&input::tokens(value)?)))
    }
}

impl Value for u32 {
    const NEEDS: Needs = Needs::Number;
    fn read(text: &str) -> Result<Self, Error> {
        link::read_number(text)
    }
    fn write(value: &JsValue) -> Result<Option<String>, JsValue> {
        Ok(Some(input::power(value)?.to_string()))
    }
}

impl Value for Vec<Move> {
    const NEEDS: Needs = Needs::Moves;
    fn read(text: &str) -> Result<Self, Error> {
        link::read_moves(text)
    }
    fn write(value: &JsValue) -> Result<Option<String>, JsValue> {
        Ok(Some(link::write_moves(&input::moves(value, MAX_TOKENS)?)).filter(|moves| !moves.is_empty()))
    }
}

impl Value for String {
    const NEEDS: Needs = Needs::Name;
    fn read(text: &str) -> Result<Self, Error> {
        Ok(text.into())
    }
    fn write(value: &JsValue) -> Result<Option<String>, JsValue> {
        Ok(value.as_string())
    }
}

impl Value for Vec<String> {
    const NEEDS: Needs = Needs::Name;
    fn read(text: &str) -> Result<Self, Error> {
        Ok(text.split(',').map(String::from).collect())
    }
    fn write(value: &JsValue) -> Result<Option<String>, JsValue> {
        Ok(Some(value.unchecked_ref::<Array>().join(",").into()))
    }
}

impl Value for bool {
    const NEEDS: Needs = Needs::Flag;
    fn read(text: &str) -> Result<Self, Error> {
        match text {
            "0" | "1" => Ok(text == "1"),
            _ => Err(Error::new(ErrorKind::NotANumber, Place::Text, excerpt(text))),
        }
    }
    fn write(value: &JsValue) -> Result<Option<String>, JsValue> {
        Ok(value.is_truthy().then(|| "1".into()))
    }
}
