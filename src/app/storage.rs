//! The host's key-value storage, with backups and a copy in memory. docs/formats.md lists its keys.
//!
//! A write is whole or it is nothing, but the app may be killed between any two. So nothing is
//! removed before its replacement is there, and nothing that cannot be read is written over.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::host::Host;
use super::library::is_guest;
use crate::error::Error;
use crate::json::{self, Limit, Value};
use crate::stored::FORMAT;
use crate::view::TextId;

/// With this many damaged records set aside from one key, the next is left where it is.
const MAX_SET_ASIDE: u32 = 20;

/// Holds the key of the game to go straight back into.
pub const CURRENT: &str = "current";
const BACKUP: &str = ".backup";

fn backup_key(key: &str) -> String {
    format!("{key}{BACKUP}")
}

/// Whether a key holds a backup, a damaged record, or one version's record beside another's.
pub fn is_copy(key: &str) -> bool {
    let is_version = |end: &str| end.parse::<u32>().is_ok();
    key.ends_with(BACKUP)
        || key.contains(".damaged.")
        || key.rsplit_once(".v").is_some_and(|(_, end)| is_version(end))
}

/// Whether a key is that of an unfinished game on a table from a link or a file.
fn is_guest_game(key: &str) -> bool {
    key.split_once('.').is_some_and(|(_, id)| is_guest(id)) && !is_copy(key)
}

pub struct Storage {
    host: Rc<dyn Host>,
    /// What the host would not take. It serves for as long as the app runs.
    unwritten: HashMap<String, Option<String>>,
    /// Keys that hold a later version's record. This version's goes beside it.
    newer: HashSet<String>,
    /// Keys that hold a damaged record which could not be set aside.
    stuck: HashSet<String>,
    /// The keys of replays, in the order that they are evicted.
    pub replays: Vec<String>,
    /// Each kind of trouble that there has been, and how many the player has been told of.
    warnings: Vec<TextId>,
    warnings_shown: usize,
}

impl Storage {
    pub fn new(host: Rc<dyn Host>) -> Self {
        Self {
            host,
            unwritten: HashMap::new(),
            newer: HashSet::new(),
            stuck: HashSet::new(),
            replays: Vec::new(),
            warnings: Vec::new(),
            warnings_shown: 0,
        }
    }

    pub fn next_warning(&mut self) -> Option<TextId> {
        let warning = *self.warnings.get(self.warnings_shown)?;
        self.warnings_shown += 1;
        Some(warning)
    }

