//! A file's bytes to text. Format 1 allows UTF-16 as well as UTF-8.

use super::Limit;
use crate::error::Error;

pub fn decode(bytes: &[u8], limit: Limit) -> Result<String, Error> {
    limit.check(bytes.len())?;
    // JSON starts with an ASCII character, so with no byte order mark a zero byte shows the order.
    let text = match bytes {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => from_utf16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => from_utf16(bytes, u16::from_be_bytes),
        _ => String::from_utf8(bytes.to_vec()).ok(),
    };
    text.ok_or_else(|| Error::new("the file is not valid text: save it as UTF-8"))
}

fn from_utf16(bytes: &[u8], to_unit: fn([u8; 2]) -> u16) -> Option<String> {
    let (pairs, []) = bytes.as_chunks() else { return None };
    let units: Vec<u16> = pairs.iter().copied().map(to_unit).collect();
    String::from_utf16(&units).ok()
}
