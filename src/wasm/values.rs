//! Values on their way out to JavaScript.

use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

use crate::error::Error;
use crate::event::Event;
use crate::json::{self, Limit, Value};
use crate::table::Table;

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        JsError::new(&error.to_string()).into()
    }
}

/// Plain objects, arrays, numbers and `null`, as `JSON.parse` would give.
pub fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&Serializer::json_compatible()).expect("keys are text, and no number is a u64")
}

/// An event as a listener gets it.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct PublicEvent<'a> {
    r#type: &'a str,
    #[serde(flatten)]
    fields: Option<&'a Value>,
    time_ms: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    part: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    x: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    y: Option<f64>,
    /// No two balls of one game have the same number.
    #[serde(skip_serializing_if = "Option::is_none")]
    ball: Option<u32>,
}

pub fn event_to_js(event: &Event, table: &Table) -> JsValue {
    // This is a name, or an object whose one key is the name.
    let kind = serde_json::json!(event.kind);
    let (name, fields) = kind.as_object().and_then(|object| object.iter().next()).unzip();
    to_js(&PublicEvent {
        r#type: name.map(String::as_str).or(kind.as_str()).unwrap_or_default(),
        fields,
        time_ms: event.time_ms,
        part: event.part.map(|part| table.parts[part].id.as_str()),
        x: event.at.map(|at| at.x),
        y: event.at.map(|at| at.y),
        ball: event.ball.map(|ball| ball.generation),
    })
}

/// A file as people save them, as plain JSON.
#[wasm_bindgen(js_name = tidyJson)]
pub fn tidy_json(bytes: &[u8]) -> Result<String, Error> {
    let text = json::decode(bytes, Limit::FILE)?;
    Ok(json::parse(&text, Limit::FILE)?.to_string())
}
