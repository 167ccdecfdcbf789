//! The product as a player meets it: menus, games, controls, sound and progress.
//!
//! A host feeds an [`App`] raw touches, keys, time and the files that it asks for, and lends it a
//! painter. The same app runs in a browser and in a test. Each file here gives it one ability.

mod actions;
mod attract;
mod controls;
mod frame;
mod host;
mod input;
mod keeping;
mod keys;
mod library;
mod menu;
mod opening;
mod profile;
mod screens;
mod session;
mod settings;
mod sound;
mod storage;
mod supplies;
mod theatre;

pub use controls::Touch;
pub use host::{Cue, Host, ShareCard, Trait};
pub use library::{Catalogue, Library};
pub use opening::Wish;

use std::rc::Rc;

use self::attract::Attract;
use self::keys::Control;
use self::menu::{Menu, Screen};
use self::opening::Offer;
use self::profile::Profile;
use self::session::Session;
use self::storage::Storage;
use self::supplies::Want;
use self::theatre::Theatre;
use crate::game::Game;
use crate::view::{Stage, Style, Word};

const DAY_MS: u64 = 24 * 3600 * 1000;

/// What the player last used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Device {
    Touch,
    Keyboard,
    Gamepad,
}

pub struct App {
    host: Rc<dyn Host>,
    storage: Storage,
    profile: Profile,
    library: Library,
    /// The resources that have been asked for, the images that have come, and the language in use.
    awaited: Vec<(String, Want)>,
    images: Vec<String>,
    language: Option<usize>,
    /// What to open when its files have arrived, and when the notice has been passed.
    wish: Option<Wish>,
    after_notice: Wish,

    menu: Menu,
    session: Option<Session>,
    theatre: Option<Theatre>,
    attract: Option<Attract>,
    offer: Option<Offer>,
    /// The control that the next key will be given to.
    rebinding: Option<Control>,
    /// What the message screen says.
    message: (Word, String),
    /// A few words over any screen, and their ms left.
    toast: Option<(Word, f64)>,

    device: Device,
    stage: Stage,
    style: Style,
    /// Whether the picture, its sprites, and what a screen reader was told may each be out of date.
    is_stale: bool,
    are_sprites_stale: bool,
    is_description_stale: bool,
    /// Whether the sprites of a game's effects have been made.
    is_rehearsed: bool,
}

impl App {
    /// It goes to its first screen, by way of the publisher's notice if there is one.
    pub fn new(host: Rc<dyn Host>, library: Library, wish: Wish) -> Self {
        let mut app = Self {
            storage: Storage::new(host.clone()),
            profile: Profile::default(),
            awaited: Vec::new(),
            images: Vec::new(),
            language: None,
            wish: None,
            after_notice: Wish::Return,
            menu: Menu::default(),
            session: None,
            theatre: None,
            attract: None,
            offer: None,
            rebinding: None,
            message: Default::default(),
            toast: None,
            device: if host.is(Trait::HasTouch) { Device::Touch } else { Device::Keyboard },
            stage: Stage::default(),
            style: Style { images: library.catalogue.theme.images.clone(), ..Style::PLAIN },
            is_stale: true,
            are_sprites_stale: false,
            is_description_stale: true,
            is_rehearsed: false,
            host,
            library,
        };
        app.load_profile();
        app.obey_settings();
        app.style.images.clone().all().for_each(|picture| app.fetch_image(&picture.name));
        if !app.library.catalogue.notice.is_empty() {
            app.menu.show(Screen::Notice);
        }
        let is_back = app.host.is(Trait::WasReloaded) && app.has_current();
        app.pursue(if is_back { Wish::Return } else { wish });
        app
    }

    pub fn catalogue(&self) -> &Catalogue {
        &self.library.catalogue
    }

    /// The game being played or watched. `None` in the menus.
    pub fn game(&self) -> Option<&Game> {
        self.shown().map(|session| &session.game)
    }

    pub fn game_mut(&mut self) -> Option<&mut Game> {
        self.session.as_mut().map(|session| &mut session.game)
    }

    fn shown(&self) -> Option<&Session> {
        self.theatre.as_ref().map(|theatre| &theatre.session).or(self.session.as_ref())
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    /// Call it too when the host may have lost the sprites, or the system's settings have changed.
    pub fn set_stage(&mut self, stage: Stage, is_slow_device: bool) {
        (self.stage, self.style.is_frugal, self.are_sprites_stale) = (stage, is_slow_device, true);
        self.obey_settings();
    }

    /// Stops the game or the replay, and keeps the game.
    pub fn pause(&mut self) {
        if self.menu.is_in_play() {
            self.show(Screen::Paused);
            self.keep_game(true);
            self.keep_score();
        } else if let Some(theatre) = &mut self.theatre {
            theatre.is_paused = true;
            self.screen_changed();
        }
        self.end_attract();
    }

    /// Goes on at once, with no countdown.
    pub fn resume(&mut self) {
        if self.menu.screen == Screen::Paused {
            self.show(Screen::Playing);
        }
    }

    fn show(&mut self, screen: Screen) {
        self.session.iter_mut().filter(|_| screen == Screen::Paused).for_each(Session::halt);
        if matches!(screen, Screen::Home | Screen::Picker { .. }) {
            if self.session.take().is_some() {
                self.set_current(None);
            }
            self.are_sprites_stale = true;
        }
        self.menu.show(screen);
        self.offer = None;
        self.screen_changed();
    }

    fn visit(&mut self, screen: Screen) {
        self.are_sprites_stale |= matches!(screen, Screen::Watching | Screen::Offer);
        self.menu.visit(screen);
        self.screen_changed();
    }

    fn screen_changed(&mut self) {
        self.end_attract();
        (self.wish, self.rebinding) = (None, None);
        self.are_sprites_stale |=
            self.theatre.take_if(|_| self.menu.screen != Screen::Watching).is_some();
        self.pictured_tables().iter().for_each(|id| self.fetch_table(id));
        self.update_music();
        self.refresh();
    }

    fn refresh(&mut self) {
        (self.is_stale, self.is_description_stale) = (true, true);
    }

    /// Says why something could not be opened.
    pub fn explain(&mut self, word: Word, detail: &str) {
        self.pause();
        self.message = (word, detail.to_owned());
        self.visit(Screen::Message);
    }

    /// Later than any change so far, even if the clock has been put back.
    fn next_change(&self) -> u64 {
        self.host.now().max(self.profile.settings.changed + 1)
    }

    fn settings_changed(&mut self) {
        self.profile.settings.changed = self.next_change();
        self.store_profile();
        self.obey_settings();
    }

    fn obey_settings(&mut self) {
        let settings = &self.profile.settings;
        self.style.is_calm =
            settings.reduced_motion.unwrap_or_else(|| self.host.is(Trait::PrefersCalm));
        self.are_sprites_stale |= self.style.is_stark != settings.high_contrast;
        self.style.is_stark = settings.high_contrast;
        self.fetch_language();
        self.update_music();
        self.refresh();
    }

    /// In local days since 1970.
    fn day_of(&self, time_ms: u64) -> u32 {
        (time_ms.saturating_add_signed(i64::from(self.host.zone()) * 60_000) / DAY_MS) as u32
    }
}
