//! Lays out a page. Lines and rows go one under another, from `y` down.

use super::page::{Button, Ink, Line, Page, Role};
use crate::app::services::Services;
use crate::physics::{Vec2, vec2};
use crate::view::{Align, Bounds, ButtonStyle, Icon, TextId, wrap};

/// From one row of buttons to the next.
pub const ROW: f64 = 94.0;
const BUTTON: Vec2 = vec2(420.0, 76.0);
const BUTTON_GAP: f64 = 16.0;
const ICON: Vec2 = Vec2::splat(76.0);
/// Between a panel's edge and what is in it.
const PADDING: f64 = 26.0;
/// A row of a form, and the middle of its column of controls for a right hand.
const FORM_ROW: f64 = 84.0;
const FORM_COLUMN: f64 = 470.0;

/// A place in the top row: so many buttons in from one end. A left hand has them the other way round.
#[derive(Clone, Copy)]
pub enum Corner {
    Left(u8),
    Right(u8),
}

/// `A` is what the scene's own buttons do.
pub struct PageBuilder<'a, A> {
    services: &'a Services,
    pub page: Page,
    actions: Vec<A>,
    has_mute_button: bool,
    pub y: f64,
    /// The width that a line may take.
    pub room: f64,
}

impl<'a, A> PageBuilder<'a, A> {
    pub fn new(services: &'a Services) -> Self {
        let page = Page { layout: services.layout, ..Page::default() };
        Self { services, page, actions: Vec::new(), has_mute_button: true, y: 0.0, room: 450.0 }
    }

    pub fn into_page(mut self) -> Page {
        if self.has_mute_button {
            let (icon, text) = if self.services.settings().muted {
                (Icon::Muted, TextId::Unmute)
            } else {
                (Icon::Sound, TextId::Mute)
            };
            self.add_corner_button(Corner::Right(0), icon, text, Role::Mute);
        }
        self.page
    }

    pub fn into_actions(self) -> Vec<A> {
        self.actions
    }

    pub fn hide_mute_button(&mut self) {
        self.has_mute_button = false;
    }

    pub fn centre_x(&self) -> f64 {
        self.page.layout.content().centre().x
    }

    /// An x as it is for the player's hand.
    pub fn handed(&self, x: f64) -> f64 {
        if self.services.settings().left_handed { 2.0 * self.centre_x() - x } else { x }
    }

    /// A line at the current height, which stays as it is.
    pub fn put(&mut self, words: &str, size: u32, ink: Ink) -> &mut Line {
        self.page.lines.push_mut(Line {
            words: words.to_owned(),
            at: self.page.layout.centred(self.y),
            room: self.room,
            size,
            ink,
            align: Align::Centre,
            is_fixed: false,
        })
    }

    pub fn line(&mut self, words: &str, size: u32, ink: Ink) {
        let half_height = 0.72 * f64::from(size);
        self.y += half_height;
        self.put(words, size, ink);
        self.y += half_height;
    }

    pub fn say(&mut self, text: TextId, size: u32, ink: Ink) {
        self.line(self.services.language().say(text), size, ink);
    }

    pub fn fits(&self, words: &str, size: u32) -> bool {
        self.services.host.text_width(words, size) <= self.room
    }

    pub fn paragraph(&mut self, words: &str, size: u32, ink: Ink) {
        for line in wrap(words, |line| self.fits(line, size)) {
            self.line(line, size, ink);
        }
    }

    /// The title of a screen that fills the stage.
    pub fn heading(&mut self, title: &str) {
        self.y = self.page.layout.top_row();
        let line = self.put(title, 48, Ink::Gold);
        line.room = 300.0;
        line.is_fixed = true;
    }

    fn role_of(&mut self, action: A) -> Role {
        self.actions.push(action);
        Role::Action(self.actions.len() - 1)
    }

    fn add_button(
        &mut self,
        bounds: Bounds,
        style: ButtonStyle,
        label: &str,
        role: Role,
    ) -> &mut Button {
        let label = label.to_owned();
        self.page.buttons.push_mut(Button {
            bounds,
            style,
            label,
            spoken: None,
            role,
            is_fixed: false,
        })
    }

