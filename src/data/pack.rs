//! Whole numbers as bytes, seven bits to each; and bytes as text that is safe in a link.

use super::{Digest, State};

const LETTERS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// Somewhere to put numbers.
pub trait Sink {
    fn put(&mut self, number: u64);
}

impl Sink for Vec<u8> {
    fn put(&mut self, mut number: u64) {
        while number >= 0x80 {
            self.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.push(number as u8);
    }
}

/// Numbers to be taken out again. After a fault it gives zeros, so it is checked once, at the end.
#[derive(Clone, Debug)]
pub struct Source<'a> {
    pub rest: &'a [u8],
    /// Every `usize` is an index, and is checked against the length of the list that it points into.
    pub index_limit: usize,
    is_sound: bool,
}

impl<'a> Source<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { rest: bytes, index_limit: 0, is_sound: true }
    }

    pub fn require(&mut self, condition: bool) {
        self.is_sound &= condition;
    }

    pub fn is_sound(&self) -> bool {
        self.is_sound
    }

    pub fn number(&mut self) -> u64 {
        let mut number = 0;
        for place in 0..10 {
            let Some(&byte) = self.rest.split_off_first().filter(|_| self.is_sound) else { break };
            number |= u64::from(byte & 0x7f) << (7 * place);
            if byte < 0x80 {
                return number;
            }
        }
        self.is_sound = false;
        0
    }

    pub fn below(&mut self, limit: usize) -> usize {
        let number = self.number();
        self.require(number < limit as u64);
        if self.is_sound { number as usize } else { 0 }
    }

    pub fn take<T: State + Default>(&mut self) -> T {
        let mut value = T::default();
        value.load(self);
        value
    }
}

fn check(bytes: &[u8], context: Digest) -> [u8; 4] {
    (context.and_bytes(bytes).0 as u32).to_le_bytes()
}

/// Base64 for URLs, of the bytes and a check on them and on their `context`.
pub fn pack(bytes: &[u8], context: Digest) -> String {
    let (mut text, mut bits, mut count) = (String::new(), 0_u32, 0);
    for &byte in bytes.iter().chain(&check(bytes, context)) {
        (bits, count) = (bits << 8 | u32::from(byte), count + 8);
        while count >= 6 {
            count -= 6;
            text.push(LETTERS[(bits >> count & 63) as usize].into());
        }
    }
    if count > 0 {
        text.push(LETTERS[(bits << (6 - count) & 63) as usize].into());
    }
    text
}

/// The bytes, unless the text or its context has been cut or altered.
pub fn unpack(text: &str, context: Digest) -> Option<Vec<u8>> {
    let (mut bytes, mut bits, mut count) = (Vec::new(), 0_u32, 0);
    for letter in text.bytes() {
        let six = LETTERS.iter().position(|&other| other == letter)?;
        (bits, count) = (bits << 6 | six as u32, count + 6);
        if count >= 8 {
            count -= 8;
            bytes.push((bits >> count) as u8);
        }
    }
    bytes.truncate(bytes.len().checked_sub(4)?);
    (pack(&bytes, context) == text).then_some(bytes)
}
