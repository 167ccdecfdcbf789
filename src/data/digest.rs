//! A fingerprint that is the same on every machine. It shows up accidents, and is no signature.

use super::{Json, Sink, State};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Digest(pub u64);

impl Sink for Digest {
    fn put(&mut self, number: u64) {
        // Each step can be undone, so a change to any one number always changes the digest.
        let mixed = (self.0 ^ number).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        self.0 = mixed ^ mixed >> 29;
    }
}

impl Digest {
    pub fn of(state: &dyn State) -> Self {
        let mut digest = Self::default();
        state.save(&mut digest);
        digest
    }

    #[must_use]
    pub fn and(mut self, number: u64) -> Self {
        self.put(number);
        self
    }

    #[must_use]
    pub fn and_bytes(self, bytes: &[u8]) -> Self {
        bytes.iter().fold(self.and(bytes.len() as u64), |digest, &byte| digest.and(byte.into()))
    }

    /// It takes no notice of the order of keys, nor of how the text was laid out.
    #[must_use]
    pub fn and_json(self, json: &Json) -> Self {
        match json {
            Json::Null => self.and(0),
            Json::Bool(flag) => self.and(1 + u64::from(*flag)),
            Json::Number(number) => self.and(3).and(number.to_bits()),
            Json::Text(text) => self.and(4).and_bytes(text.as_bytes()),
            Json::List(items) => {
                items.iter().fold(self.and(5).and(items.len() as u64), Self::and_json)
            }
            Json::Object(entries) => {
                self.and(6).and(entries.iter().fold(0, |sum, (key, value)| {
                    sum ^ Self::default().and_bytes(key.as_bytes()).and_json(value).0
                }))
            }
        }
    }

    pub fn hex(self) -> String {
        format!("{:016x}", self.0)
    }
}
