//! A rectangle at any angle: targets and blocks.

use super::{Proximity, Vec2};

/// Makes a face a hair further off for each px that a point is past its end. Of two tiles in a
/// row, a ball then hits the one that it is more nearly over.
const OVERHANG_BIAS: f64 = 1e-5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    pub centre: Vec2,
    pub half_size: Vec2,
    /// The unit vector along the width.
    pub axis: Vec2,
}

impl Rect {
    pub fn proximity(&self, point: Vec2) -> Proximity {
        let (beyond, sides) = self.locate(point);
        // Off a corner the normal turns with the point. Anywhere else, inside too, it is that of
        // the nearest side.
        if beyond.x > 0.0 && beyond.y > 0.0 {
            let corner = Proximity::to_disc(Vec2::ZERO, 0.0, beyond * sides);
            Proximity { normal: self.axis.rotate(corner.normal), ..corner }
        } else {
            self.to_face(beyond, sides)
        }
    }

    /// Measures to the plane of a face, even off a corner.
    pub fn face_proximity(&self, point: Vec2) -> Proximity {
        let (beyond, sides) = self.locate(point);
        let face = self.to_face(beyond, sides);
        Proximity {
            distance: face.distance + OVERHANG_BIAS * beyond.min_element().max(0.0),
            ..face
        }
    }

    /// How far the point is beyond each pair of sides, and which of each pair it is nearer.
    fn locate(&self, point: Vec2) -> (Vec2, Vec2) {
        let offset = point - self.centre;
        let local = Vec2::new(offset.dot(self.axis), self.axis.perp_dot(offset));
        let outwards = |coordinate: f64| if coordinate > 0.0 { 1.0 } else { -1.0 };
        (local.abs() - self.half_size, Vec2::new(outwards(local.x), outwards(local.y)))
    }

    fn to_face(self, beyond: Vec2, sides: Vec2) -> Proximity {
        let (distance, normal) = if beyond.x > beyond.y {
            (beyond.x, Vec2::new(sides.x, 0.0))
        } else {
            (beyond.y, Vec2::new(0.0, sides.y))
        };
        Proximity { distance, normal: self.axis.rotate(normal), hollow: 0.0 }
    }

    pub fn corners(&self) -> [Vec2; 4] {
        [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
            .map(|corner| self.centre + self.axis.rotate(self.half_size * Vec2::from(corner)))
    }
}
