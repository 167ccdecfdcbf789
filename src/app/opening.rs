//! Getting into a game: from the menus, a link, a file, or the last visit.

use super::App;
use super::library::guest_id;
use super::menu::Screen;
use super::profile::Profile;
use super::session::{Session, Ticket};
use crate::data::{self, Digest, Fault, Limit};
use crate::game::{Challenge, Game, Replay};
use crate::table::Table;
use crate::view::Word;

/// Something to open, as soon as its table is here.
#[derive(Clone, Debug)]
pub enum Wish {
    /// The game of the last visit, or else the home screen.
    Return,
    Table(String),
    Daily(u32),
    /// The text of a challenge.
    Link(String),
    /// A table, a replay, a saved game or a profile.
    File(Vec<u8>),
    Replay(Box<Replay>),
}

/// A game to watch or to beat.
#[derive(Clone, Debug)]
pub struct Offer {
    pub id: String,
    pub replay: Replay,
    pub has_recording: bool,
    pub is_slower: bool,
}

impl App {
    /// Opens it at once, or once its table has come and the publisher's notice has been passed.
    pub fn pursue(&mut self, wish: Wish) {
        if self.menu.screen == Screen::Notice {
            self.after_notice = wish;
            return;
        }
        let needed = match &wish {
            Wish::Table(id) => Some(id.clone()),
            Wish::Daily(day) => self.library.daily(*day).cloned(),
            Wish::Link(text) => Challenge::parse(text)
                .ok()
                .map(|it| it.id().to_owned())
                .filter(|id| self.can_fetch(id)),
            Wish::Replay(replay) => {
                self.library.locate(&replay.table.id).map(|_| replay.table.id.clone())
            }
            Wish::Return | Wish::File(_) => None,
        };
        let id = needed.as_deref().unwrap_or_default();
        if self.language.is_none()
            || (needed.is_some() && (self.library.get(id).is_none() || self.awaits_images()))
        {
            needed.iter().for_each(|id| self.fetch_table(id));
            self.wish = Some(wish);
            return self.refresh();
        }
        match wish {
            Wish::Return => match self.load_current() {
                Some(session) => self.enter(session),
                None => self.show(Screen::Home),
            },
            Wish::Table(_) => self.start(Ticket::for_table(id), None),
            Wish::Daily(day) => {
                let seed = Digest::default().and(day.into()).0 as u32;
                let game = self
                    .library
                    .get(id)
                    .map(|(table, tuning)| Game::new(table.clone(), tuning, seed));
                self.start(Ticket { day: Some(day), ..Ticket::for_table(id) }, game);
            }
            Wish::Link(text) => self.read_link(&text).unwrap_or_else(|word| self.explain(word, "")),
            Wish::File(bytes) => self
                .read_file(&bytes)
                .unwrap_or_else(|fault| self.explain(Word::Unreadable, &fault.to_string())),
            Wish::Replay(replay) => {
                // It counts for the listed table only if it was played on that, with its tuning.
                let link = Challenge::new(id, (*replay).clone(), 0, false);
                let is_listed = self
                    .library
                    .get(id)
                    .is_some_and(|(table, tuning)| link.on(table, tuning).is_ok());
                let id = if is_listed { id.to_owned() } else { guest_id(&replay.table) };
                self.make_offer(Offer {
                    id,
                    replay: *replay,
                    has_recording: true,
                    is_slower: false,
                });
            }
        }
    }

    fn read_link(&mut self, text: &str) -> Result<(), Word> {
        let link = Challenge::parse(text).map_err(|fault| {
            if fault.is_newer() { Word::LinkIsNewer } else { Word::LinkDamaged }
        })?;
        let (table, tuning) = self.library.get(link.id()).ok_or(Word::TableMissing)?;
        let replay = link.on(table, tuning).map_err(|_| Word::TableChanged)?;
        let offer = Offer {
            id: link.id().to_owned(),
            replay,
            has_recording: link.has_recording(),
            is_slower: link.is_slower,
        };
        // A reload in mid-challenge comes by the same link.
        self.put_away();
        match self.find_saved(&offer.ticket(), Some(offer.replay.seed)) {
            Some(session) => self.enter(session),
            None => self.make_offer(offer),
        }
        Ok(())
    }

