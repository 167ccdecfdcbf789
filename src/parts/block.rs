//! A solid rectangle, at any angle.

use serde::Deserialize;

use super::{Device, Fixtures, MaterialName, Mirror};
use crate::format::{angle, point, within};
use crate::physics::{Rect, Shape, Vec2, direction, vec2};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Block {
    /// The centre.
    #[serde(deserialize_with = "point")]
    pub at: Vec2,
    #[serde(deserialize_with = "within::<1, 4096, _>")]
    pub width: f64,
    #[serde(deserialize_with = "within::<1, 4096, _>")]
    pub height: f64,
    #[serde(default, deserialize_with = "angle")]
    pub angle: f64,
    #[serde(default)]
    pub material: MaterialName,
}

impl Block {
    pub fn rect(&self) -> Rect {
        Rect {
            centre: self.at,
            half_size: vec2(self.width, self.height) / 2.0,
            axis: direction(self.angle),
        }
    }
}

impl Device for Block {
    fn mirror(&mut self, mirror: Mirror) {
        (self.at, self.angle) = (mirror.point(self.at), mirror.angle(self.angle));
    }

    fn fit(&mut self, fixtures: &mut Fixtures) {
        fixtures.solid(Shape::Rect(self.rect()), self.material.material());
    }
}
