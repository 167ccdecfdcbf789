//! The settings, and the keys.

use super::page::ROW;
use super::{Action, App, Ink, MIDDLE, Page, Screen};
use crate::app::Trait;
use crate::app::keys::CONTROLS;
use crate::app::settings::Setting;
use crate::physics::vec2;
use crate::view::{Align, Bounds, Face, Icon, Word};

const TOP: f64 = 126.0;
const PITCH: f64 = 84.0;
/// The middle of the column of controls, for a right hand.
const COLUMN: f64 = 470.0;

impl App {
    pub(super) fn lay_out_settings(&self, page: &mut Page) {
        let (settings, language) = (&self.profile.settings, page.language);
        let state = |is_on| language.say(if is_on { Word::On } else { Word::Off });
        let switch = |page: &mut Page, word, value, setting| {
            self.choice(page, word, value, Action::Turn(setting, 0))
        };
        self.heading(page, language.say(Word::Settings));
        (page.y, page.room) = (TOP, 556.0);
        let languages = &self.library.catalogue.languages;
        if languages.len() > 1 {
            switch(
                page,
                Word::Language,
                &languages[self.wanted_language()].name,
                Setting::Language,
            );
        }
        self.stepper(page, Word::Music, settings.music, Setting::Music);
        self.stepper(page, Word::Effects, settings.effects, Setting::Effects);
        if self.host.is(Trait::Vibrates) {
            switch(page, Word::Haptics, state(settings.haptics), Setting::Haptics);
        }
        self.stepper(
            page,
            Word::FlipperSensitivity,
            settings.flipper_sensitivity,
            Setting::FlipperSensitivity,
        );
        switch(page, Word::SlowerGame, state(settings.slower_game), Setting::SlowerGame);
        switch(page, Word::LeftHanded, state(settings.left_handed), Setting::LeftHanded);
        switch(
            page,
            Word::ReducedMotion,
            settings.reduced_motion.map_or(language.say(Word::System), state),
            Setting::ReducedMotion,
        );
        switch(page, Word::HighContrast, state(settings.high_contrast), Setting::HighContrast);
        self.choice(page, Word::Keys, language.say(Word::Change), Action::Visit(Screen::Keys));
        page.panel(TOP + 10.0);

        for (x, word, action) in [
            (-155.0, Word::ExportProfile, Action::ExportProfile),
            (155.0, Word::Import, Action::Import),
        ] {
            let bounds =
                Bounds::around(vec2(MIDDLE + x, page.y + ROW / 2.0 + 16.0), vec2(294.0, 76.0));
            page.button(bounds, Face::Plain, language.say(word), action);
        }
        self.back_button(page);
    }

    pub(super) fn lay_out_keys(&self, page: &mut Page) {
        self.heading(page, page.language.say(Word::Keys));
        (page.y, page.room) = (TOP, 556.0);
        for ((control, word, _), name) in CONTROLS.iter().zip(&self.key_names()) {
            let is_waiting = self.rebinding == Some(*control);
            let name = if is_waiting { page.language.say(Word::PressKey) } else { name };
            self.choice(page, *word, name, Action::Rebind(*control));
        }
        page.panel(TOP + 10.0);
        page.y += 16.0;
        page.row(&[(Word::ResetKeys, Action::Turn(Setting::Keys, 0))]);
        self.back_button(page);
    }

    /// Writes a row's name, and returns the middle of its control.
    fn name_row(&self, page: &mut Page, word: Word) -> crate::physics::Vec2 {
        let align = if self.profile.settings.left_handed { Align::Right } else { Align::Left };
        page.y += PITCH / 2.0;
        page.put(page.language.say(word), 29, Ink::Plain).from(self.handed(46.0), align, 286.0);
        page.y += PITCH / 2.0;
        vec2(self.handed(COLUMN), page.y - PITCH / 2.0)
    }

    fn choice(&self, page: &mut Page, word: Word, value: &str, action: Action) {
        let (at, name) = (self.name_row(page, word), page.language.say(word));
        page.button(Bounds::around(at, vec2(248.0, 68.0)), Face::Plain, value, action).spoken =
            Some([name, value].join(": "));
    }

    fn stepper(&self, page: &mut Page, word: Word, percent: u32, setting: Setting) {
        let (at, language, value) =
            (self.name_row(page, word), page.language, format!("{percent}%"));
        page.put(&value, 28, Ink::Bright).at = at;
        for (way, icon, change) in [(-1, Icon::Less, Word::Less), (1, Icon::More, Word::More)] {
            page.icon(
                at + vec2(96.0 * f64::from(way), 0.0),
                icon,
                change,
                Action::Turn(setting, way),
            )
            .spoken = Some([language.say(word), &value, language.say(change)].join(": "));
        }
    }
}
