//! The games on offer, as games.json lists them, and those of their tables that have arrived.

use std::sync::Arc;

use serde::Deserialize;

use super::profile::Profile;
use crate::format::{self, Fault};
use crate::table::{Overrides, Table, Theme, Tuning};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Catalogue {
    pub title: String,
    #[serde(default)]
    pub subtitle: String,
    /// For the menus.
    #[serde(default)]
    pub theme: Theme,
    /// Lines to show at start-up, under the first as a heading.
    #[serde(default)]
    pub notice: Vec<String>,
    pub games: Vec<Shelf>,
}

/// One game on the home screen.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shelf {
    pub name: String,
    #[serde(default)]
    pub blurb: String,
    /// The table whose picture stands for the game.
    pub cover: String,
    /// Each is unlocked by winning the one before.
    #[serde(default)]
    pub levels: Vec<String>,
    /// These are always open.
    #[serde(default)]
    pub tables: Vec<String>,
}

impl Catalogue {
    pub fn parse(text: &str) -> Result<Self, Fault> {
        format::read(&format::parse(text)?)
    }
}

impl Shelf {
    pub fn ids(&self) -> impl Iterator<Item = &String> {
        self.levels.iter().chain(&self.tables)
    }

    /// `index` counts through [`Self::ids`].
    pub fn is_open(&self, index: usize, profile: &Profile) -> bool {
        let is_won = |index: usize| profile.stars(&self.levels[index]) > 0;
        index == 0 || index >= self.levels.len() || is_won(index - 1) || is_won(index)
    }
}

#[derive(Debug)]
pub struct Library {
    pub catalogue: Catalogue,
    config: Overrides,
    /// Each under the id that it was asked for by.
    tables: Vec<(String, Arc<Table>, Tuning)>,
}

impl Library {
    pub fn new(catalogue: Catalogue, config: Overrides) -> Self {
        Self { catalogue, config, tables: Vec::new() }
    }

    pub fn add(&mut self, id: &str, text: &str) -> Result<(), Fault> {
        let table = Table::parse(text)?;
        let tuning = Tuning::layered(&[&self.config, &table.tuning])?;
        self.tables.retain(|(other, ..)| other != id);
        self.tables.push((id.to_owned(), table.into(), tuning));
        Ok(())
    }

    pub fn get(&self, id: &str) -> Option<(&Arc<Table>, Tuning)> {
        self.tables
            .iter()
            .find(|(other, ..)| other == id)
            .map(|(_, table, tuning)| (table, *tuning))
    }

    /// The game that a table is listed under, and its place there.
    pub fn locate(&self, id: &str) -> Option<(usize, usize)> {
        let places =
            self.catalogue.games.iter().map(|shelf| shelf.ids().position(|other| other == id));
        places.enumerate().find_map(|(shelf, place)| Some((shelf, place?)))
    }

    pub fn level_after(&self, id: &str) -> Option<&String> {
        let (shelf, place) = self.locate(id)?;
        self.catalogue.games[shelf].levels.get(place + 1)
    }
}
