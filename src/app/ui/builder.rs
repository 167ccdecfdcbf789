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
/// A row of a form, on an upright screen and on a wide one, and its control.
const FORM_ROWS: (f64, f64) = (82.0, 70.0);
const FORM_CONTROL: Vec2 = vec2(248.0, 70.0);
/// On a wide screen, the most that a line in one of the two columns may take.
const COLUMN_ROOM: f64 = 490.0;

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
    /// The middle of the column.
    pub x: f64,
    pub y: f64,
    /// Where the first column ended.
    first_bottom: f64,
    /// The width that a line may take.
    pub room: f64,
}

impl<'a, A> PageBuilder<'a, A> {
    pub fn new(services: &'a Services) -> Self {
        let page = Page { layout: services.layout, ..Page::default() };
        Self {
            services,
            page,
            actions: Vec::new(),
            has_mute_button: true,
            x: services.layout.content().centre().x,
            y: 0.0,
            first_bottom: 0.0,
            room: 450.0,
        }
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

    pub fn is_wide(&self) -> bool {
        self.page.layout.is_wide()
    }

    /// Starts a page that has two columns on a wide screen, and else one, with this much room.
    pub fn first_column(&mut self, room: f64) {
        self.room = room;
        if self.is_wide() {
            self.x = self.page.layout.content().max.x / 4.0;
            self.room = room.min(COLUMN_ROOM);
        }
    }

    /// On a wide screen, goes on from `top` in the second column. Otherwise it goes on down.
    pub fn second_column(&mut self, top: f64, room: f64) {
        self.first_column(room);
        if self.is_wide() {
            self.x *= 3.0;
            self.first_bottom = std::mem::replace(&mut self.y, top);
        }
    }

    /// On a wide screen, ends a panel that began at `top`, and starts the next level with it.
    pub fn split_panel(&mut self, top: f64) {
        if self.is_wide() {
            self.panel(top);
            self.second_column(top, self.room);
        }
    }

    /// An x as it is for the player's hand.
    pub fn handed(&self, x: f64) -> f64 {
        if self.services.settings().left_handed { 2.0 * self.x - x } else { x }
    }

    /// A line at the current height, which stays as it is.
    pub fn put(&mut self, words: &str, size: u32, ink: Ink) -> &mut Line {
        self.page.lines.push_mut(Line {
            words: words.to_owned(),
            at: vec2(self.x, self.y),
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

    /// Lays out lines that start `indent` from the column's left edge. With none they are centred.
    pub fn indented(&mut self, indent: f64, lay_out: impl FnOnce(&mut Self)) {
        let first = self.page.lines.len();
        let edge = self.x - self.room / 2.0 + indent;
        self.room -= indent;
        lay_out(self);
        for line in self.page.lines[first..].iter_mut().filter(|_| indent > 0.0) {
            line.align_to(edge, Align::Left, self.room);
        }
        self.room += indent;
    }

    /// The title of a screen that fills the stage.
    pub fn heading(&mut self, title: &str) {
        self.y = self.page.layout.top_row();
        let centre = self.page.layout.content().centre().x;
        let line = self.put(title, 48, Ink::Gold);
        line.at.x = centre;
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
        let x = match (corner, self.services.settings().left_handed) {
            (Corner::Left(place), false) | (Corner::Right(place), true) => from_edge(place),
            (Corner::Left(place) | Corner::Right(place), _) => {
                self.page.layout.content().max.x - from_edge(place)
            }
        };
        let bounds = Bounds::around(vec2(x, self.page.layout.top_row()), ICON);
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
        if self.services.shows(text) {
            let role = self.role_of(action);
            self.add_corner_button(corner, icon, text, role);
        }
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
        let mut choices = choices.into();
        choices.retain(|&(text, _)| self.services.shows(text));
        if choices.is_empty() {
            return;
        }
        let is_primary = self.page.buttons.is_empty() && choices.len() == 1;
        let style = if is_primary { ButtonStyle::Primary } else { ButtonStyle::Plain };
        let pitch = (BUTTON.x + BUTTON_GAP) / choices.len() as f64;
        let mut at = vec2(self.x - (BUTTON.x + BUTTON_GAP - pitch) / 2.0, self.y + ROW / 2.0);
        for (text, action) in choices {
            let bounds = Bounds::around(at, vec2(pitch - BUTTON_GAP, BUTTON.y));
            self.button(bounds, style, self.services.language().say(text), action);
            at.x += pitch;
        }
        self.y += ROW;
    }

    /// Those of some buttons that are not hidden, side by side about a point. Each has a label of its own.
    pub fn spread(
        &mut self,
        at: Vec2,
        size: Vec2,
        pitch: f64,
        mut buttons: Vec<(TextId, &str, A)>,
    ) {
        buttons.retain(|&(text, ..)| self.services.shows(text));
        let mut x = at.x - pitch * (buttons.len() as f64 - 1.0) / 2.0;
        for (_, label, action) in buttons {
            self.button(Bounds::around(at.with_x(x), size), ButtonStyle::Plain, label, action);
            x += pitch;
        }
    }

    /// A button across the column, with words of its own. Returns where it is.
    pub fn wide_button(&mut self, label: &str, action: A) -> Bounds {
        let bounds = Bounds::around(vec2(self.x, self.y + ROW / 2.0), BUTTON.with_x(self.room));
        self.button(bounds, ButtonStyle::Plain, label, action);
        self.y += ROW;
        bounds
    }

    /// Writes the name of a form's row, and returns the middle of its control.
    pub fn form_row(&mut self, name: TextId) -> Vec2 {
        let align = if self.services.settings().left_handed { Align::Right } else { Align::Left };
        let edge = self.handed(self.x - self.room / 2.0 + 4.0);
        let room = self.room - FORM_CONTROL.x - 22.0;
        let half_row = if self.is_wide() { FORM_ROWS.1 } else { FORM_ROWS.0 } / 2.0;
        self.y += half_row;
        self.put(self.services.language().say(name), 29, Ink::Plain).align_to(edge, align, room);
        self.y += half_row;
        vec2(self.handed(self.x + (self.room - FORM_CONTROL.x) / 2.0 - 4.0), self.y - half_row)
    }

    /// A row of a form, with a button that shows its value.
    pub fn form_button(&mut self, name: TextId, value: &str, action: A) {
        if !self.services.shows(name) {
            return;
        }
        let bounds = Bounds::around(self.form_row(name), FORM_CONTROL);
        let spoken = format!("{}: {value}", self.services.language().say(name));
        self.button(bounds, ButtonStyle::Plain, value, action).spoken = Some(spoken);
    }

    /// Puts a panel behind all that has come since `top`.
    pub fn panel(&mut self, top: f64) {
        let half = self.room / 2.0 + PADDING;
        self.y += PADDING;
        let centre = self.x;
        self.page.panels.push(Bounds {
            min: vec2(centre - half, top - PADDING),
            max: vec2(centre + half, self.y),
        });
    }

    /// Moves everything down to the middle of the screen, or as near as leaves the top row clear.
    pub fn centre(&mut self) {
        let height = self.y.max(self.first_bottom);
        let spare = self.page.layout.content().centre().y - height / 2.0;
        let down =
            vec2(0.0, if self.is_wide() { spare.max(106.0) } else { (spare + 40.0).max(150.0) });
        for line in &mut self.page.lines {
            line.at += down;
        }
        for button in &mut self.page.buttons {
            button.bounds = button.bounds.moved(down);
        }
        for medallion in &mut self.page.medallions {
            medallion.at += down;
        }
        for bounds in self.page.panels.iter_mut().chain(&mut self.page.drawings) {
            *bounds = bounds.moved(down);
        }
    }
}
