//! Left-to-right reflection, so that a file gives each symmetrical pair once.

use crate::format::Path;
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
        let [from, to] = if has(id, "left") { ["left", "right"] } else { ["right", "left"] };
        let (mut rest, mut twin) = (id.chars(), String::new());
        loop {
            if let Some(after) = rest.as_str().strip_prefix(from) {
                (twin, rest) = (twin + to, after.chars());
            } else if let Some(letter) = rest.next() {
                twin.push(letter);
            } else {
                return if twin == id { twin + "-mirrored" } else { twin };
            }
        }
    }
}

/// `str::contains` and `str::replace` would bring a search algorithm into the wasm for this alone.
fn has(id: &str, word: &str) -> bool {
    id.as_bytes().windows(word.len()).any(|window| window == word.as_bytes())
}
