//! A disc: posts, pegs, bumpers and the mouth of a saucer.

use super::{Proximity, Segment, Vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Circle {
    pub centre: Vec2,
    pub radius: f64,
}

impl Circle {
    pub fn proximity(&self, point: Vec2) -> Proximity {
        Proximity::to_disc(self.centre, self.radius, point)
    }

    /// Whether a move starts outside and gets inside, even if it comes out again.
    pub(super) fn is_entered(&self, from: Vec2, to: Vec2) -> bool {
        let nearest = Segment { from, to, radius: 0.0 }.nearest(self.centre);
        let is_inside =
            |point: Vec2| point.distance_squared(self.centre) <= self.radius * self.radius;
        !is_inside(from) && (is_inside(nearest) || is_inside(to))
    }
}