    fn warn(&mut self, warning: TextId) {
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    fn own_key(&self, key: &str) -> String {
        if self.newer.contains(key) { format!("{key}.v{FORMAT}") } else { key.to_owned() }
    }

    /// Every key that has something under it.
    pub fn keys(&self) -> Vec<String> {
        let unwritten = self.unwritten.iter().filter(|(_, text)| text.is_some());
        self.host.keys().into_iter().chain(unwritten.map(|(key, _)| key.clone())).collect()
    }

    /// The text under a key, unchecked.
    pub fn peek(&self, key: &str) -> Option<String> {
        let key = self.own_key(key);
        match self.unwritten.get(&key) {
            Some(text) => text.clone(),
            None => self.host.load(&key),
        }
    }

    /// Reads a record, or its backup if it is missing or damaged.
    pub fn load<T>(&mut self, key: &str, read: fn(&Value) -> Result<T, Error>) -> Option<T> {
        self.load_copy(key, read).or_else(|| self.load_copy(&backup_key(key), read))
    }

    fn load_copy<T>(&mut self, key: &str, read: fn(&Value) -> Result<T, Error>) -> Option<T> {
        let text = self.peek(key)?;
        match json::parse(&text, Limit::WITH_TABLE).and_then(|json| read(&json)) {
            Ok(record) => Some(record),
            Err(error) if error.is_newer() && !self.newer.contains(key) => {
                self.warn(TextId::RecordIsNewer);
                self.newer.extend([key.to_owned(), backup_key(key)]);
                self.load_copy(key, read)
            }
            Err(_) => {
                self.warn(TextId::RecordDamaged);
                self.set_aside(self.own_key(key), &text);
                None
            }
        }
    }

    fn set_aside(&mut self, key: String, text: &str) {
        let free_key = (1..=MAX_SET_ASIDE)
            .map(|number| format!("{key}.damaged.{number}"))
            .find(|aside| self.host.load(aside).is_none_or(|other| other == text));
        if free_key.is_some_and(|aside| self.write_evicting(&aside, Some(text))) {
            self.host.store(&key, None);
            self.stuck.remove(&key);
        } else {
            self.stuck.insert(key);
        }
    }

    /// With no text it removes the key. Load a key first, so that what is there has been looked at.
    pub fn store(&mut self, key: &str, text: Option<&str>) {
        let key = self.own_key(key);
        self.unwritten.remove(&key);
        if self.stuck.contains(&key) || !self.write_evicting(&key, text) {
            self.warn(TextId::StorageFailed);
            self.unwritten.insert(key, text.map(str::to_owned));
        }
    }

    /// Returns whether it was written.
    pub fn store_if_room(&self, key: &str, text: &str) -> bool {
        self.host.store(key, Some(text))
    }

    pub fn store_with_backup(&mut self, key: &str, text: &str) {
        self.store(key, Some(text));
        // A backup is only ever written into room that is free.
        let backup = self.own_key(&backup_key(key));
        if !self.stuck.contains(&backup) {
            self.host.store(&backup, Some(text));
        }
    }

    /// The backup goes first, or a kill in between would bring it back.
    pub fn remove_with_backup(&mut self, key: &str) {
        self.store(&backup_key(key), None);
        self.store(key, None);
    }

    /// From now on a key, and its backup, read as the host has them.
    pub fn forget_unwritten(&mut self, key: &str) {
        self.unwritten.retain(|other, _| !other.starts_with(key));
    }

    /// Writes, and evicts other records if that makes room. Returns whether it wrote.
    fn write_evicting(&mut self, key: &str, text: Option<&str>) -> bool {
        let mut is_written = self.host.store(key, text);
        if is_written {
            return true;
        }
        let mut evicted = Vec::new();
        for victim in self.eviction_order(key) {
            let Some(old) = self.load_if_readable(&victim) else { continue };
            // A host that will not take it now would not take it back.
            if !self.host.store(&victim, Some(&old)) {
                break;
            }
            self.host.store(&victim, None);
            evicted.push((victim, old));
            is_written = self.host.store(key, text);
            if is_written {
                break;
            }
        }
        // Whatever still fits goes back. If the write failed, that is all of it.
        for (victim, old) in evicted.into_iter().rev() {
            if !self.host.store(&victim, Some(&old)) && !victim.ends_with(BACKUP) {
                self.warn(TextId::RecordsEvicted);
            }
        }
        is_written
    }

    /// The records that are less important than `key`: backups, abandoned guest games, then replays.
    fn eviction_order(&self, key: &str) -> Vec<String> {
        let keys = self.host.keys();
        let current = self.peek(CURRENT).unwrap_or_default();
        // A backup may be the only good copy.
        let backups = keys.iter().filter(|other| {
            other.strip_suffix(BACKUP).is_some_and(|it| self.load_if_readable(it).is_some())
        });
        let guests =
            keys.iter().filter(|&other| is_guest_game(other) && other != key && *other != current);
        let replays = self.replays.iter().take_while(|&other| other != key);
        backups.chain(guests).chain(replays).cloned().collect()
    }

    /// What is damaged, or is a later version's, is never evicted.
    fn load_if_readable(&self, key: &str) -> Option<String> {
        let text = self.host.load(key)?;
        let json = json::parse(&text, Limit::WITH_TABLE).ok()?;
        json::check_format(&json, FORMAT).is_ok().then_some(text)
    }
}
