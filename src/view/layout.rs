//! Where things go on a screen of any shape. Only this file knows the size that they are designed for.
//!
//! Everything is in design pixels, from the top left corner of the design area. A screen that is
//! taller or wider than the design shows more around it.

use super::{Bounds, Camera};
use crate::physics::{Vec2, vec2};
use crate::table::{Mode, Table};

/// The smallest upright stage.
const DESIGN: Vec2 = vec2(640.0, 1136.0);
/// The display ends this far down the design area.
const DISPLAY_HEIGHT: f64 = 112.0;
/// The share of a tall screen's spare height that goes above the design area.
const HEADROOM: f64 = 0.25;
/// The top row makes use of no more headroom than this.
const USEFUL_HEADROOM: f64 = 90.0;
/// On a tall screen the display grows down by up to this much, and the table moves with it.
const DISPLAY_GROWTH: f64 = 50.0;
/// Left round a fitted table, in px, for its frame.
const FRAME: f64 = 10.0;

/// A screen is wide from this ratio of its sides up. Its menus then have two columns in this width.
const WIDE_RATIO: f64 = 1.2;
const WIDE_DESIGN: Vec2 = vec2(1120.0, 720.0);
/// At this many points to a design pixel, the smallest text, of size 17, is 12 points high.
const LEGIBLE: f64 = 0.71;
/// The narrowest and the widest that a side panel gets, and the gap round it.
const PANEL_WIDTHS: (f64, f64) = (290.0, 380.0);
const PANEL_GAP: f64 = 14.0;
/// So much of a 3D table's back wall is always in sight, in px.
const BACK_WALL: f64 = 88.0;
/// A table with more than this of either is drawn flat: its model would take too long to build.
const MAX_SOLID_PARTS: usize = 2000;
const MAX_SOLID_PIECES: usize = 4000;

/// How tables are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewpoint {
    Flat,
    Tilted,
    TopDown,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    /// Of the whole stage.
    pub size: Vec2,
    /// What the notch, the host's own buttons and the home bar cover.
    pub inset_top: f64,
    pub inset_bottom: f64,
    /// How large a design pixel is under a thumb, in CSS pixels or a phone's points.
    pub points_per_pixel: f64,
    pub viewpoint: Viewpoint,
}

impl Default for Layout {
    fn default() -> Self {
        Self {
            size: DESIGN,
            inset_top: 0.0,
            inset_bottom: 0.0,
            points_per_pixel: 0.6,
            viewpoint: Viewpoint::Flat,
        }
    }
}

impl Layout {
    /// A wide stage is as tall as an upright one, so its text would be tiny. This is the same screen
    /// in fewer, larger pixels.
    #[must_use]
    pub fn magnified(self) -> Self {
        if !self.is_wide() {
            return self;
        }
        let wanted = (self.size.y / WIDE_DESIGN.y).max(LEGIBLE / self.points_per_pixel);
        let zoom = wanted.min(self.size.x / WIDE_DESIGN.x);
        Self {
            size: self.size / zoom,
            inset_top: self.inset_top / zoom,
            inset_bottom: self.inset_bottom / zoom,
            points_per_pixel: self.points_per_pixel * zoom,
            ..self
        }
    }

    pub fn is_wide(&self) -> bool {
        self.size.x >= WIDE_RATIO * self.size.y
    }

    fn safe_height(&self) -> f64 {
        self.size.y - self.inset_top - self.inset_bottom
    }

    /// The top left corner of the design area, on the stage.
    pub fn origin(&self) -> Vec2 {
        let margin = (self.size.x - self.content().max.x).max(0.0) / 2.0;
        vec2(margin, self.inset_top + self.headroom()).round()
    }

    /// The safe height that the design area does not need.
    fn spare_height(&self) -> f64 {
        (self.safe_height() - self.content().max.y).max(0.0)
    }

    /// The safe room above the design area.
    fn headroom(&self) -> f64 {
        self.spare_height() * HEADROOM
    }

    /// The whole stage.
    pub fn visible(&self) -> Bounds {
        Bounds { min: -self.origin(), max: self.size - self.origin() }
    }

    /// The area that menus are laid out in.
    pub fn content(&self) -> Bounds {
        let size = if self.is_wide() { vec2(WIDE_DESIGN.x, self.safe_height()) } else { DESIGN };
        Bounds { min: Vec2::ZERO, max: size }
    }

    /// Nothing that matters goes below this height.
    pub fn safe_bottom(&self) -> f64 {
        (self.visible().max.y - self.inset_bottom).max(self.content().max.y)
    }

    /// The point at this height that is half way across.
    pub fn centred(&self, y: f64) -> Vec2 {
        vec2(self.content().centre().x, y)
    }

    /// The height of the row that has the corner buttons, which rises on a tall screen.
    pub fn top_row(&self) -> f64 {
        42.0 - self.headroom().min(USEFUL_HEADROOM) * 0.7
    }

