//! What is remembered between visits.

use serde::{Deserialize, Serialize};

use super::Host;
use crate::format;

const KEY: &str = "profile";
const FORMAT: u32 = 1;

#[derive(Debug, Serialize, Deserialize)]
pub struct Profile {
    format: u32,
    tables: Vec<Record>,
    #[serde(rename = "muted")]
    pub is_muted: bool,
}

#[derive(Debug, Default, Serialize, Deserialize)]
struct Record {
    id: String,
    best: u64,
    stars: u32,
}

impl Profile {
    /// A record that cannot be read is set aside under another key, and not lost.
    pub fn load(host: &dyn Host) -> Self {
        let fresh = Self { format: FORMAT, tables: Vec::new(), is_muted: false };
        let Some(text) = host.load(KEY) else { return fresh };
        match format::parse(&text).and_then(|json| format::read::<Self>(&json)) {
            Ok(profile) if profile.format == FORMAT => profile,
            _ => {
                host.store(&format!("{KEY}-unread"), &text);
                fresh
            }
        }
    }

    /// Takes in first whatever another tab has stored, so that neither erases the other's.
    pub fn store(&mut self, host: &dyn Host) {
        Self::load(host).tables.into_iter().for_each(|record| self.merge(record));
        if let Ok(text) = serde_json::to_string(self) {
            host.store(KEY, &text);
        }
    }

    fn find(&self, id: &str) -> Option<&Record> {
        self.tables.iter().find(|record| record.id == id)
    }

    pub fn best(&self, id: &str) -> u64 {
        self.find(id).map_or(0, |record| record.best)
    }

    pub fn stars(&self, id: &str) -> u32 {
        self.find(id).map_or(0, |record| record.stars.min(3))
    }

    fn merge(&mut self, new: Record) {
        match self.tables.iter_mut().find(|record| record.id == new.id) {
            Some(old) => (old.best, old.stars) = (old.best.max(new.best), old.stars.max(new.stars)),
            None => self.tables.push(new),
        }
    }

    /// Stores a result if it improves on anything, and returns whether the score is a new best.
    pub fn record(&mut self, host: &dyn Host, id: &str, score: u64, stars: u32) -> bool {
        let is_best = score > self.best(id);
        if is_best || stars > self.stars(id) {
            self.merge(Record { id: id.to_owned(), best: score, stars });
            self.store(host);
        }
        is_best
    }
}
