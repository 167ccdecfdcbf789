//! The product as a player meets it: menus, games, controls, sound and progress.
//!
//! A host feeds an [`App`] raw touches, keys, time and the tables that it asks for, and lends it
//! a painter. The same app runs in a browser and in a test.

mod attract;
mod controls;
mod host;
mod input;
mod library;
mod menu;
mod profile;
mod screens;
mod session;
mod sound;

pub use controls::Touch;
pub use host::{Cue, Host, Service, ShareCard};
pub use library::{Catalogue, Library};

use self::attract::Attract;
use self::menu::{Menu, Screen};
use self::profile::Profile;
use self::screens::View;
use self::session::Session;
use crate::event::Event;
use crate::format::Fault;
use crate::game::{Game, Phase};
use crate::view::{Brush, Device, Painter, Placement, Stage, grouped};

/// A longer frame counts as this, in ms, as it does for the game.
const LONGEST_FRAME: f64 = 250.0;

pub struct App {
    host: Box<dyn Host>,
    device: Device,
    stage: Stage,
    library: Library,
    profile: Profile,
    menu: Menu,
    session: Option<Session>,
    attract: Option<Attract>,
    /// The table that the app was launched with, until the notice has been passed.
    first_table: Option<String>,
    /// A table to open as soon as it arrives.
    opening: Option<String>,
    /// Whether the picture may differ from the one last painted, and whether its sprites may.
    is_stale: bool,
    are_sprites_stale: bool,
}

impl App {
    /// Call [`Self::begin`] next.
    pub fn new(host: Box<dyn Host>, library: Library, device: Device) -> Self {
        Self {
            profile: Profile::load(host.as_ref()),
            host,
            device,
            stage: Stage::default(),
            library,
            menu: Menu::default(),
            session: None,
            attract: None,
            first_table: None,
            opening: None,
            is_stale: true,
            are_sprites_stale: false,
        }
    }

    /// `None` in the menus.
    pub fn game(&self) -> Option<&Game> {
        self.session.as_ref().map(|session| &session.game)
    }

    pub fn game_mut(&mut self) -> Option<&mut Game> {
        self.session.as_mut().map(|session| &mut session.game)
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    pub fn set_stage(&mut self, stage: Stage) {
        (self.stage, self.is_stale, self.are_sprites_stale) = (stage, true, true);
    }

    fn view(&self) -> View<'_> {
        let Self { menu, stage, library, profile, session, .. } = self;
        View { host: self.host.as_ref(), menu, stage, library, profile, session: session.as_ref() }
    }

    /// Takes a table that was asked for through [`Host::request_table`].
    pub fn add_table(&mut self, id: &str, text: &str) -> Result<(), Fault> {
        self.library.add(id, text)?;
        self.is_stale = true;
        if self.opening.as_deref() == Some(id) {
            self.open(id);
        }
        Ok(())
    }

    /// Goes to a table or to the home screen, by way of the publisher's notice if there is one.
    pub fn begin(&mut self, table: Option<&str>) {
        self.first_table = table.map(str::to_owned);
        if self.library.catalogue.notice.is_empty() {
            self.pass_notice()
        } else {
            self.show(Screen::Notice)
        }
    }

    fn pass_notice(&mut self) {
        self.menu.show(Screen::Home);
        match self.first_table.take() {
            Some(id) => self.open(&id),
            None => self.show(Screen::Home),
        }
    }

    /// An invitation to the table on the screen, or to the game as a whole.
    pub fn share_card(&self) -> ShareCard {
        let title = &self.library.catalogue.title;
        let Some(Session { id, game, .. }) = &self.session else {
            return ShareCard { title: title.clone(), query: String::new() };
        };
        let title = format!("{title}: I scored {} on {}", grouped(game.score()), game.table().name);
        ShareCard { title, query: format!("table={id}") }
    }

