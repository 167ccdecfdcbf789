//! The tables that the player has made, imported or opened from a link, and the way to the editor.

use crate::app::host::Capability;
use crate::app::open_request::OpenRequest;
use crate::app::own_tables::OwnTable;
use crate::app::scene::{Menu, Music, Scene, Transition};
use crate::app::services::Services;
use crate::app::ui::builder::PageBuilder;
use crate::app::ui::page::Ink;
use crate::view::TextId;

const TOP: f64 = 130.0;

#[derive(Default)]
pub struct MyTablesScene {
    tables: Vec<OwnTable>,
    /// The key of the one that the player is being asked about.
    deleting: Option<String>,
}

/// Each table is named by its key in storage.
pub enum Action {
    Play(String),
    Edit(Option<String>),
    AskToDelete(Option<String>),
    Delete(String),
    Import,
}

impl MyTablesScene {
    fn lay_out_table(&self, page: &mut PageBuilder<Action>, table: &OwnTable, services: &Services) {
        let language = services.language();
        let key = || table.key.clone();
        let (top, first_button) = (page.y, page.page.buttons.len());
        page.line(language.translate(&table.name), 32, Ink::Bright);
        if self.deleting.as_ref() == Some(&table.key) {
            page.say(TextId::DeleteQuestion, 21, Ink::Plain);
            // Keep is where Delete was, so that a double tap loses nothing.
            page.row([
                (TextId::Delete, Action::Delete(key())),
                (TextId::Keep, Action::AskToDelete(None)),
            ]);
        } else {
            let origin = if table.is_draft { TextId::MadeHere } else { TextId::FromElsewhere };
            page.say(origin, 21, Ink::Faint);
            let mut buttons = vec![(TextId::Play, Action::Play(key()))];
            if services.host.is(Capability::HasEditor) {
                buttons.push((TextId::Edit, Action::Edit(Some(key()))));
            }
            buttons.push((TextId::Delete, Action::AskToDelete(Some(key()))));
            page.row(buttons);
        }
        for button in &mut page.page.buttons[first_button..] {
            button.spoken = Some(format!("{}: {}", button.label, table.name));
        }
        page.panel(top);
        page.y += 44.0;
    }
}

impl Menu for MyTablesScene {
    type Action = Action;

    fn lay_out(&self, page: &mut PageBuilder<Action>, services: &Services) {
        page.heading(services.language().say(TextId::MyTables));
        page.y = TOP;
        page.first_column(500.0);
        if self.tables.is_empty() {
            page.paragraph(services.language().say(TextId::NoOwnTables), 24, Ink::Plain);
            page.y += 14.0;
        }
        if services.host.is(Capability::HasEditor) {
            page.row([(TextId::OpenEditor, Action::Edit(None))]);
        }
        page.row([(TextId::Import, Action::Import)]);
        page.panel(TOP);
        page.y += 44.0;
        page.second_column(TOP, 500.0);
        for table in &self.tables {
            self.lay_out_table(page, table, services);
        }
        page.back_button();
    }

    fn act(&mut self, action: Action, services: &mut Services) -> Transition {
        match action {
            Action::Play(key) => match services.saves.storage.peek(&key) {
                Some(text) => return Transition::Open(OpenRequest::File(text.into())),
                // Another tab has deleted it.
                None => self.on_enter(services),
            },
            Action::Edit(key) => services.host.open_editor(key.as_deref()),
            Action::AskToDelete(key) => self.deleting = key,
            Action::Delete(key) => {
                services.saves.storage.store(&key, None);
                self.on_enter(services);
            }
            Action::Import => services.host.import(),
        }
        Transition::Stay
    }
}

impl Scene for MyTablesScene {
    fn on_enter(&mut self, services: &mut Services) {
        *self = Self { tables: services.saves.own_tables(), deleting: None };
    }

    fn music<'a>(&'a self, services: &'a Services) -> Music<'a> {
        Music::of_menus(services)
    }
}
