//! A solid rectangle, at any angle.

use super::{Device, Fixtures, MaterialName, Mirror};
use crate::data::{Read, State};
use crate::physics::{Rect, Shape, Vec2, direction, vec2};

#[derive(Clone, Debug, Read)]
pub struct Block {
    /// The centre.
    pub at: Vec2,
    #[key(1..=4096)]
    pub width: f64,
    #[key(1..=4096)]
    pub height: f64,
    #[key(-360..=360, default)]
    pub angle: f64,
    #[key(default)]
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

impl State for Block {}

impl Device for Block {
    fn mirror(&mut self, mirror: Mirror) {
        (self.at, self.angle) = (mirror.point(self.at), mirror.angle(self.angle));
    }

    fn fit(&mut self, fixtures: &mut Fixtures) {
        fixtures.solid(Shape::Rect(self.rect()), self.material.material());
    }
}
