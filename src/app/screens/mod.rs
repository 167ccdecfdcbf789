//! What is on each screen.

mod backdrop;
mod home;
mod messages;
mod overlays;
mod page;
mod picker;
mod playback;
mod scores;
mod settings;

use self::page::{Ink, Page};
use super::actions::Action;
use super::library::Library;
use super::menu::Screen;
use super::session::Session;
use super::settings::Setting;
use super::{App, Trait};
use crate::data::{Json, Write};
use crate::format::Path;
use crate::physics::vec2;
use crate::table::Theme;
use crate::view::{
    Bounds, Brush, Emblem, Face, Hud, Icon, Stage, Word, ease_out, overshoot, paint_button,
    paint_panel, paint_thumbnail,
};

const MIDDLE: f64 = Stage::DESIGN.x / 2.0;

impl App {
    pub(super) fn page(&self) -> Page<'_> {
        let mut page = Page::new(&self.style.language);
        let this = &mut page;
        match self.menu.screen {
            Screen::Notice => self.lay_out_notice(this),
            Screen::Home => self.lay_out_home(this),
            Screen::Picker { shelf, page } => self.lay_out_picker(this, shelf, page),
            Screen::Playing | Screen::Countdown => {
                self.corner(this, 0, Icon::Pause, Word::Pause, Action::Pause)
            }
            Screen::Paused => self.lay_out_pause(this),
            Screen::Results { .. } if self.menu.entry() < 0.0 => return page,
            Screen::Results { is_best } => self.lay_out_results(this, is_best),
            Screen::Scores { has_last, has_best } => self.lay_out_scores(this, has_last, has_best),
            Screen::Watching => self.lay_out_playback(this),
            Screen::Offer => self.lay_out_offer(this),
            Screen::Settings => self.lay_out_settings(this),
            Screen::Keys => self.lay_out_keys(this),
            Screen::Message => self.lay_out_message(this),
        }
        if self.menu.screen == Screen::Home && self.host.is(Trait::HasSidebar) {
            self.corner(this, 1, Icon::Sidebar, Word::Sidebar, Action::OpenSidebar);
        }
        if self.menu.screen != Screen::Watching {
            let (icon, word) = if self.profile.settings.muted {
                (Icon::Muted, Word::Unmute)
            } else {
                (Icon::Sound, Word::Mute)
            };
            self.corner(this, -1, icon, word, Action::Turn(Setting::Sound, 0));
        }
        page
    }

    /// An x as it is for the player's hand.
    fn handed(&self, x: f64) -> f64 {
        if self.profile.settings.left_handed { Stage::DESIGN.x - x } else { x }
    }

    /// A button in the top row: 0 and up from the left, and -1 and down from the right.
    fn corner(&self, page: &mut Page, place: i32, icon: Icon, word: Word, action: Action) {
        let x = 82.0 * f64::from(place) + if place < 0 { Stage::DESIGN.x + 36.0 } else { 46.0 };
        page.icon(vec2(self.handed(x), Hud::top_row(&self.stage)), icon, word, action);
    }

    /// The title and the back button of a screen that fills the stage.
    fn heading(&self, page: &mut Page, title: &str) {
        page.y = Hud::top_row(&self.stage);
        page.put(title, 48, Ink::Gilt).room = 300.0;
    }

    fn back_button(&self, page: &mut Page) {
        self.corner(page, 0, Icon::Back, Word::Back, Action::Back);
    }

    /// Whether the screen hides the table.
    pub(super) fn is_screen_opaque(&self) -> bool {
        use Screen::*;
        !matches!(self.menu.screen, Playing | Countdown | Paused | Results { .. } | Watching)
    }

    fn theme(&self) -> &Theme {
        let table =
            self.game().filter(|_| !self.is_screen_opaque()).map(|game| &game.table().theme);
        self.style.colours(table.unwrap_or(&self.library.catalogue.theme))
    }

    /// The ids of the tables that the screen has pictures of.
    pub(super) fn pictured_tables(&self) -> Vec<String> {
        let shelves = &self.library.catalogue.games;
        match self.menu.screen {
            Screen::Home => shelves.iter().map(|shelf| shelf.cover.clone()).collect(),
            Screen::Picker { shelf, page } => {
                picker::page_of(&shelves[shelf], page).map(|(_, id, _)| id.clone()).collect()
            }
            _ => Vec::new(),
        }
    }

    pub(super) fn paint_page(&self, brush: Brush, page: &Page) {
        let (theme, entry, mut panel) = (self.theme(), self.menu.entry(), brush);
        if self.is_screen_opaque() {
            backdrop::paint(brush, self.stage.visible(), theme);
        } else if matches!(self.menu.screen, Screen::Paused | Screen::Results { .. }) {
            let (Bounds { min, max }, centre) = (self.stage.visible(), vec2(MIDDLE, 600.0));
            let zoom = if self.style.is_calm { 1.0 } else { 0.85 + 0.15 * overshoot(entry) };
            brush.faded(0.6 * ease_out(entry)).fill(&Path::rect(min, max), theme.background);
            panel = brush.at(centre).scaled(zoom).at(-centre).faded(entry * 2.0);
        }
        page.panels.iter().for_each(|&bounds| paint_panel(panel, bounds, theme));
        match self.menu.screen {
            Screen::Home => self.paint_home(brush),
            Screen::Picker { shelf, page } => self.paint_picker(brush, shelf, page),
            Screen::Countdown => self.paint_countdown(brush),
            Screen::Results { .. } => self.paint_earned_stars(panel, page),
            Screen::Watching => self.paint_progress(brush, page),
            Screen::Offer => self.paint_offered_table(brush, page),
            _ => {}
        }
        page.lines.iter().for_each(|line| line.paint(panel, theme));
        for (index, button) in page.buttons.iter().enumerate() {
            let brush = if matches!(button.face, Face::Icon(_)) { brush } else { panel };
            let is_lit =
                self.menu.focus == Some(index) || self.menu.pressed() == Some(&button.action);
            paint_button(brush, button.bounds, button.face, &button.label, is_lit, theme);
        }
        self.paint_toast(brush);
    }

    /// What a screen reader is told. Each button's box is in shares of the stage.
    pub(super) fn describe(&self, page: &Page) -> Json {
        #[derive(Write)]
        struct Spoken {
            label: String,
            corner: crate::physics::Vec2,
            size: crate::physics::Vec2,
        }
        #[derive(Write)]
        struct Description {
            language: String,
            lines: Vec<String>,
            buttons: Vec<Spoken>,
            focus: Option<usize>,
            alert: Option<String>,
        }
        let spoken = |button: &super::menu::Button| Spoken {
            label: button.spoken.as_ref().unwrap_or(&button.label).clone(),
            corner: (button.bounds.min + self.stage.origin()) / self.stage.size,
            size: button.bounds.size() / self.stage.size,
        };
        Description {
            language: self.library.catalogue.languages[self.language.unwrap_or(0)].code.clone(),
            lines: page.lines.iter().map(|line| line.words.clone()).collect(),
            buttons: page.buttons.iter().map(spoken).collect(),
            focus: self.menu.focus,
            alert: self.toast.map(|(word, _)| page.language.say(word).to_owned()),
        }
        .write()
    }

    /// A table's picture, or its place until it has arrived.
    fn paint_picture(&self, brush: Brush, key: usize, id: &str, frame: Bounds) {
        match self.library.get(id) {
            Some((table, _)) => paint_thumbnail(brush, key as u32, table, frame),
            None => brush.fill(&Path::rect(frame.min, frame.max), self.theme().background),
        }
    }
}

/// The screen that a game was chosen from.
pub fn menu_for(library: &Library, session: Option<&Session>) -> Screen {
    let place =
        session.filter(|it| !it.ticket.is_set()).and_then(|it| library.locate(&it.ticket.id));
    let place = place.filter(|&(shelf, _)| library.catalogue.games[shelf].count() > 1);
    place
        .map_or(Screen::Home, |(shelf, index)| Screen::Picker { shelf, page: index / picker::PAGE })
}

/// Three stars about the origin, each 20 across, of which `earned` are gold.
fn paint_stars(brush: Brush, earned: f64, theme: &Theme) {
    for star in [0.0, 1.0, 2.0] {
        let brush = brush.at(vec2(22.0 * (star - 1.0), 0.0));
        Emblem::Star.paint(brush, theme.text.faded(0.18));
        Emblem::Star.paint(brush.scaled(overshoot(earned - star)), theme.trim);
    }
}
