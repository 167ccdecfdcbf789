//! Remembers how wide texts are, since the same few are measured in every frame, and the host is slow to ask.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use crate::digest::Digest;

/// With this many it starts again.
const CAPACITY: usize = 2048;

/// For one font.
#[derive(Default)]
pub struct TextWidths(RefCell<FxHashMap<u64, f64>>);

impl TextWidths {
    pub fn get(&self, text: &str, size: u32, measure: &dyn Fn() -> f64) -> f64 {
        let mut key = Digest::default();
        key.add_bytes(text.as_bytes());
        key.add(size);
        let mut widths = self.0.borrow_mut();
        if widths.len() == CAPACITY {
            widths.clear();
        }
        *widths.entry(key.0).or_insert_with(measure)
    }
}
