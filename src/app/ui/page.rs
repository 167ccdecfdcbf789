//! A screen as a list of panels, lines and buttons. One list serves painting, touch, keys and
//! screen readers.
//!
//! A page that is too long for the screen scrolls, all but what is fixed in its top row.

use crate::physics::{Vec2, vec2};
use crate::view::{Align, Bounds, ButtonStyle, Layout};

/// A touch this far outside a button, in px, still counts.
const SLOP: f64 = 6.0;
/// The top row reaches this far below its middle, in px.
const HEADER_REACH: f64 = 50.0;
/// Left under the end of a page that scrolls, in px.
const BOTTOM_MARGIN: f64 = 24.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ink {
    Gold,
    Plain,
    Bright,
    Faint,
}

pub struct Line {
    pub words: String,
    pub at: Vec2,
    /// It is painted smaller if it is wider than this.
    pub room: f64,
    pub size: u32,
    pub ink: Ink,
    pub align: Align,
    pub is_fixed: bool,
}

impl Line {
    /// Puts one of its ends at an x.
    pub fn align_to(&mut self, x: f64, align: Align, room: f64) {
        self.at.x = x;
        self.align = align;
        self.room = room;
    }
}

/// What pressing a button does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// One of the scene's own actions, by its place among them.
    Action(usize),
    Back,
    Mute,
    /// The scene is told where along it the finger is.
    Slider,
}

pub struct Button {
    pub bounds: Bounds,
    pub style: ButtonStyle,
    /// What is written on it, and what a screen reader calls it if that is more.
    pub label: String,
    pub spoken: Option<String>,
    pub role: Role,
    pub is_fixed: bool,
}

impl Button {
    pub fn on_screen(&self, scroll: f64) -> Bounds {
        if self.is_fixed { self.bounds } else { self.bounds.moved(vec2(0.0, -scroll)) }
    }
}

/// The icon of one of a run's picks, by its place in the table's list. The scene paints it.
pub struct Medallion {
    pub pick: usize,
    pub at: Vec2,
    pub radius: f64,
    pub is_locked: bool,
    pub is_starred: bool,
}

impl Medallion {
    pub fn new(pick: usize, at: Vec2, radius: f64) -> Self {
        Self { pick, at, radius, is_locked: false, is_starred: false }
    }

    pub fn bounds(&self) -> Bounds {
        Bounds::around(self.at, Vec2::splat(2.0 * self.radius))
    }
}

#[derive(Default)]
pub struct Page {
    pub layout: Layout,
    pub panels: Vec<Bounds>,
    pub lines: Vec<Line>,
    pub medallions: Vec<Medallion>,
    /// The places of the scene's own pictures, for one that cannot tell them from its buttons.
    pub drawings: Vec<Bounds>,
    /// What a screen reader is told of the scene's own pictures.
    pub spoken_lines: Vec<String>,
    /// The first is the one that Enter presses.
    pub buttons: Vec<Button>,
    /// The tables that the scene names or paints, so that they are fetched when they are in sight.
    pub tables_shown: Vec<(String, Bounds)>,
    /// For a page over a game, how far it has come in: from 0, and over 1 once it has.
    pub entrance: Option<f64>,
    /// It has words with no panel behind them, so the game is dimmed further.
    pub hides_game: bool,
    /// It opens scrolled to show this.
    pub opens_at: Option<Bounds>,
}

impl Page {
    pub fn header_bottom(&self) -> f64 {
        self.layout.top_row() + HEADER_REACH
    }

    /// The button that it opens at, or else the first.
    pub fn first_focus(&self) -> usize {
        self.buttons.iter().position(|button| Some(button.bounds) == self.opens_at).unwrap_or(0)
    }

    /// How far it can scroll, in px. Zero if it fits.
    pub fn scroll_range(&self) -> f64 {
        let buttons = self.buttons.iter().map(|button| &button.bounds);
        let pictures = self.tables_shown.iter().map(|(_, bounds)| bounds);
        let boxes = buttons.chain(pictures).chain(&self.panels).map(|bounds| bounds.max.y);
        let bottom = boxes.chain(self.lines.iter().map(|line| line.at.y)).fold(0.0, f64::max);
        let overflow = bottom - self.layout.safe_bottom();
        if overflow > 0.0 { overflow + BOTTOM_MARGIN } else { 0.0 }
    }

    /// The nearest scroll to `scroll` that shows all of `bounds`.
    pub fn scroll_to_show(&self, bounds: Bounds, scroll: f64) -> f64 {
        let least = bounds.max.y + BOTTOM_MARGIN - self.layout.safe_bottom();
        let most = bounds.min.y - SLOP - self.header_bottom();
        scroll.max(least).min(most)
    }

    pub fn is_in_sight(&self, bounds: Bounds, scroll: f64) -> bool {
        bounds.moved(vec2(0.0, -scroll)).overlap(self.layout.visible()).is_some()
    }

    /// The button under a point, by its place on the page.
    pub fn button_at(&self, point: Vec2, scroll: f64) -> Option<usize> {
        let is_in_header = scroll > 0.0 && point.y < self.header_bottom();
        self.buttons.iter().position(|button| {
            (button.is_fixed || !is_in_header)
                && button.on_screen(scroll).grown(SLOP).contains(point)
        })
    }
}
