//! The player's own tables, in storage: those that came in a link or a file, and the editor's drafts.

use super::saves::Saves;
use crate::json::{self, Limit};
use crate::table::Table;

/// The keys go on with the time, in ms. The editor writes the drafts.
const KEPT: &str = "table.";
const DRAFT: &str = "draft.";

pub struct OwnTable {
    pub key: String,
    pub name: String,
    pub is_draft: bool,
}

impl Saves {
    /// The latest first.
    pub fn own_table_keys(&self) -> Vec<String> {
        let mut keys = self.storage.keys();
        keys.retain(|key| key.starts_with(KEPT) || key.starts_with(DRAFT));
        keys.sort_by(|a, b| b[KEPT.len()..].cmp(&a[KEPT.len()..]));
        keys
    }

    /// One that cannot be read is passed over, and left where it is.
    pub fn own_tables(&self) -> Vec<OwnTable> {
        let read = |key: String| {
            let json = json::parse(&self.storage.peek(&key)?, Limit::FILE).ok()?;
            let name = json["name"].as_str()?.to_owned();
            Some(OwnTable { is_draft: key.starts_with(DRAFT), key, name })
        };
        self.own_table_keys().into_iter().filter_map(read).collect()
    }

    /// Returns whether it is there now. Nothing is evicted to make room for it.
    pub fn keep_table(&mut self, table: &Table, text: &str, now: u64) -> bool {
        let digest = table.file_digest.hex();
        let is_same = |key: &String| {
            key.ends_with(&digest) || self.storage.peek(key).is_some_and(|other| other == text)
        };
        self.own_table_keys().iter().any(is_same)
            || self.storage.store_if_room(&format!("{KEPT}{now}-{digest}"), text)
    }
}