    /// How far the display has grown down, on a tall screen.
    fn display_growth(&self) -> f64 {
        (self.spare_height() - self.headroom()).min(DISPLAY_GROWTH).round()
    }

    /// The dot-matrix display: above the table, or on a wide screen to its left.
    pub fn display(&self) -> Bounds {
        if self.is_wide() {
            return self.side_panel(-1.0);
        }
        let bottom = DISPLAY_HEIGHT + self.display_growth();
        Bounds { min: vec2(0.0, self.visible().min.y), max: vec2(DESIGN.x, bottom) }
    }

    /// On a wide screen, the panel on the table's left (-1) or its right (1).
    pub fn side_panel(&self, side: f64) -> Bounds {
        let table = self.table_room();
        let width = (self.visible().max.x - table.max.x - 2.0 * PANEL_GAP).min(PANEL_WIDTHS.1);
        let x = table.centre().x + side * (table.size().x / 2.0 + PANEL_GAP + width / 2.0);
        let top = self.top_row() + 46.0;
        let bottom = (self.safe_bottom() - PANEL_GAP).min(top + 540.0);
        Bounds { min: vec2(x - width / 2.0, top), max: vec2(x + width / 2.0, bottom) }
    }

    /// Where a table and its cabinet show: all that the display does not cover.
    pub fn table_area(&self) -> Bounds {
        let mut area = self.visible();
        if self.size.x <= DESIGN.x {
            area.min.y = self.display().max.y;
        }
        area
    }

    /// Where all of the playfield has to be.
    pub fn table_room(&self) -> Bounds {
        let Bounds { min, max } = self.visible();
        if self.is_wide() {
            let between_panels = self.size.x - 2.0 * (PANEL_WIDTHS.0 + 2.0 * PANEL_GAP);
            let size = vec2(between_panels.min(0.8 * self.safe_height()), self.safe_height());
            return Bounds::around(self.content().centre(), size);
        }
        Bounds { min: vec2(min.x, self.display().max.y), max: vec2(max.x, self.safe_bottom()) }
    }

    /// The part of a table that is played on. One of the design's own size has left room for the
    /// display at its top.
    pub fn playfield(table: &Table) -> Bounds {
        let top = if table.size == DESIGN { DISPLAY_HEIGHT } else { 0.0 };
        Bounds { min: vec2(0.0, top), max: table.size }
    }

    /// Whether a table is drawn in 3D.
    pub fn is_solid(&self, table: &Table) -> bool {
        self.viewpoint != Viewpoint::Flat
            && table.parts.len() <= MAX_SOLID_PARTS
            && table.fixtures.colliders.len() <= MAX_SOLID_PIECES
    }

    /// Shows a table whole, and as large as it can be.
    pub fn camera(&self, table: &Table) -> Camera {
        let playfield = Self::playfield(table);
        let room = self.table_room();
        if self.is_solid(table) {
            return Camera::tilted(playfield, BACK_WALL, self.tilt(table.mode), room);
        }
        if table.size == DESIGN && !self.is_wide() {
            return Camera::flat(vec2(0.0, self.display_growth()), 1.0);
        }
        let room = room.grown(-FRAME);
        let zoom = (room.size() / playfield.size()).min_element();
        let slack = (room.size() - playfield.size() * zoom) * vec2(0.5, HEADROOM);
        Camera::flat(room.min + slack - playfield.min * zoom, zoom)
    }

    /// In degrees. A tilt shortens the table, so a tall room gets less, as do the games that are aimed.
    fn tilt(&self, mode: Mode) -> f64 {
        let room = self.table_room().size();
        let tallness = ((room.y / room.x - 1.25) / 0.5).clamp(0.0, 1.0);
        match self.viewpoint {
            Viewpoint::Tilted if mode == Mode::Pinball => 30.0 - 7.0 * tallness,
            Viewpoint::Tilted => 22.0 - 6.0 * tallness,
            Viewpoint::TopDown | Viewpoint::Flat => 0.0,
        }
    }

    /// What a finger points at: a point of the table, level with the middle of a ball.
    pub fn to_table(&self, table: &Table, point: Vec2) -> Vec2 {
        self.camera(table).unproject(point, table.ball_radius)
    }

    /// Half way across the table, and a share of the way down it.
    pub fn over_table(&self, table: &Table, share: f64) -> Vec2 {
        self.camera(table).to_screen(table.size * vec2(0.5, share))
    }

    /// How much larger than designed the text on a table has to be, to be read on a wide screen.
    pub fn table_text_scale(&self, table: &Table) -> f64 {
        let points = self.points_per_pixel * self.camera(table).zoom();
        if self.is_wide() { (0.66 / points).max(1.0) } else { 1.0 }
    }
}
