//! From a table's own units to the screen, and back.

use super::{Bounds, Brush};
use crate::physics::Vec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// Where the table's top left corner is on the screen.
    pub origin: Vec2,
    pub zoom: f64,
}

impl Camera {
    pub fn to_screen(self, on_table: Vec2) -> Vec2 {
        self.origin + on_table * self.zoom
    }

    pub fn to_table(self, on_screen: Vec2) -> Vec2 {
        (on_screen - self.origin) / self.zoom
    }

    /// The part of the table that some of the screen shows.
    pub fn sees(self, on_screen: Bounds) -> Bounds {
        Bounds { min: self.to_table(on_screen.min), max: self.to_table(on_screen.max) }
    }

    /// A brush that paints in the table's units.
    pub fn apply(self, brush: Brush) -> Brush {
        brush.at(self.origin).scaled(self.zoom)
    }
}