    /// Starts a game on a table, locked or not, once the table is here.
    pub fn open(&mut self, id: &str) {
        if self.menu.screen == Screen::Notice {
            self.first_table = Some(id.to_owned());
            return;
        }
        let Some((table, tuning)) = self.library.get(id) else {
            self.opening = Some(id.to_owned());
            return self.host.request_table(id);
        };
        let game = Game::new(table.clone(), tuning, self.host.fresh_seed());
        self.keep_score();
        (self.session, self.are_sprites_stale) = (Some(Session::new(id.to_owned(), game)), true);
        self.show(Screen::Playing);
    }

    pub fn pause(&mut self) {
        if self.menu.screen == Screen::Playing {
            self.keep_score();
            self.show(Screen::Paused);
        }
    }

    pub fn resume(&mut self) {
        if self.menu.screen == Screen::Paused {
            self.show(Screen::Playing);
        }
    }

    fn show(&mut self, screen: Screen) {
        self.let_go();
        self.end_attract();
        self.menu.show(screen);
        (self.opening, self.is_stale) = (None, true);
        if matches!(screen, Screen::Home | Screen::Picker { .. }) {
            (self.session, self.are_sprites_stale) = (None, true);
        }
        let view = self.view();
        let missing = view.tables().into_iter().filter(|id| self.library.get(id).is_none());
        missing.for_each(|id| self.host.request_table(id));
        self.update_music();
    }

    /// Runs the game and the animations on, and tells `listen` of each event.
    pub fn advance(&mut self, dt_ms: f64, listen: &mut dyn FnMut(&Game, &Event)) {
        let dt_ms = if dt_ms > 0.0 { dt_ms.min(LONGEST_FRAME) } else { 0.0 };
        self.advance_attract(dt_ms);
        self.is_stale |= self.menu.advance(dt_ms) || self.menu.is_live();
        let Some(session) = self.session.as_mut().filter(|_| self.menu.is_live()) else { return };
        let was_multiball = session.game.is_multiball();
        session.advance(dt_ms, &mut |game, event, cue| {
            if let Some(cue) = cue.filter(|_| !self.profile.is_muted) {
                self.host.play(&cue);
                if cue.is_felt {
                    self.host.vibrate();
                }
            }
            listen(game, event);
        });
        if session.game.phase() == Phase::GameOver && self.menu.screen == Screen::Playing {
            let is_best = self.keep_score();
            if let Some(session) = self.session.as_mut().filter(|_| is_best) {
                session.scene.celebrate(session.game.table());
            }
            self.show(Screen::Results { is_best });
        } else if session.game.is_multiball() != was_multiball {
            self.update_music();
        }
    }

    /// Stores the score and the stars so far, and returns whether the score is a new best.
    fn keep_score(&mut self) -> bool {
        let Some(Session { id, game, .. }) = &self.session else { return false };
        self.profile.record(self.host.as_ref(), id, game.score(), game.stars())
    }

    fn update_music(&self) {
        let game =
            self.game().filter(|_| !self.profile.is_muted && self.menu.screen == Screen::Playing);
        let lift = game
            .filter(|game| game.is_multiball())
            .and_then(|game| game.table().theme.lift.as_deref());
        self.host.set_music(game.and_then(|game| game.table().theme.music.as_deref()), lift);
    }

    /// Whether there is anything new to paint.
    pub fn is_stale(&self) -> bool {
        self.is_stale
    }

    pub fn paint(&mut self, painter: &dyn Painter) {
        if std::mem::take(&mut self.are_sprites_stale) {
            painter.forget_sprites();
        }
        let brush = Brush::new(painter, Placement::default()).at(self.stage.origin());
        self.is_stale = false;
        if let Some(attract) = &self.attract {
            return attract.paint(brush, &self.stage);
        }
        if let Some(session) = &self.session {
            let device = (self.menu.screen == Screen::Playing).then_some(self.device);
            session.paint(brush, &self.stage, self.profile.best(&session.id), device);
        }
        self.view().paint(brush);
    }
}
