//! Share links: `tokens=100,200&power=200&mode=play&step=2&lang=ko&moves=u0`.
//!
//! This reads and writes the keys, and `crate::link` their values. Names, such as a tab's or a
//! language's, pass through unchecked: the widget has the lists of them.

use super::{
    Reply, input,
    link_values::{Needs, Value},
    lists::TokenList,
    reply,
};
use crate::{ErrorKind, MAX_TOKENS, Move, link, puzzle::check_text_length};
use js_sys::{JsString, Reflect, unescape};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::UrlSearchParams;

/// Makes `Link`, its reader and its writer from one list of keys.
macro_rules! keys {
    ($($key:ident: $value:ty,)*) => {
        /// What a link holds. A key that is absent or damaged is `null`.
        #[derive(Serialize, Tsify)]
        #[tsify(missing_as_null)]
        pub struct Link {
            $($key: Option<$value>,)*
            damage: Vec<LinkDamage>,
        }

        fn read_keys(params: &UrlSearchParams, mut damage: Vec<LinkDamage>) -> Link {
            Link { $($key: read_key(params, stringify!($key), &mut damage),)* damage }
        }

        fn write_keys(params: &UrlSearchParams, values: &JsValue) -> Result<(), JsValue> {
            $(write_key::<$value>(params, stringify!($key), values)?;)*
            Ok(())
        }
    };
}

// In the order in which they are written.
keys! {
    tokens: TokenList,
    power: u32,
    mode: String,
    step: u32,
    lang: String,
    moves: Vec<Move>,
    code: String,
    done: bool,
    helped: bool,
    modes: Vec<String>,
    readonly: bool,
    nohints: bool,
    theme: String,
    compact: bool,
}

/// A key that could not be read.
#[derive(Serialize, Tsify)]
pub struct LinkDamage {
    key: &'static str,
    fault: LinkFault,
    needs: Needs,
    /// The key's text, whole.
    text: String,
    /// The part of it that is at fault.
    found: String,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum LinkFault {
    Missing,
    Repeated,
    Malformed,
    TooMany,
    TooLong,
}

fn read_key<T: Value>(
    params: &UrlSearchParams,
    key: &'static str,
    damage: &mut Vec<LinkDamage>,
) -> Option<T> {
    let text = params.get(key)?;
    let (fault, found) = match T::read(&text) {
        _ if params.get_all(key).length() > 1 => (LinkFault::Repeated, String::new()),
        Ok(value) => return Some(value),
        Err(error) if error.kind == ErrorKind::TooManyTokens => (LinkFault::TooMany, String::new()),
        Err(error) => (LinkFault::Malformed, error.found),
    };
    damage.push(LinkDamage { key, fault, needs: T::NEEDS, text, found });
    None
}

fn write_key<T: Value>(params: &UrlSearchParams, key: &str, values: &JsValue) -> Result<(), JsValue> {
    let value = Reflect::get(values, &key.into())?;
    if !value.is_null_or_undefined()
        && let Some(text) = T::write(&value)?
    {
        params.append(key, &text);
    }
    Ok(())
}

/// Undoes what some chat apps and editors do to a link: they encode all of it, or write it as HTML.
/// Unlike `decodeURIComponent`, `unescape` also takes a link that was cut short.
fn unescaped(fragment: &JsString) -> String {
    let plain = if fragment.includes("=", 0) { fragment.clone() } else { unescape(&String::from(fragment)) };
    plain.replace_all("&amp;", "&").into()
}

/// Reads each known key of a fragment by itself, so that one bad key costs only itself.
#[wasm_bindgen(js_name = readLink)]
pub fn read_link(fragment: &JsString) -> Reply<Link> {
    let fits = check_text_length(fragment.length() as usize).is_ok();
    let params = UrlSearchParams::new_with_str(&if fits { unescaped(fragment) } else { String::new() })?;
    let lack =
        |key, fault, needs| LinkDamage { key, fault, needs, text: String::new(), found: String::new() };
    let damage = match (params.has("tokens"), params.has("power")) {
        _ if !fits => vec![lack("tokens", LinkFault::TooLong, Needs::List)],
        (false, true) => vec![lack("tokens", LinkFault::Missing, Needs::List)],
        (true, false) => vec![lack("power", LinkFault::Missing, Needs::Number)],
        _ => vec![],
    };
    reply(&read_keys(&params, damage))
}

/// The fragment for a link's values, however long it is. Empty values are left out.
#[wasm_bindgen(js_name = writeLink)]
pub fn write_link(
    #[wasm_bindgen(unchecked_param_type = "{ [Key in keyof Link]?: Readonly<Link[Key]> }")] values: &JsValue,
) -> Result<JsString, JsValue> {
    let params = UrlSearchParams::new()?;
    write_keys(&params, values)?;
    // A comma is allowed in a fragment, and keeps a list short and readable.
    Ok(params.to_string().replace_all("%2C", ","))
}

#[wasm_bindgen(js_name = readMoves)]
pub fn read_moves(text: &JsValue) -> Result<Vec<Ts<Move>>, JsValue> {
    link::read_moves(&input::text(text)?)?.iter().map(reply).collect()
}

#[wasm_bindgen(js_name = writeMoves)]
pub fn write_moves(moves: &JsValue) -> Result<String, JsValue> {
    Ok(link::write_moves(&input::moves(moves, MAX_TOKENS)?))
}
