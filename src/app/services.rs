//! What every scene may use: the host, the player's saves and settings, the tables and the style.

use std::rc::Rc;
use std::sync::Arc;

use super::controls::bindings;
use super::controls::pressed::Pressed;
use super::host::{Capability, Cue, Host};
use super::leaderboard::Leaderboard;
use super::library::{Library, is_guest};
use super::loader::{Loader, Resource};
use super::requests::{RequestId, Requests};
use super::rewards::{Rewards, total_stars};
use super::saves::Saves;
use super::toasts::Toasts;
use crate::daily::DailyPlan;
use crate::error::Error;
use crate::game::Game;
use crate::json::{self, Limit};
use crate::stored::{Profile, RunProgress, Settings};
use crate::table::{Table, Theme};
use crate::view::{KeyNames, Language, Layout, ResultCard, Style, TextId, Viewpoint};

const DAY_MS: u64 = 24 * 3600 * 1000;

/// What the player last used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Touch,
    Keyboard,
    Gamepad,
}

pub struct Services {
    pub host: Rc<dyn Host>,
    pub saves: Saves,
    pub library: Library,
    pub loader: Loader,
    pub layout: Layout,
    /// Whether the renderer can draw tables in 3D.
    pub has_3d: bool,
    pub style: Style,
    pub device: Device,
    pub pressed: Pressed,
    pub toasts: Toasts,
    /// Once each has arrived.
    pub daily_plan: Option<DailyPlan>,
    pub rewards: Option<Rewards>,
    /// The one that was last shared as a picture.
    pub result_card: Option<ResultCard>,
    pub requests: Requests,
    pub leaderboard: Option<Leaderboard>,
    /// The publisher's seed for the game that is being opened.
    pub seed_request: Option<RequestId>,
    /// Whether a game has ended since the last interlude.
    pub is_interlude_due: bool,
}

impl Services {
    pub fn new(host: Rc<dyn Host>, library: Library) -> Self {
        let mut services = Self {
            saves: Saves::new(host.clone()),
            loader: Loader::new(host.clone()),
            layout: Layout::default(),
            has_3d: false,
            style: Style { images: library.catalogue.theme.images.clone(), ..Style::PLAIN },
            device: if host.is(Capability::HasTouch) { Device::Touch } else { Device::Keyboard },
            pressed: Pressed::default(),
            toasts: Toasts::default(),
            daily_plan: None,
            rewards: None,
            result_card: None,
            requests: Requests::new(host.clone()),
            leaderboard: library.catalogue.leaderboard.as_deref().map(Leaderboard::new),
            seed_request: None,
            is_interlude_due: false,
            host,
            library,
        };
        services.apply_settings();
        for name in services.library.catalogue.image_names() {
            services.loader.fetch_image(name);
        }
        services
    }

    pub fn profile(&self) -> &Profile {
        &self.saves.profile
    }

    /// `None` for a guest table, on which everything is open.
    pub fn run_progress(&self, id: &str) -> Option<RunProgress> {
        (!is_guest(id)).then(|| self.profile().run_progress(id))
    }

    pub fn stars(&self) -> u32 {
        total_stars(self.profile(), &self.library, self.rewards.as_ref())
    }

    pub fn settings(&self) -> &Settings {
        &self.saves.profile.settings
    }

    pub fn language(&self) -> &Language {
        &self.style.language
    }

    /// The colours of a game's table, or with no game, of the menus.
    pub fn theme<'a>(&'a self, game: Option<&'a Game>) -> &'a Theme {
        self.style.colours(game.map_or(&self.library.catalogue.theme, |game| &game.table().theme))
    }

    /// Whether the menus have the button with these words.
    pub fn shows(&self, button: TextId) -> bool {
        self.library.catalogue.shows(button)
    }

    pub fn toast(&mut self, text: TextId, blanks: &[&str]) {
        self.toasts.show(self.style.language.fill(text, blanks));
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        // Another tab may have changed some other setting.
        self.saves.load_profile();
        let changed = self.next_change();
        change(&mut self.saves.profile.settings);
        self.saves.profile.settings.changed = changed;
        self.saves.store_profile();
        self.apply_settings();
    }

    /// Its settings replace the player's, and its scores join theirs.
    pub fn import_profile(&mut self, mut profile: Profile) {
        profile.settings.changed = self.next_change();
        self.saves.profile.merge(&profile);
        self.saves.store_profile();
        self.apply_settings();
    }

    /// Later than any change so far, even if the clock has been put back.
    fn next_change(&self) -> u64 {
        self.host.now().max(self.settings().changed + 1)
    }

