//! A file's bytes to text: UTF-8 or UTF-16, with a byte order mark or without.

use super::{Fault, Limit};

pub(super) const WRONG_ENCODING: &str =
    "the text is not UTF-8. If the file is in GBK or another encoding, save it as UTF-8";

pub fn decode(bytes: &[u8], limit: Limit) -> Result<String, Fault> {
    limit.check(bytes.len())?;
    // JSON starts with an ASCII letter, so with no mark a zero byte shows the order.
    let unit: fn([u8; 2]) -> u16 = match bytes {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => u16::from_be_bytes,
        _ => {
            let text = str::from_utf8(bytes).ok().filter(|text| !is_really_gbk(text));
            return text.map(str::to_owned).ok_or_else(|| Fault::new(WRONG_ENCODING));
        }
    };
    let (pairs, odd) = bytes.as_chunks();
    let text: Result<String, _> = char::decode_utf16(pairs.iter().copied().map(unit)).collect();
    text.ok().filter(|_| odd.is_empty()).ok_or_else(|| Fault::new("the file is not whole UTF-16"))
}

/// A few Chinese words in GBK, such as 小说, happen to be valid UTF-8 too. They then read as letters
/// of unrelated alphabets side by side, which no real word has.
fn is_really_gbk(text: &str) -> bool {
    let alphabet = |letter: u32| {
        [0x80, 0x2b0, 0x370, 0x400, 0x530, 0x590, 0x600]
            .iter()
            .filter(|&&start| letter >= start)
            .count()
    };
    let (mut last, mut is_mixed) = (0, false);
    for letter in text.chars().map(u32::from) {
        // Both bytes of such a word's characters are from 0xa1 up.
        if letter >= 0x800 || (letter >= 0x80 && letter & 0x3f < 0x21) {
            return false;
        }
        is_mixed |= last > 0 && ![0, last].contains(&alphabet(letter));
        last = alphabet(letter);
    }
    is_mixed
}
