//! A regular polygon: the triangles, squares and hexagons of Volley.

use super::{Proximity, Vec2};
use crate::direction;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Polygon {
    pub centre: Vec2,
    /// From the centre to a corner.
    pub radius: f64,
    sides: u32,
    /// The normal of one side, and the turn from it to the next.
    first_normal: Vec2,
    turn: Vec2,
    /// How far a side is from the centre, and half of its length.
    side: Vec2,
}

impl Polygon {
    /// One side faces `angle`, in degrees.
    pub fn new(centre: Vec2, radius: f64, sides: u32, angle: f64) -> Self {
        let degrees = 360.0 / f64::from(sides);
        Self {
            centre,
            radius,
            sides,
            first_normal: direction(angle),
            turn: direction(degrees),
            side: direction(degrees / 2.0) * radius,
        }
    }

    fn normals(&self) -> impl Iterator<Item = Vec2> {
        let next = |normal: &Vec2| Some(self.turn.rotate(*normal));
        std::iter::successors(Some(self.first_normal), next).take(self.sides as usize)
    }

    pub fn proximity(&self, point: Vec2) -> Proximity {
        let offset = point - self.centre;
        let mut normal = self.first_normal;
        let mut other = normal;
        for _ in 1..self.sides {
            other = self.turn.rotate(other);
            if offset.dot(other) > offset.dot(normal) {
                normal = other;
            }
        }
        let along = normal.perp_dot(offset);
        if along.abs() > self.side.y {
            let corner = normal.rotate(self.side.with_y(self.side.y.copysign(along)));
            Proximity::to_disc(corner, 0.0, offset)
        } else {
            Proximity { distance: offset.dot(normal) - self.side.x, normal, hollow: 0.0 }
        }
    }

    pub fn corners(&self) -> Vec<Vec2> {
        self.normals().map(|normal| self.centre + normal.rotate(self.side)).collect()
    }
}
