//! The settings.

use super::key_bindings::KeyBindingsScene;
use super::my_tables::MyTablesScene;
use crate::app::host::Capability;
use crate::app::scene::{Menu, Music, Scene, Transition};
use crate::app::services::Services;
use crate::app::session::Session;
use crate::app::ui::builder::{PageBuilder, ROW};
use crate::app::ui::page::Ink;
use crate::physics::vec2;
use crate::stored::Settings;
use crate::view::{Icon, TextId, Viewpoint};

const TOP: f64 = 110.0;

pub struct SettingsScene {
    /// That of the game which is paused beneath it.
    music: Option<String>,
}

pub enum Action {
    NextLanguage,
    /// Changes a setting that has a few values to its next.
    Toggle(fn(&mut Settings)),
    /// Moves a percentage down or up by one notch.
    Step(Percentage, i32),
    Keys,
    Privacy,
    MyTables,
    Export,
    Import,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Percentage {
    Music,
    Effects,
    FlipperSensitivity,
}

impl Percentage {
    fn step(self, settings: &mut Settings, way: i32) {
        let (value, notch, min, max) = match self {
            Self::Music => (&mut settings.music, 10, 0, 100),
            Self::Effects => (&mut settings.effects, 10, 0, 100),
            Self::FlipperSensitivity => (&mut settings.flipper_sensitivity, 5, 80, 120),
        };
        *value = value.saturating_add_signed(way * notch).clamp(min, max);
    }
}

fn next_reduced_motion(settings: &mut Settings) {
    settings.reduced_motion = match settings.reduced_motion {
        None => Some(true),
        Some(true) => Some(false),
        Some(false) => None,
    };
}

impl SettingsScene {
    pub fn new(paused: Option<&Session>) -> Self {
        let theme = paused.and_then(Session::music_theme);
        Self { music: theme.and_then(|theme| theme.music.clone()) }
    }
}

fn stepper(
    page: &mut PageBuilder<Action>,
    name: TextId,
    percent: u32,
    setting: Percentage,
    services: &Services,
) {
    let language = services.language();
    let at = page.form_row(name);
    let value = format!("{percent}%");
    page.put(&value, 28, Ink::Bright).at = at;
    for (way, icon, change) in [(-1, Icon::Less, TextId::Less), (1, Icon::More, TextId::More)] {
        let place = at + vec2(96.0 * f64::from(way), 0.0);
        let button = page.icon(place, icon, change, Action::Step(setting, way));
        button.spoken = Some([language.say(name), &value, language.say(change)].join(": "));
    }
}

impl Menu for SettingsScene {
    type Action = Action;

    fn lay_out(&self, page: &mut PageBuilder<Action>, services: &Services) {
        let settings = services.settings();
        let language = services.language();
        let on_off = |is_on| language.say(if is_on { TextId::On } else { TextId::Off });
        page.heading(language.say(TextId::Settings));
        page.y = TOP;
        page.first_column(556.0);

        let languages = &services.library.catalogue.languages;
        if languages.len() > 1 {
            page.form_button(
                TextId::Language,
                &languages[services.wanted_language()].name,
                Action::NextLanguage,
            );
        }
        stepper(page, TextId::Music, settings.music, Percentage::Music, services);
        stepper(page, TextId::Effects, settings.effects, Percentage::Effects, services);
        if services.host.is(Capability::Vibrates) {
            let toggle = Action::Toggle(|settings| settings.haptics = !settings.haptics);
            page.form_button(TextId::Haptics, on_off(settings.haptics), toggle);
        }
        let sensitivity = settings.flipper_sensitivity;
        stepper(
            page,
            TextId::FlipperSensitivity,
            sensitivity,
            Percentage::FlipperSensitivity,
            services,
        );
        let toggle = Action::Toggle(|settings| settings.slower_game = !settings.slower_game);
        page.form_button(TextId::SlowerGame, on_off(settings.slower_game), toggle);
        page.split_panel(TOP);
        let toggle = Action::Toggle(|settings| settings.left_handed = !settings.left_handed);
        page.form_button(TextId::LeftHanded, on_off(settings.left_handed), toggle);
        let motion = settings.reduced_motion.map_or(language.say(TextId::System), on_off);
        page.form_button(TextId::ReducedMotion, motion, Action::Toggle(next_reduced_motion));
        let toggle = Action::Toggle(|settings| settings.high_contrast = !settings.high_contrast);
        page.form_button(TextId::HighContrast, on_off(settings.high_contrast), toggle);
        if services.layout.viewpoint != Viewpoint::Flat {
            let camera =
                language.say(if settings.top_down { TextId::TopDown } else { TextId::Tilted });
            page.form_button(
                TextId::Camera,
                camera,
                Action::Toggle(|settings| settings.top_down = !settings.top_down),
            );
        }
        page.form_button(TextId::Keys, language.say(TextId::Change), Action::Keys);
        if services.host.is(Capability::HasPrivacyPolicy) {
            page.form_button(TextId::Privacy, language.say(TextId::Read), Action::Privacy);
        }
        // The home screen has room for this, unless it has the sidebar's button.
        if services.host.is(Capability::HasSidebar) {
            page.form_button(TextId::MyTables, language.say(TextId::Play), Action::MyTables);
        }
        page.panel(TOP);

        let row = vec2(page.x, page.y + ROW / 2.0);
        let pitch = page.room / 2.0 + 32.0;
        let buttons = [(TextId::ExportProfile, Action::Export), (TextId::Import, Action::Import)]
            .map(|(text, action)| (text, language.say(text), action));
        page.spread(row, vec2(pitch - 16.0, 68.0), pitch, buttons.into());
        page.back_button();
    }

    fn act(&mut self, action: Action, services: &mut Services) -> Transition {
        match action {
            Action::NextLanguage => {
                let languages = &services.library.catalogue.languages;
                let next =
                    languages[(services.wanted_language() + 1) % languages.len()].code.clone();
                services.loader.forget_failures();
                services.change_settings(|settings| settings.language = Some(next));
            }
            Action::Toggle(toggle) => services.change_settings(toggle),
            Action::Step(setting, way) => {
                services.change_settings(|settings| setting.step(settings, way));
                // A game that has begun, paused or saved, keeps the flippers that it began with.
                if setting == Percentage::FlipperSensitivity {
                    services.toast(TextId::FromNextGame, &[]);
                }
            }
            Action::Keys => return Transition::push(KeyBindingsScene::default()),
            Action::MyTables => return Transition::push(MyTablesScene::default()),
            Action::Privacy => services.host.open_privacy_policy(),
            Action::Export => {
                services.saves.load_profile();
                services.host.export("profile.json", &services.profile().to_text());
            }
            Action::Import => services.host.import(),
        }
        Transition::Stay
    }
}

impl Scene for SettingsScene {
    fn name(&self) -> &'static str {
        "settings"
    }

    /// There is always some, so that its volume can be set by ear.
    fn music<'a>(&'a self, services: &'a Services) -> Music<'a> {
        let cover = || services.library.first_cover()?.0.theme.music.as_deref();
        Music { name: self.music.as_deref().or_else(cover), ..Music::default() }
    }
}