    /// Brings the style and the language into line with the settings.
    pub fn apply_settings(&mut self) {
        let settings = &self.saves.profile.settings;
        self.style.reduced_motion = settings
            .reduced_motion
            .unwrap_or_else(|| self.host.is(Capability::PrefersReducedMotion));
        self.style.high_contrast = settings.high_contrast;
        self.style.ball = settings.ball.filter(|_| !settings.high_contrast);
        self.style.trail.clone_from(&settings.trail);
        self.layout.viewpoint = match (self.has_3d && !settings.high_contrast, settings.top_down) {
            (false, _) => Viewpoint::Flat,
            (true, false) => Viewpoint::Tilted,
            (true, true) => Viewpoint::TopDown,
        };
        let wanted = self.wanted_language();
        self.loader.fetch_language(wanted, &self.library.catalogue.languages[wanted].code);
    }

    /// The player's choice, or else the host's, by its place in games.json.
    pub fn wanted_language(&self) -> usize {
        let tag = self.settings().language.clone().unwrap_or_else(|| self.host.language());
        self.library.catalogue.language_for(&tag)
    }

    /// What to call each control's key, on the device that the player is using.
    pub fn key_names(&self) -> KeyNames {
        bindings::names(&self.settings().keys, self.device == Device::Gamepad, self.language())
    }

    /// The same, unless the player is using touch.
    pub fn keys_in_use(&self) -> Option<KeyNames> {
        (self.device != Device::Touch).then(|| self.key_names())
    }

    pub fn can_fetch(&self, table_id: &str) -> bool {
        self.loader.can_fetch_table(table_id)
    }

    pub fn fetch_table(&mut self, id: &str) {
        if self.library.get(id).is_none() {
            self.loader.fetch_table(id);
        }
    }

    /// The daily challenges and the rewards, if there are any.
    pub fn fetch_extras(&mut self) {
        let catalogue = &self.library.catalogue;
        if let (Some(name), None) = (&catalogue.daily, &self.daily_plan) {
            self.loader.request(name.clone(), Resource::DailyPlan);
        }
        if let (Some(name), None) = (&catalogue.rewards, &self.rewards) {
            self.loader.request(name.clone(), Resource::Rewards);
        }
    }

    /// A day's generated board, once the plan and its table have arrived.
    pub fn daily_table(&self, day: u32) -> Option<Result<Table, Error>> {
        let plan = self.daily_plan.as_ref()?;
        Some(plan.table(day, self.library.get(&plan.of_day(day).0.table)?.0))
    }

    pub fn fetch_images(&mut self, id: &str, table: &Table) {
        if !is_guest(id) {
            for name in table.image_names() {
                self.loader.fetch_image(name);
            }
        }
    }

    /// The table's name in the player's language, or why it has none yet.
    pub fn table_name(&self, id: &str) -> &str {
        match self.library.get(id) {
            Some((table, _)) => self.language().translate(&table.name),
            None if self.loader.table_failure(id).is_some() => {
                self.language().say(TextId::NotLoaded)
            }
            None => self.language().say(TextId::Loading),
        }
    }

    pub fn deliver(&mut self, name: &str, bytes: &[u8]) -> Result<(), Error> {
        let text = json::decode(bytes, Limit::FILE)?;
        match self.loader.awaited(name).cloned() {
            Some(Resource::Table(id)) => {
                let table = Arc::new(Table::parse(&text)?);
                self.library.add(&id, table.clone())?;
                self.fetch_images(&id, &table);
            }
            Some(Resource::Language(index)) if index == self.wanted_language() => {
                self.style.language = Language::parse(&text)?;
                self.loader.language = Some(index);
            }
            Some(Resource::DailyPlan) => self.daily_plan = Some(DailyPlan::parse(&text)?),
            Some(Resource::Rewards) => self.rewards = Some(Rewards::parse(&text)?),
            _ => {}
        }
        self.loader.mark_arrived(name);
        Ok(())
    }

    /// The gain for a volume in percent.
    pub fn gain(&self, percent: u32) -> f64 {
        if self.host.is(Capability::IsMuted) { 0.0 } else { self.settings().gain(percent) }
    }

    pub fn play(&self, cue: Cue) {
        self.play_sound(cue.name, cue);
    }

    /// With the table's own sound, if the manifest has one. A skin made before a sound was added
    /// plays its stand-in.
    pub fn play_on(&self, table: &Table, cue: Cue) {
        let own = format!("{}-{}", table.id, cue.name);
        let names = [own.as_str(), cue.name];
        let name = names.into_iter().find(|name| self.host.has(name));
        self.play_sound(name.or(cue.stand_in).unwrap_or(cue.name), cue);
    }

    fn play_sound(&self, name: &str, cue: Cue) {
        let settings = self.settings();
        let gain = self.gain(settings.effects);
        if gain > 0.0 {
            self.host.play(name, &Cue { volume: cue.volume * gain, ..cue });
        }
        if cue.vibrates && settings.haptics {
            self.host.vibrate();
        }
    }

    /// In local days since 1970.
    pub fn day_of(&self, time_ms: u64) -> u32 {
        (time_ms.saturating_add_signed(i64::from(self.host.zone()) * 60_000) / DAY_MS) as u32
    }

    pub fn today(&self) -> u32 {
        self.day_of(self.host.now())
    }
}
