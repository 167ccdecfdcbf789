//! The stage, in design pixels, and where a table stands on it.

use super::Bounds;
use crate::physics::{Vec2, vec2};

/// The share of a tall screen's spare height that goes above the table. The rest is for thumbs.
const HEADROOM: f64 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stage {
    pub size: Vec2,
}

impl Default for Stage {
    fn default() -> Self {
        Self { size: Self::DESIGN }
    }
}

impl Stage {
    /// The smallest stage. Menus and the score display are laid out for it.
    pub const DESIGN: Vec2 = vec2(640.0, 1136.0);

    /// The top left corner of the design area.
    pub fn origin(&self) -> Vec2 {
        ((self.size - Self::DESIGN).max(Vec2::ZERO) * vec2(0.5, HEADROOM)).round()
    }

    /// The whole stage, as seen from the design area.
    pub fn visible(&self) -> Bounds {
        Bounds { min: -self.origin(), max: self.size - self.origin() }
    }

    /// The corner and the scale at which a table of any size fits whole in the design area.
    pub fn fit(table_size: Vec2) -> (Vec2, f64) {
        let scale = (Self::DESIGN / table_size).min_element();
        ((Self::DESIGN - table_size * scale) / 2.0, scale)
    }
}
