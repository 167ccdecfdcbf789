//! Options in from JavaScript, and events out to it.

use js_sys::{Array, Object};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::event::{Event, EventKind};
use crate::format::Fault;
use crate::table::{Overrides, Table};

/// The options of `new Game`. They are read by hand, so that a misspelt key is an error.
#[derive(Default)]
pub struct Options {
    pub seed: u32,
    pub tuning: Overrides,
}

impl Options {
    pub fn read(value: &JsValue) -> Result<Self, Fault> {
        let mut options = Self::default();
        for (key, value) in entries(value).map_err(|fault| fault.at("options"))? {
            match key.as_str() {
                "seed" => options.seed = read_seed(&value).map_err(|fault| fault.at("seed"))?,
                "tuning" => {
                    options.tuning = read_tuning(&value).map_err(|fault| fault.at("tuning"))?
                }
                _ => {
                    return Err(Fault::new(format!(
                        "unknown option `{key}`, expected seed or tuning"
                    )));
                }
            }
        }
        Ok(options)
    }
}

fn read_seed(value: &JsValue) -> Result<u32, Fault> {
    let seed = value.as_f64().filter(|&seed| f64::from(seed as u32) == seed);
    seed.map(|seed| seed as u32)
        .ok_or_else(|| Fault::new("expected a whole number from 0 to 4294967295"))
}

fn read_tuning(value: &JsValue) -> Result<Overrides, Fault> {
    let mut tuning = Overrides::default();
    for (key, value) in entries(value)? {
        tuning.set(&key, value.as_f64().unwrap_or(f64::NAN))?;
    }
    Ok(tuning)
}

/// An object's keys and values, but for those that are `undefined`.
fn entries(value: &JsValue) -> Result<Vec<(String, JsValue)>, Fault> {
    if value.is_undefined() || value.is_null() {
        return Ok(Vec::new());
    }
    if !value.is_object() {
        return Err(Fault::new("expected an object"));
    }
    let pairs = Object::entries(value.unchecked_ref::<Object>());
    let pairs = pairs.iter().map(JsValue::unchecked_into::<Array>);
    let pairs = pairs.map(|pair| (pair.get(0).as_string().unwrap_or_default(), pair.get(1)));
    Ok(pairs.filter(|(_, value)| !value.is_undefined()).collect())
}

pub fn to_js(value: &impl Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(value).unwrap_or(JsValue::NULL)
}

/// `{ type, timeMs, part, x, y }` and the fields of the event's kind.
pub fn event_to_js(event: &Event, table: &Table) -> JsValue {
    #[derive(Serialize)]
    #[serde(rename_all = "camelCase")]
    struct Common<'a> {
        time_ms: u32,
        #[serde(skip_serializing_if = "Option::is_none")]
        part: Option<&'a str>,
        #[serde(skip_serializing_if = "Option::is_none")]
        x: Option<f64>,
        #[serde(skip_serializing_if = "Option::is_none")]
        y: Option<f64>,
    }
    let part = event.part.map(|part| table.parts[part].id.as_str());
    let common = Common {
        time_ms: event.time_ms,
        part,
        x: event.at.map(|at| at.x),
        y: event.at.map(|at| at.y),
    };
    let kind: &EventKind = &event.kind;
    Object::assign(to_js(kind).unchecked_ref::<Object>(), to_js(&common).unchecked_ref()).into()
}
