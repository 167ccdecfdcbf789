//! A 64-bit fingerprint that is the same on every machine. It detects accidents, and is no signature.
//!
//! Links, replays and saves hold its results, so its arithmetic can never change.

use serde_json::Value;

use crate::physics::Vec2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Digest(pub u64);

impl Digest {
    pub fn of_json(json: &Value) -> Self {
        let mut digest = Self::default();
        digest.add_json(json);
        digest
    }

    pub fn add(&mut self, number: impl Into<u64>) {
        // Each step can be undone, so a change to any one number always changes the digest.
        let mixed = (self.0 ^ number.into()).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        self.0 = mixed ^ (mixed >> 29);
    }

    pub fn add_option(&mut self, number: Option<u32>) {
        self.add(number.map_or(0, |number| u64::from(number) + 1));
    }

    pub fn add_float(&mut self, number: f64) {
        self.add(number.to_bits());
    }

    pub fn add_vector(&mut self, vector: Vec2) {
        self.add_float(vector.x);
        self.add_float(vector.y);
    }

    pub fn add_bytes(&mut self, bytes: &[u8]) {
        self.add(bytes.len() as u64);
        for &byte in bytes {
            self.add(byte);
        }
    }

    /// The order of an object's keys makes no difference, and `1` is the same as `1.0`.
    pub fn add_json(&mut self, json: &Value) {
        match json {
            Value::Null => self.add(0_u8),
            Value::Bool(false) => self.add(1_u8),
            Value::Bool(true) => self.add(2_u8),
            Value::Number(number) => {
                self.add(3_u8);
                self.add_float(number.as_f64().unwrap_or_default());
            }
            Value::String(text) => {
                self.add(4_u8);
                self.add_bytes(text.as_bytes());
            }
            Value::Array(items) => {
                self.add(5_u8);
                self.add(items.len() as u64);
                for item in items {
                    self.add_json(item);
                }
            }
            Value::Object(entries) => self.add_entries(entries),
        }
    }

    /// Adds some keys and their values as one JSON object.
    pub fn add_entries<'a>(&mut self, entries: impl IntoIterator<Item = (&'a String, &'a Value)>) {
        let mut combined = 0;
        for (key, value) in entries {
            let mut entry = Self::default();
            entry.add_bytes(key.as_bytes());
            entry.add_json(value);
            combined ^= entry.0;
        }
        self.add(6_u8);
        self.add(combined);
    }

    pub fn hex(self) -> String {
        format!("{:016x}", self.0)
    }
}
