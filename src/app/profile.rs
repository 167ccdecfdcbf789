//! What is remembered between visits.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Host;
use crate::format;

const KEY: &str = "profile";
const FORMAT: u32 = 1;

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Profile {
    format: u32,
    /// By table id.
    best: BTreeMap<String, u64>,
    #[serde(rename = "muted")]
    pub is_muted: bool,
}

impl Profile {
    /// A record that cannot be read is set aside under another key, and not lost.
    pub fn load(host: &dyn Host) -> Self {
        let fresh = Self { format: FORMAT, best: BTreeMap::new(), is_muted: false };
        let Some(text) = host.load(KEY) else { return fresh };
        match format::parse(&text).and_then(|json| format::read::<Self>(&json)) {
            Ok(profile) if profile.format == FORMAT => profile,
            _ => {
                host.store(&format!("{KEY}-unread"), &text);
                fresh
            }
        }
    }

    pub fn store(&self, host: &dyn Host) {
        if let Ok(text) = serde_json::to_string(self) {
            host.store(KEY, &text);
        }
    }

    pub fn best(&self, table: &str) -> u64 {
        self.best.get(table).copied().unwrap_or(0)
    }

    /// Returns whether the score is a new best.
    pub fn record(&mut self, table: &str, score: u64) -> bool {
        let is_best = score > self.best(table);
        if is_best {
            self.best.insert(table.to_owned(), score);
        }
        is_best
    }
}
