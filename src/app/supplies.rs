//! Asking the host for tables, languages and images, and taking them as they arrive.

use std::sync::Arc;

use super::App;
use super::library::is_guest;
use crate::data::{self, Fault, Limit};
use crate::table::Table;
use crate::view::Language;

/// What a resource is wanted for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Want {
    Table(String),
    /// By its place in games.json.
    Language(usize),
    Image,
}

impl App {
    fn ask(&mut self, name: String, want: Want) {
        if self.awaited.iter().all(|(other, _)| *other != name) {
            self.host.request(&name);
            self.awaited.push((name, want));
        }
    }

    pub(super) fn can_fetch(&self, id: &str) -> bool {
        self.host.has(&format!("{id}_json"))
    }

    pub(super) fn fetch_table(&mut self, id: &str) {
        if self.library.get(id).is_none() {
            self.ask(format!("{id}_json"), Want::Table(id.to_owned()));
        }
    }

    /// The player's choice, or else the host's.
    pub(super) fn wanted_language(&self) -> usize {
        let tag = self.profile.settings.language.clone().unwrap_or_else(|| self.host.language());
        self.library.catalogue.language_for(&tag)
    }

    pub(super) fn fetch_language(&mut self) {
        let wanted = self.wanted_language();
        if self.language != Some(wanted) {
            let code = &self.library.catalogue.languages[wanted].code;
            self.ask(format!("lang-{code}_json"), Want::Language(wanted));
        }
    }

    pub(super) fn fetch_image(&mut self, name: &str) {
        if self.images.iter().all(|other| other != name) {
            self.ask(name.to_owned(), Want::Image);
        }
    }

    pub(super) fn fetch_images(&mut self, id: &str, table: &Table) {
        if !is_guest(id) {
            table.find_pictures(&mut |picture| self.fetch_image(&picture.name));
        }
    }

    pub(super) fn awaits_images(&self) -> bool {
        self.awaited.iter().any(|(_, want)| *want == Want::Image)
    }

    /// Whether it has all that it needs for its first screen.
    pub fn is_ready(&self) -> bool {
        self.language.is_some() && self.wish.is_none() && !self.awaits_images()
    }

    /// Takes what was asked for through [`super::Host::request`]. An image has no bytes, since the
    /// painter keeps it. After a fault, the same name may be delivered again.
    pub fn deliver(&mut self, name: &str, bytes: &[u8]) -> Result<(), Fault> {
        let Some(place) = self.awaited.iter().position(|(other, _)| other == name) else {
            return Ok(());
        };
        let text = data::decode(bytes, Limit::FILE)?;
        match self.awaited[place].1.clone() {
            Want::Table(id) => {
                let table = Arc::new(Table::parse(&text)?);
                self.library.add(&id, table.clone())?;
                self.fetch_images(&id, &table);
            }
            Want::Language(index) if index == self.wanted_language() => {
                (self.style.language, self.language) = (Language::parse(&text)?, Some(index));
                self.are_sprites_stale = true;
            }
            Want::Language(_) => {}
            Want::Image => {
                self.images.push(name.to_owned());
                self.are_sprites_stale = true;
            }
        }
        self.awaited.remove(place);
        self.refresh();
        if let Some(wish) = self.wish.take() {
            self.pursue(wish);
        }
        Ok(())
    }
}
