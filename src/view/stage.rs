//! The stage, in design pixels, and where a table stands on it.

use super::Bounds;
use crate::physics::{Vec2, vec2};

/// The share of a tall screen's spare height that goes above the table. The rest is for thumbs.
const HEADROOM: f64 = 0.25;

/// Left round a fitted table, in px, for its frame.
const FRAME: f64 = 10.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stage {
    pub size: Vec2,
    /// What the notch, the host's own buttons and the home bar cover.
    pub inset_top: f64,
    pub inset_bottom: f64,
}

impl Default for Stage {
    fn default() -> Self {
        Self { size: Self::DESIGN, inset_top: 0.0, inset_bottom: 0.0 }
    }
}

impl Stage {
    /// The smallest stage. Menus and the score display are laid out for it.
    pub const DESIGN: Vec2 = vec2(640.0, 1136.0);

    /// The score display ends this far down the design area.
    pub const DISPLAY_HEIGHT: f64 = 112.0;

    /// The top left corner of the design area.
    pub fn origin(&self) -> Vec2 {
        vec2((self.size.x - Self::DESIGN.x).max(0.0) / 2.0, self.inset_top + self.headroom())
            .round()
    }

    /// The safe room above the design area.
    pub fn headroom(&self) -> f64 {
        (self.size.y - self.inset_top - self.inset_bottom - Self::DESIGN.y).max(0.0) * HEADROOM
    }

    /// The whole stage, as seen from the design area.
    pub fn visible(&self) -> Bounds {
        Bounds { min: -self.origin(), max: self.size - self.origin() }
    }

    /// The corner, in the design area, and the scale at which a table is shown whole. One of the
    /// design's own size has left room for the score display. Any other is fitted below it.
    pub fn fit(&self, table_size: Vec2) -> (Vec2, f64) {
        if table_size == Self::DESIGN {
            return (Vec2::ZERO, 1.0);
        }
        let Bounds { min, max } = self.visible();
        let room = Bounds {
            min: vec2(min.x, Self::DISPLAY_HEIGHT),
            max: max - vec2(0.0, self.inset_bottom),
        }
        .grown(-FRAME);
        let scale = (room.size() / table_size).min_element();
        (room.min + (room.size() - table_size * scale) * vec2(0.5, HEADROOM), scale)
    }
}
