//! A piece of a circle with thickness and round ends. Orbits are made of these, because a ball
//! rattles along a chain of short segments and glides along an arc.

use super::{COINCIDENT, Proximity, Vec2};

/// Less than half a turn, clockwise on the screen from `from` to `to`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arc {
    pub centre: Vec2,
    pub radius: f64,
    pub from: Vec2,
    pub to: Vec2,
    pub half_width: f64,
}

impl Arc {
    /// The arc through three points, unless they are in line or span half a turn or more.
    pub fn through(start: Vec2, middle: Vec2, end: Vec2, half_width: f64) -> Option<Self> {
        let a = start - middle;
        let b = end - middle;
        let turn = b.perp_dot(a);
        if turn.abs() < COINCIDENT || a.dot(b) >= 0.0 {
            return None;
        }
        let to_centre = (b.perp() * a.dot(a) - a.perp() * b.dot(b)) / (2.0 * turn);
        let (from, to) = if turn > 0.0 { (start, end) } else { (end, start) };
        Some(Self { centre: middle + to_centre, radius: to_centre.length(), from, to, half_width })
    }

    pub fn proximity(&self, point: Vec2) -> Proximity {
        let offset = point - self.centre;
        let hollow = 1.0 / self.radius;
        let is_abreast = (self.from - self.centre).perp_dot(offset) > 0.0
            && offset.perp_dot(self.to - self.centre) > 0.0;
        if !is_abreast {
            let is_nearer_from =
                point.distance_squared(self.from) < point.distance_squared(self.to);
            let end = if is_nearer_from { self.from } else { self.to };
            return Proximity { hollow, ..Proximity::to_disc(end, self.half_width, point) };
        }
        let circle = Proximity::to_disc(self.centre, self.radius, point);
        if circle.distance >= 0.0 {
            Proximity { distance: circle.distance - self.half_width, ..circle }
        } else {
            Proximity {
                distance: -circle.distance - self.half_width,
                normal: -circle.normal,
                hollow,
            }
        }
    }

    /// How far the middle of the arc stands from its chord.
    pub(super) fn bulge(&self) -> f64 {
        self.radius - self.from.midpoint(self.to).distance(self.centre)
    }
}
