//! The host's storage, made safe to lean on. docs/formats.md lists its keys.
//!
//! A write is whole or it is nothing, but the app may be killed between any two. So nothing is
//! removed before its replacement is there, and nothing that cannot be read is written over.

use std::rc::Rc;

use super::Host;
use crate::data::{self, Fault, Json, Limit};
use crate::view::Word;

/// A record that a later version wrote keeps its key, and this version's goes under this suffix.
const BESIDE_NEWER: &str = ".v1";
const BACKUP: &str = ".backup";
/// With this many damaged records set aside from one key, the next is left where it is.
const MOST_SET_ASIDE: u32 = 20;

/// Checks a record, and keeps what it wants of it.
pub type Reader<'a> = &'a mut dyn FnMut(&Json) -> Result<(), Fault>;

pub struct Storage {
    host: Rc<dyn Host>,
    /// What the host would not take. It serves for as long as the app runs.
    unwritten: Vec<(String, Option<String>)>,
    /// Keys that hold something which is not to be written over.
    newer: Vec<String>,
    stuck: Vec<String>,
    /// Keys to give up when storage is full. The last goes first.
    pub expendable: Vec<String>,
    /// Each kind of trouble that there has been, and how many the player has been told of.
    troubles: Vec<Word>,
    told: usize,
}

impl Storage {
    pub fn new(host: Rc<dyn Host>) -> Self {
        let [newer, stuck, expendable] = Default::default();
        Self {
            host,
            unwritten: Vec::new(),
            newer,
            stuck,
            expendable,
            troubles: Vec::new(),
            told: 0,
        }
    }

    /// Something to tell the player. Each kind comes up once.
    pub fn next_trouble(&mut self) -> Option<Word> {
        self.troubles.get(self.told).copied().inspect(|_| self.told += 1)
    }

    fn note(&mut self, trouble: Word) {
        if !self.troubles.contains(&trouble) {
            self.troubles.push(trouble);
        }
    }

    fn own_key(&self, key: &str) -> String {
        let is_taken = self.newer.iter().any(|other| other == key);
        [key, if is_taken { BESIDE_NEWER } else { "" }].concat()
    }

    /// The text under a key, unchecked.
    pub fn peek(&self, key: &str) -> Option<String> {
        let key = self.own_key(key);
        match self.unwritten.iter().find(|(other, _)| *other == key) {
            Some((_, text)) => text.clone(),
            None => self.host.load(&key),
        }
    }

    /// Hands a record to `read`, or its backup if it is missing or damaged.
    pub fn load(&mut self, key: &str, read: Reader) {
        if !self.load_copy(key, read) {
            self.load_copy(&[key, BACKUP].concat(), read);
        }
    }

    fn load_copy(&mut self, key: &str, read: Reader) -> bool {
        let Some(text) = self.peek(key) else { return false };
        let Err(fault) = data::parse(&text, Limit::WITH_TABLE).and_then(|json| read(&json)) else {
            return true;
        };
        if fault.is_newer() && self.own_key(key) == key {
            self.note(Word::RecordIsNewer);
            self.newer.extend([key.to_owned(), [key, BACKUP].concat()]);
            return self.load_copy(key, read);
        }
        self.note(Word::RecordDamaged);
        self.set_aside(self.own_key(key), &text);
        false
    }

    fn set_aside(&mut self, key: String, text: &str) {
        let mut shelves = (1..=MOST_SET_ASIDE).map(|number| format!("{key}.damaged.{number}"));
        let shelf = shelves.find(|shelf| self.host.load(shelf).is_none_or(|other| other == text));
        self.stuck.retain(|other| *other != key);
        if shelf.is_some_and(|shelf| self.force(&shelf, Some(text))) {
            self.host.store(&key, None);
        } else {
            self.stuck.push(key);
        }
    }

    /// Load a key before storing under it, so that what is there has been looked at.
    pub fn store(&mut self, key: &str, text: Option<&str>) {
        let key = self.own_key(key);
        self.unwritten.retain(|(other, _)| *other != key);
        if self.stuck.contains(&key) || !self.force(&key, text) {
            self.note(Word::StorageFailed);
            self.unwritten.push((key, text.map(str::to_owned)));
        }
    }

    /// Writes the record and then its backup, or removes the backup and then the record.
    pub fn store_twice(&mut self, key: &str, text: Option<&str>) {
        let keys = [key, &[key, BACKUP].concat()];
        let order = if text.is_some() { [0, 1] } else { [1, 0] };
        order.into_iter().for_each(|index| self.store(keys[index], text));
    }

    /// From now on a key, and its backup, read as the host has them.
    pub fn forget_unwritten(&mut self, key: &str) {
        self.unwritten.retain(|(other, _)| !other.starts_with(key));
    }

    /// Writes, and makes room if it has to.
    fn force(&mut self, key: &str, text: Option<&str>) -> bool {
        while !self.host.store(key, text) {
            // Nothing gives way to something that would go before it.
            let Some(spare) = self.expendable.pop_if(|spare| spare != key) else { return false };
            let json =
                self.host.load(&spare).and_then(|text| data::parse(&text, Limit::WITH_TABLE).ok());
            if json.is_some_and(|json| data::check_format(&json, 1).is_ok()) {
                self.host.store(&spare, None);
            }
        }
        true
    }
}