    fn add_corner_button(&mut self, corner: Corner, icon: Icon, text: TextId, role: Role) {
        let from_edge = |place: u8| 46.0 + 82.0 * f64::from(place);
        let x = match corner {
            Corner::Left(place) => from_edge(place),
            Corner::Right(place) => self.page.layout.content().max.x - from_edge(place),
        };
        let bounds = Bounds::around(vec2(self.handed(x), self.page.layout.top_row()), ICON);
        let label = self.services.language().say(text);
        self.add_button(bounds, ButtonStyle::Icon(icon), label, role).is_fixed = true;
    }

    pub fn button(
        &mut self,
        bounds: Bounds,
        style: ButtonStyle,
        label: &str,
        action: A,
    ) -> &mut Button {
        let role = self.role_of(action);
        self.add_button(bounds, style, label, role)
    }

    pub fn icon(&mut self, at: Vec2, icon: Icon, text: TextId, action: A) -> &mut Button {
        let label = self.services.language().say(text);
        self.button(Bounds::around(at, ICON), ButtonStyle::Icon(icon), label, action)
    }

    pub fn corner_button(&mut self, corner: Corner, icon: Icon, text: TextId, action: A) {
        let role = self.role_of(action);
        self.add_corner_button(corner, icon, text, role);
    }

    pub fn back_button(&mut self) {
        self.add_corner_button(Corner::Left(0), Icon::Back, TextId::Back, Role::Back);
    }

    /// The scene paints it.
    pub fn slider(&mut self, bounds: Bounds, text: TextId) {
        self.add_button(
            bounds,
            ButtonStyle::Card,
            self.services.language().say(text),
            Role::Slider,
        );
    }

    /// Buttons side by side. The first on a page is its primary one, if it is alone.
    pub fn row(&mut self, choices: impl Into<Vec<(TextId, A)>>) {
        let choices = choices.into();
        let is_primary = self.page.buttons.is_empty() && choices.len() == 1;
        let style = if is_primary { ButtonStyle::Primary } else { ButtonStyle::Plain };
        let pitch = (BUTTON.x + BUTTON_GAP) / choices.len() as f64;
        let mut at =
            vec2(self.centre_x() - (BUTTON.x + BUTTON_GAP - pitch) / 2.0, self.y + ROW / 2.0);
        for (text, action) in choices {
            let bounds = Bounds::around(at, vec2(pitch - BUTTON_GAP, BUTTON.y));
            self.button(bounds, style, self.services.language().say(text), action);
            at.x += pitch;
        }
        self.y += ROW;
    }

    /// Writes the name of a form's row, and returns the middle of its control.
    pub fn form_row(&mut self, name: TextId) -> Vec2 {
        let align = if self.services.settings().left_handed { Align::Right } else { Align::Left };
        let edge = self.handed(46.0);
        self.y += FORM_ROW / 2.0;
        self.put(self.services.language().say(name), 29, Ink::Plain).align_to(edge, align, 286.0);
        self.y += FORM_ROW / 2.0;
        vec2(self.handed(FORM_COLUMN), self.y - FORM_ROW / 2.0)
    }

    /// A row of a form, with a button that shows its value.
    pub fn form_button(&mut self, name: TextId, value: &str, action: A) {
        let bounds = Bounds::around(self.form_row(name), vec2(248.0, 68.0));
        let spoken = format!("{}: {value}", self.services.language().say(name));
        self.button(bounds, ButtonStyle::Plain, value, action).spoken = Some(spoken);
    }

    /// Puts a panel behind all that has come since `top`.
    pub fn panel(&mut self, top: f64) {
        let half = self.room / 2.0 + PADDING;
        self.y += PADDING;
        let centre = self.centre_x();
        self.page.panels.push(Bounds {
            min: vec2(centre - half, top - PADDING),
            max: vec2(centre + half, self.y),
        });
    }

    /// Moves everything down so that it is centred on a height, or as near as leaves the top row clear.
    pub fn centre_on(&mut self, y: f64) {
        let down = vec2(0.0, (y - self.y / 2.0).max(150.0));
        for line in &mut self.page.lines {
            line.at += down;
        }
        for button in &mut self.page.buttons {
            button.bounds = button.bounds.moved(down);
        }
        for panel in &mut self.page.panels {
            *panel = panel.moved(down);
        }
    }
}
