//! A straight line with thickness and round ends: walls, rubbers and tripwires.

use super::{Proximity, Vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Segment {
    pub from: Vec2,
    pub to: Vec2,
    /// Half the thickness.
    pub radius: f64,
}

impl Segment {
    pub fn proximity(&self, point: Vec2) -> Proximity {
        Proximity::to_disc(self.nearest(point), self.radius, point)
    }

    /// How far along the nearest point is: 0 at `from` and 1 at `to`.
    pub fn fraction(&self, point: Vec2) -> f64 {
        let span = self.to - self.from;
        let along = (point - self.from).dot(span);
        let whole = span.dot(span);
        if along <= 0.0 {
            0.0
        } else if along >= whole {
            1.0
        } else {
            along / whole
        }
    }

    pub(super) fn nearest(&self, point: Vec2) -> Vec2 {
        self.from + (self.to - self.from) * self.fraction(point)
    }

    /// Whether a move crosses the centre line. A point exactly on the line belongs to one side,
    /// so two moves that meet there count once.
    pub(super) fn is_crossed(&self, from: Vec2, to: Vec2) -> bool {
        let span = self.to - self.from;
        let travel = to - from;
        let changes_side =
            (span.perp_dot(from - self.from) > 0.0) != (span.perp_dot(to - self.from) > 0.0);
        changes_side && travel.perp_dot(self.from - from) * travel.perp_dot(self.to - from) <= 0.0
    }
}
