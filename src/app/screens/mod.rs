//! What is on each screen. One list of buttons serves painting, touch and keys.

mod home;
mod notice;
mod overlay;
mod picker;

use super::library::Library;
use super::menu::{Action, Button, Menu, Screen};
use super::profile::Profile;
use super::session::Session;
use super::{Host, Service};
use crate::format::{Paint, Path};
use crate::physics::{Vec2, direction, vec2};
use crate::table::Theme;
use crate::view::{Bounds, Brush, Emblem, Face, Hud, Icon, Stage, paint_button, paint_thumbnail};

const MIDDLE: f64 = Stage::DESIGN.x / 2.0;

/// All that a screen may show.
pub struct View<'a> {
    pub host: &'a dyn Host,
    pub menu: &'a Menu,
    pub stage: &'a Stage,
    pub library: &'a Library,
    pub profile: &'a Profile,
    pub session: Option<&'a Session>,
}

impl View<'_> {
    fn theme(&self) -> &Theme {
        self.session.map_or(&self.library.catalogue.theme, |session| &session.game.table().theme)
    }

    fn corner_button(&self, x: f64, icon: Icon, action: Action) -> Button {
        Button {
            bounds: Bounds::around(vec2(x, Hud::top_row(self.stage)), Vec2::splat(76.0)),
            face: Face::Icon(icon),
            action,
        }
    }

    /// The first is the one that Enter presses.
    pub fn buttons(&self) -> Vec<Button> {
        let mut buttons = match self.menu.screen {
            Screen::Notice => return notice::buttons(),
            Screen::Home => home::buttons(self),
            Screen::Picker { shelf, page } => picker::buttons(self, shelf, page),
            Screen::Playing => vec![self.corner_button(46.0, Icon::Pause, Action::Pause)],
            _ if self.menu.entry() < 0.0 => return Vec::new(),
            _ => overlay::buttons(self),
        };
        match self.menu.screen {
            Screen::Home if self.host.offers(Service::Sidebar) => {
                buttons.push(self.corner_button(46.0, Icon::Sidebar, Action::OpenSidebar))
            }
            Screen::Results { .. } if self.host.offers(Service::Sharing) => {
                buttons.push(self.corner_button(46.0, Icon::Share, Action::Share))
            }
            _ => {}
        }
        let icon = if self.profile.is_muted { Icon::Muted } else { Icon::Sound };
        buttons.push(self.corner_button(Stage::DESIGN.x - 46.0, icon, Action::ToggleSound));
        buttons
    }

    /// The ids of the tables that the screen has pictures of.
    pub fn tables(&self) -> Vec<&String> {
        let shelves = &self.library.catalogue.games;
        match self.menu.screen {
            Screen::Home => shelves.iter().map(|shelf| &shelf.cover).collect(),
            Screen::Picker { shelf, page } => {
                picker::page_of(&shelves[shelf], page).map(|(_, id, _)| id).collect()
            }
            _ => Vec::new(),
        }
    }

    pub fn paint(&self, brush: Brush) {
        if self.session.is_none() {
            self.paint_backdrop(brush);
        }
        let panel = match self.menu.screen {
            Screen::Notice => notice::paint(self, brush),
            Screen::Home => home::paint(self, brush),
            Screen::Picker { shelf, page } => picker::paint(self, brush, shelf, page),
            Screen::Playing => brush,
            _ => overlay::paint(self, brush),
        };
        for (index, button) in self.buttons().iter().enumerate() {
            let brush = if matches!(button.face, Face::Icon(_)) { brush } else { panel };
            let is_lit = self.menu.focus == Some(index) || self.menu.is_pressed(button);
            paint_button(brush, button.bounds, button.face, is_lit, self.theme());
        }
    }

    fn paint_backdrop(&self, brush: Brush) {
        let (theme, visible) = (self.theme(), self.stage.visible());
        brush.layer(("backdrop", 0), visible, &|brush| {
            let stops = [
                (0.0, theme.background),
                (0.6, theme.background.mixed(theme.plastic, 0.3)),
                (1.0, theme.background.mixed(theme.plastic, 0.6)),
            ];
            brush.fill(
                &Path::rect(visible.min, visible.max),
                Paint::linear(vec2(0.0, visible.min.y), vec2(0.0, visible.max.y), &stops),
            );
            // A sunflower's spiral strews stars evenly, with no pattern that shows.
            for star in (1..420).map(f64::from) {
                let place = Stage::DESIGN / 2.0 + direction(star * 137.508) * 66.0 * star.sqrt();
                brush
                    .at(place)
                    .faded(0.15 + (star * 0.618).fract() * 0.5)
                    .disc(0.8 + (star * 0.377).fract() * 1.4, theme.text);
            }
        });
    }

    /// A table's picture, or its place until it has arrived.
    fn paint_picture(&self, brush: Brush, key: usize, id: &str, frame: Bounds) {
        match self.library.get(id) {
            Some((table, _)) => paint_thumbnail(brush, key as u32, table, frame),
            None => brush.fill(&Path::rect(frame.min, frame.max), self.theme().background),
        }
    }
}

/// The screen that a table is chosen from.
pub fn menu_for(library: &Library, id: &str) -> Screen {
    let place =
        library.locate(id).filter(|&(shelf, _)| library.catalogue.games[shelf].ids().count() > 1);
    place
        .map_or(Screen::Home, |(shelf, index)| Screen::Picker { shelf, page: index / picker::PAGE })
}

/// Three stars about the origin, each 20 across, of which `earned` are gold.
fn paint_stars(brush: Brush, earned: f64, theme: &Theme) {
    for star in [0.0, 1.0, 2.0] {
        let brush = brush.at(vec2(22.0 * (star - 1.0), 0.0));
        Emblem::Star.paint(brush, theme.text.faded(0.18));
        Emblem::Star.paint(brush.scaled(crate::view::overshoot(earned - star)), theme.trim);
    }
}
