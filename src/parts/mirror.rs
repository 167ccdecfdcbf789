//! Left-to-right reflection, so that a file gives each symmetrical pair once.

use crate::graphics::Path;
use crate::physics::{Vec2, vec2};

/// A mirror that stands on the vertical line at this x.
#[derive(Clone, Copy, Debug)]
pub struct Mirror(pub f64);

impl Mirror {
    pub fn point(self, point: Vec2) -> Vec2 {
        vec2(2.0 * self.0 - point.x, point.y)
    }

    pub fn angle(self, degrees: f64) -> f64 {
        180.0 - degrees
    }

    pub fn path(self, path: &Path) -> Path {
        path.mapped(|point| self.point(point))
    }

    /// Swaps `left` and `right` in an id, or marks it if it has neither.
    pub fn id(self, id: &str) -> String {
        if id.contains("left") {
            id.replace("left", "right")
        } else if id.contains("right") {
            id.replace("right", "left")
        } else {
            format!("{id}-mirrored")
        }
    }
}
