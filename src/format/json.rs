//! Text to JSON, and JSON to typed data, with errors that name the place.

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::Fault;

pub const MAX_BYTES: usize = 2 * 1024 * 1024;

/// A file's bytes as text.
pub fn decode(bytes: &[u8]) -> Result<String, Fault> {
    check_size(bytes.len())?;
    String::from_utf8(bytes.to_vec()).map_err(|_| Fault::new("expected UTF-8 text"))
}

fn check_size(bytes: usize) -> Result<(), Fault> {
    if bytes > MAX_BYTES { Err(Fault::new("the file is over the limit of 2 MB")) } else { Ok(()) }
}

pub fn parse(text: &str) -> Result<Value, Fault> {
    check_size(text.len())?;
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    serde_json::from_str(text).map_err(|error| Fault::new(format!("not valid JSON: {error}")))
}

pub fn read<T: DeserializeOwned>(value: Value) -> Result<T, Fault> {
    serde_path_to_error::deserialize(value).map_err(|error| locate(error.path(), error.inner()))
}

fn locate(path: &serde_path_to_error::Path, error: &serde_json::Error) -> Fault {
    let fault = Fault::new(error.to_string());
    if path.iter().len() == 0 { fault } else { fault.at(&path.to_string()) }
}