    fn read_file(&mut self, bytes: &[u8]) -> Result<(), Fault> {
        let text = data::decode(bytes, Limit::WITH_TABLE)?;
        let json = data::parse(&text, Limit::WITH_TABLE)?;
        match json.get("kind").text().unwrap_or_default() {
            "profile" => {
                let mut profile = Profile::from_json(&json)?;
                profile.settings.changed = self.next_change();
                self.profile.merge(&profile);
                self.store_profile();
                self.obey_settings();
                self.tell(Word::Imported);
            }
            "replay" => self.pursue(Wish::Replay(Replay::from_json(&json)?.into())),
            "savedGame" => {
                let game = Game::from_json(&json)?;
                let ticket = Ticket {
                    started: self.host.now(),
                    ..Ticket::for_table(&guest_id(game.table()))
                };
                self.put_away();
                self.load_game(&ticket.key());
                self.enter(Session::resumed(ticket, game));
            }
            _ => {
                let table = Table::parse(&text)?;
                let id = guest_id(&table);
                self.library.add(&id, table.into())?;
                self.start(Ticket::for_table(&id), None);
            }
        }
        Ok(())
    }

    pub(super) fn make_offer(&mut self, offer: Offer) {
        self.pause();
        self.offer = Some(offer);
        self.visit(Screen::Offer);
    }

    pub(super) fn accept_offer(&mut self) {
        if let Some(offer) = self.offer.take() {
            self.start(offer.ticket(), Some(offer.replay.new_game()));
        }
    }

    fn find_saved(&mut self, ticket: &Ticket, seed: Option<u32>) -> Option<Session> {
        let saved = self.load_game(&ticket.key())?;
        let is_same = saved.ticket.target == ticket.target
            && seed.is_none_or(|seed| seed == saved.game.seed());
        is_same.then_some(saved)
    }

    /// Goes back into the game that is saved under a ticket, or else starts `game` or a fresh one.
    fn start(&mut self, ticket: Ticket, game: Option<Game>) {
        self.put_away();
        if let Some(session) = self.find_saved(&ticket, game.as_ref().map(Game::seed)) {
            return self.enter(session);
        }
        if let Some(game) = game.or_else(|| self.fresh_game(&ticket.id)) {
            self.enter(Session::new(Ticket { started: self.host.now(), ..ticket }, game));
        }
    }

    fn fresh_game(&self, id: &str) -> Option<Game> {
        let (table, tuning) = self.library.get(id)?;
        let tuning = tuning.with_flippers_at(self.profile.settings.flipper_sensitivity);
        Some(Game::new(table.clone(), tuning, self.host.fresh_seed()))
    }

    /// Gives up the game on the screen, if it is not over, and starts it again.
    pub(super) fn restart(&mut self) {
        if self.session.as_ref().is_some_and(|session| !session.is_over) {
            self.close_game();
        }
        let Some(Session { ticket, mut game, .. }) = self.session.take() else { return };
        let ticket = Ticket { slower: false, ..ticket };
        if ticket.is_set() {
            game.restart();
            return self.start(ticket, Some(game));
        }
        // A game that was resumed has brought its own table.
        if !self.can_fetch(&ticket.id) {
            self.library.add(&ticket.id, game.table().clone()).ok();
        }
        self.menu.show(Screen::Home);
        self.pursue(Wish::Table(ticket.id));
    }

    /// Keeps the game on the screen for another time.
    pub(super) fn put_away(&mut self) {
        self.pause();
        self.session = None;
    }

    fn enter(&mut self, session: Session) {
        self.fetch_images(&session.ticket.id, session.game.table());
        let screen = if session.has_launched { Screen::Paused } else { Screen::Playing };
        self.set_current(session.has_launched.then(|| session.ticket.key()).as_deref());
        (self.session, self.are_sprites_stale) = (Some(session), true);
        self.show(screen);
    }
}

impl Offer {
    fn ticket(&self) -> Ticket {
        Ticket { target: Some(self.replay.claim.score), ..Ticket::for_table(&self.id) }
    }
}
