//! Values in from JavaScript, and out to it.

use js_sys::{Array, Object, Reflect};
use wasm_bindgen::prelude::*;

use crate::data::{self, Error, Json, Write};
use crate::event::Event;
use crate::table::{Overrides, Table};

impl From<Error> for JsValue {
    fn from(fault: Error) -> Self {
        JsError::new(&fault.to_string()).into()
    }
}

/// The options of `new Game`.
#[derive(Default)]
pub struct Options {
    pub seed: u32,
    pub tuning: Overrides,
}

impl Options {
    pub fn read(value: &JsValue) -> Result<Self, Error> {
        let mut options = Self::default();
        each_entry(value, "options", &mut |key, value| match key {
            "seed" => {
                let seed = value.as_f64().filter(|&seed| f64::from(seed as u32) == seed);
                let wrong = || Error::new("expected a whole number from 0 to 4294967295").at(key);
                seed.map(|seed| options.seed = seed as u32).ok_or_else(wrong)
            }
            "tuning" => each_entry(value, key, &mut |key, value| {
                options.tuning.set(key, value.as_f64().unwrap_or(f64::NAN))
            }),
            _ => Err(data::unknown("option", key, &["seed", "tuning"])),
        })?;
        Ok(options)
    }
}

/// An object's keys and values, but for those that are `undefined`.
fn each_entry(
    value: &JsValue,
    name: &str,
    take: &mut dyn FnMut(&str, &JsValue) -> Result<(), Error>,
) -> Result<(), Error> {
    if value.is_undefined() || value.is_null() {
        return Ok(());
    }
    if !value.is_object() {
        return Err(Error::new("expected an object").at(name));
    }
    for pair in Object::entries(value.unchecked_ref::<Object>()).iter() {
        let [key, value] = [0, 1].map(|place| pair.unchecked_ref::<Array>().get(place));
        if !value.is_undefined() {
            take(&key.as_string().unwrap_or_default(), &value).map_err(|error| error.labelled(name))?;
        }
    }
    Ok(())
}

pub fn to_js(json: &Json) -> JsValue {
    match json {
        Json::Null => JsValue::NULL,
        Json::Bool(flag) => (*flag).into(),
        Json::Number(number) => (*number).into(),
        Json::Text(text) => text.into(),
        Json::List(items) => items.iter().map(to_js).collect::<Array>().into(),
        Json::Object(entries) => {
            let object = Object::new().into();
            for (key, value) in entries {
                Reflect::set(&object, &key.into(), &to_js(value)).ok();
            }
            object
        }
    }
}

/// `{ type, timeMs, part, x, y }` and the fields of the event's kind.
pub fn event_to_js(event: &Event, table: &Table) -> JsValue {
    let mut json = event.kind.write().with("timeMs", event.time_ms.write());
    if let Some(part) = event.part {
        json = json.with("part", table.parts[part].id.write());
    }
    if let Some(at) = event.at {
        json = json.with("x", at.x.write()).with("y", at.y.write());
    }
    to_js(&json)
}

/// A file as people save them, as plain JSON.
#[wasm_bindgen(js_name = tidyJson)]
pub fn tidy_json(bytes: &[u8]) -> Result<String, Error> {
    Ok(data::parse(&data::decode(bytes, data::Limit::FILE)?, data::Limit::FILE)?.to_string())
}
