//! The games on offer, and those of their tables that have arrived.

use std::collections::HashMap;
use std::sync::Arc;

use super::catalogue::Catalogue;
use crate::error::Error;
use crate::stored::Profile;
use crate::table::{Overrides, Table, Tuning};

/// The ids of tables from links and files start with this, so they never take a listed table's scores.
const GUEST: &str = "guest:";

pub fn guest_id(table: &Table) -> String {
    format!("{GUEST}{}", table.file_digest.hex())
}

/// A guest is not trusted: it may ask for no music and no images.
pub fn is_guest(id: &str) -> bool {
    id.starts_with(GUEST)
}

/// What an earlier edition of a table is fetched as.
pub fn archive_id(id: &str, edition: u32) -> String {
    format!("archive-{id}-{edition}")
}

#[derive(Debug)]
pub struct Library {
    pub catalogue: Catalogue,
    config: Overrides,
    /// Each under the id that it was asked for by.
    tables: HashMap<String, (Arc<Table>, Tuning)>,
}

impl Library {
    pub fn new(catalogue: Catalogue, config: Overrides) -> Self {
        Self { catalogue, config, tables: HashMap::new() }
    }

    pub fn add(&mut self, id: &str, table: Arc<Table>) -> Result<(), Error> {
        let tuning = self.tuning_of(&table)?;
        if is_guest(id) {
            // One guest at a time.
            self.tables.retain(|other, _| !is_guest(other));
        }
        self.tables.insert(id.to_owned(), (table, tuning));
        Ok(())
    }

    pub fn tuning_of(&self, table: &Table) -> Result<Tuning, Error> {
        Tuning::layered(&[&self.config, &table.tuning]).map_err(|error| error.in_key("tuning"))
    }

    pub fn get(&self, id: &str) -> Option<(&Arc<Table>, Tuning)> {
        self.tables.get(id).map(|(table, tuning)| (table, *tuning))
    }

    /// The game that a table is listed under, and its place there.
    pub fn locate(&self, id: &str) -> Option<(usize, usize)> {
        let mut games = self.catalogue.games.iter().enumerate();
        games.find_map(|(index, game)| Some((index, game.ids().position(|other| other == id)?)))
    }

    pub fn is_unlocked(&self, id: &str, profile: &Profile) -> bool {
        self.locate(id)
            .is_none_or(|(game, place)| self.catalogue.games[game].is_unlocked(place, profile))
    }

    pub fn level_after(&self, id: &str) -> Option<&String> {
        let (game, place) = self.locate(id)?;
        self.catalogue.games[game].levels.get(place + 1)
    }

    /// The table that stands for the first game, once it has arrived.
    pub fn first_cover(&self) -> Option<(&Arc<Table>, Tuning)> {
        self.get(&self.catalogue.games.first()?.cover)
    }

    /// With no daily plan, the tables that are always open take turns, a day each. With none of those,
    /// the covers do.
    pub fn daily(&self, day: u32) -> Option<&String> {
        let games = &self.catalogue.games;
        let mut ids: Vec<&String> = games.iter().flat_map(|game| &game.tables).collect();
        if ids.is_empty() {
            ids = games.iter().map(|game| &game.cover).collect();
        }
        Some(ids[(day as usize).checked_rem(ids.len())?])
    }
}
