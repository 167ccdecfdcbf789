//! Where things go on a screen of any shape. Only this file knows the size that they are designed for.
//!
//! Everything is in design pixels, from the top left corner of the design area. A screen that is
//! taller or wider than the design shows more around it.

use super::{Bounds, Camera};
use crate::physics::{Vec2, vec2};

/// The smallest stage.
const DESIGN: Vec2 = vec2(640.0, 1136.0);
/// The score display ends this far down the design area.
const DISPLAY_HEIGHT: f64 = 112.0;
/// The share of a tall screen's spare height that goes above the table. The rest is for thumbs.
const HEADROOM: f64 = 0.25;
/// The score display makes use of no more headroom than this.
const USEFUL_HEADROOM: f64 = 90.0;
/// Left round a fitted table, in px, for its frame.
const FRAME: f64 = 10.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    /// Of the whole stage.
    pub size: Vec2,
    /// What the notch, the host's own buttons and the home bar cover.
    pub inset_top: f64,
    pub inset_bottom: f64,
    /// How large a design pixel is under a thumb, in CSS pixels or a phone's points.
    pub points_per_pixel: f64,
}

impl Default for Layout {
    fn default() -> Self {
        Self { size: DESIGN, inset_top: 0.0, inset_bottom: 0.0, points_per_pixel: 0.6 }
    }
}

impl Layout {
    /// The top left corner of the design area, on the stage.
    pub fn origin(&self) -> Vec2 {
        vec2((self.size.x - DESIGN.x).max(0.0) / 2.0, self.inset_top + self.headroom()).round()
    }

    /// The safe room above the design area.
    fn headroom(&self) -> f64 {
        (self.size.y - self.inset_top - self.inset_bottom - DESIGN.y).max(0.0) * HEADROOM
    }

    /// The whole stage.
    pub fn visible(&self) -> Bounds {
        Bounds { min: -self.origin(), max: self.size - self.origin() }
    }

    /// The area that menus are laid out in.
    pub fn content(&self) -> Bounds {
        Bounds { min: Vec2::ZERO, max: DESIGN }
    }

    /// Nothing that matters goes below this height.
    pub fn safe_bottom(&self) -> f64 {
        (self.visible().max.y - self.inset_bottom).max(DESIGN.y)
    }

    /// The point at this height that is half way across.
    pub fn centred(&self, y: f64) -> Vec2 {
        vec2(DESIGN.x / 2.0, y)
    }

    /// The height of the row that has the score and the corner buttons, which rises on a tall screen.
    pub fn top_row(&self) -> f64 {
        42.0 - self.headroom().min(USEFUL_HEADROOM) * 0.4
    }

    /// The score's font size, which grows on a tall screen.
    pub fn score_size(&self) -> u32 {
        54 + (self.headroom().min(USEFUL_HEADROOM) * 0.2) as u32
    }

    /// The score display, up to the top of the stage.
    pub fn display(&self) -> Bounds {
        Bounds { min: vec2(0.0, self.visible().min.y), max: vec2(DESIGN.x, DISPLAY_HEIGHT) }
    }

    /// Where a table and its cabinet show: all that the score display does not cover.
    pub fn table_area(&self) -> Bounds {
        let mut area = self.visible();
        if self.size.x <= DESIGN.x {
            area.min.y = DISPLAY_HEIGHT;
        }
        area
    }

    /// Shows a table whole. One of the design's own size has left room for the score display. Any
    /// other is fitted below it.
    pub fn camera(&self, table_size: Vec2) -> Camera {
        if table_size == DESIGN {
            return Camera { origin: Vec2::ZERO, zoom: 1.0 };
        }
        let Bounds { min, max } = self.visible();
        let below_display =
            Bounds { min: vec2(min.x, DISPLAY_HEIGHT), max: max - vec2(0.0, self.inset_bottom) };
        let room = below_display.grown(-FRAME);
        let zoom = (room.size() / table_size).min_element();
        Camera { origin: room.min + (room.size() - table_size * zoom) * vec2(0.5, HEADROOM), zoom }
    }
}
