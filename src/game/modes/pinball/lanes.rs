//! A set of lanes to light, with lane change on the flippers.

use crate::event::{PartId, Side};
use crate::table::Lanes;

/// A bit for each lit lane, the leftmost lowest.
#[derive(Clone, Copy, Debug, Default)]
pub struct LitLanes(pub(crate) u32);

fn all(lanes: &Lanes) -> u32 {
    (1 << lanes.parts.len()) - 1
}

impl LitLanes {
    pub fn is_lit(self, lane: usize) -> bool {
        self.0 >> lane & 1 == 1
    }

    /// Lights the lane of `part`, if it has one. If that was the last, all go out again.
    pub fn completes(&mut self, lanes: &Lanes, part: PartId) -> bool {
        if let Some(lane) = lanes.parts.iter().position(|link| link.index == part) {
            self.0 |= 1 << lane;
        }
        let is_complete = self.0 == all(lanes);
        if is_complete {
            self.0 = 0;
        }
        is_complete
    }

    /// Moves every light one lane towards `side`, and round from the end.
    pub fn shift(&mut self, lanes: &Lanes, side: Side) {
        let last = lanes.parts.len() - 1;
        let rotated = match side {
            Side::Left => self.0 >> 1 | self.0 << last,
            Side::Right => self.0 << 1 | self.0 >> last,
        };
        self.0 = rotated & all(lanes);
    }
}
