//! Bytes to text, and text to JSON.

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
