//! A rectangle at any angle: targets and blocks.

use super::{Proximity, Vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    pub centre: Vec2,
    pub half_size: Vec2,
    /// The unit vector along the width.
    pub axis: Vec2,
}

impl Rect {
    pub fn proximity(&self, point: Vec2) -> Proximity {
        let offset = point - self.centre;
        let local = Vec2::new(offset.dot(self.axis), self.axis.perp_dot(offset));
        let beyond = local.abs() - self.half_size;
        let outwards = |coordinate: f64| if coordinate > 0.0 { 1.0 } else { -1.0 };
        let sides = Vec2::new(outwards(local.x), outwards(local.y));

        // Off a corner the normal turns with the point. Anywhere else, inside too, it is that of
        // the nearest side.
        let (distance, normal) = if beyond.x > 0.0 && beyond.y > 0.0 {
            let corner = Proximity::to_disc(self.half_size * sides, 0.0, local);
            (corner.distance, corner.normal)
        } else if beyond.x > beyond.y {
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
