//! The options of `new Game` and of `verify`, read from a JavaScript object.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::IgnoredAny;
use wasm_bindgen::JsValue;

use crate::error::Error;
use crate::json;
use crate::table::Overrides;

#[derive(Default)]
pub struct Options {
    pub seed: Option<u32>,
    pub tuning: Overrides,
    pub continues: u32,
}

/// Whatever the caller passed. A wrong value gets this far, so that its error can name its key.
#[derive(Deserialize)]
#[serde(untagged)]
enum Given {
    Missing,
    Number(f64),
    Object(BTreeMap<String, Given>),
    Other(IgnoredAny),
}

impl Given {
    fn as_number(&self) -> f64 {
        match self {
            Self::Number(number) => *number,
            _ => f64::NAN,
        }
    }

    /// An object's keys and values, without those that are `undefined`.
    fn into_entries(self) -> Result<BTreeMap<String, Self>, Error> {
        match self {
            Self::Missing => Ok(BTreeMap::new()),
            Self::Object(mut entries) => {
                entries.retain(|_, value| !matches!(value, Self::Missing));
                Ok(entries)
            }
            _ => Err(Error::new("expected an object")),
        }
    }
}

impl Options {
    /// `keys` are those that the caller may give.
    pub fn read(value: &JsValue, keys: &[&str]) -> Result<Self, Error> {
        serde_wasm_bindgen::from_value(value.clone())
            .map_err(|error| Error::new(error.to_string()))
            .and_then(|given| Self::from_given(given, keys))
            .map_err(|error| error.labelled("options"))
    }

    fn from_given(given: Given, keys: &[&str]) -> Result<Self, Error> {
        let mut options = Self::default();
        for (key, value) in given.into_entries()? {
            let in_key = |error: Error| error.labelled(&key);
            match key.as_str() {
                key if !keys.contains(&key) => return Err(json::unknown("option", key, keys)),
                "seed" => options.seed = Some(read_whole(value.as_number()).map_err(in_key)?),
                "continues" => options.continues = read_whole(value.as_number()).map_err(in_key)?,
                _ => options.tuning = read_tuning(value).map_err(in_key)?,
            }
        }
        Ok(options)
    }
}

fn read_whole(number: f64) -> Result<u32, Error> {
    let whole = number as u32;
    if f64::from(whole) != number {
        return Err(Error::new("expected a whole number from 0 to 4294967295"));
    }
    Ok(whole)
}

fn read_tuning(given: Given) -> Result<Overrides, Error> {
    let mut tuning = Overrides::default();
    for (key, value) in given.into_entries()? {
        tuning.set(&key, value.as_number())?;
    }
    Ok(tuning)
}
