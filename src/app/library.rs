//! The games on offer, as games.json lists them, and those of their tables that have arrived.

use std::sync::Arc;

use super::profile::Profile;
use crate::data::{self, Fault, Limit, Read};
use crate::table::{Overrides, Table, Theme, Tuning};

/// The ids of tables from links and files start with this, so they never take a listed table's scores.
const GUEST: &str = "guest:";

#[derive(Debug, Read)]
pub struct Catalogue {
    #[key(name = "$schema", default)]
    _schema: String,
    pub title: String,
    #[key(default)]
    pub subtitle: String,
    /// For a browser's tab. Without this, the title.
    pub page_title: Option<String>,
    /// For the menus.
    #[key(default)]
    pub theme: Theme,
    /// The first serves a player whose own is not among them.
    pub languages: Vec<Tongue>,
    /// Lines to show at start-up, under the first as a heading.
    #[key(default)]
    pub notice: Vec<String>,
    pub games: Vec<Shelf>,
}

#[derive(Debug, Read)]
pub struct Tongue {
    /// Its file is `lang-<code>_json` in the manifest.
    pub code: String,
    pub name: String,
}

/// One game on the home screen.
#[derive(Debug, Read)]
pub struct Shelf {
    pub name: String,
    #[key(default)]
    pub blurb: String,
    /// The table whose picture stands for the game.
    pub cover: String,
    /// Each is unlocked by winning the one before.
    #[key(default)]
    pub levels: Vec<String>,
    /// These are always open.
    #[key(default)]
    pub tables: Vec<String>,
}

impl Catalogue {
    pub fn parse(text: &str) -> Result<Self, Fault> {
        let catalogue: Self = data::read(&data::parse(text, Limit::FILE)?)?;
        if catalogue.languages.is_empty() {
            return Err(Fault::new("expected at least one").inside("languages"));
        }
        Ok(catalogue)
    }

    /// The place in the list of the language that suits a tag such as `zh-TW` or `en_GB`.
    pub fn language_for(&self, tag: &str) -> usize {
        let stem = |tag: &str| {
            tag.bytes()
                .take_while(u8::is_ascii_alphabetic)
                .fold(0, |all, letter| all << 8 | u32::from(letter | 0x20))
        };
        let find =
            |is_it: &dyn Fn(&str) -> bool| self.languages.iter().position(|it| is_it(&it.code));
        find(&|code| code == tag).or_else(|| find(&|code| stem(code) == stem(tag))).unwrap_or(0)
    }
}

impl Shelf {
    pub fn ids(&self) -> impl Iterator<Item = &String> {
        self.levels.iter().chain(&self.tables)
    }

    pub fn count(&self) -> usize {
        self.levels.len() + self.tables.len()
    }

    /// `index` counts through [`Self::ids`].
    pub fn is_open(&self, index: usize, profile: &Profile) -> bool {
        let is_won = |index: usize| profile.stars(&self.levels[index]) > 0;
        index == 0 || index >= self.levels.len() || is_won(index - 1) || is_won(index)
    }
}

pub fn guest_id(table: &Table) -> String {
    GUEST.to_owned() + &table.digest.hex()
}

/// A guest is not trusted: it may ask for no music and no images.
pub fn is_guest(id: &str) -> bool {
    id.starts_with(GUEST)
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

    pub fn add(&mut self, id: &str, table: Arc<Table>) -> Result<(), Fault> {
        let tuning = Tuning::layered(&[&self.config, &table.tuning])
            .map_err(|fault| fault.inside("tuning"))?;
        // One guest at a time.
        self.tables.retain(|(other, ..)| other != id && !(is_guest(id) && is_guest(other)));
        self.tables.push((id.to_owned(), table, tuning));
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

    /// The tables that are always open take turns, a day each. With none, the covers do.
    pub fn daily(&self, day: u32) -> Option<&String> {
        let games = &self.catalogue.games;
        let open = || games.iter().flat_map(|shelf| &shelf.tables);
        match open().count() {
            0 => Some(&games[(day as usize).checked_rem(games.len())?].cover),
            count => open().nth(day as usize % count),
        }
    }
}
