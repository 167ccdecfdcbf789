//! A round post.

use super::{Device, Fixtures, MaterialName, Mirror};
use crate::data::{Read, State};
use crate::physics::{Circle, Shape, Vec2};

#[derive(Clone, Debug, Read)]
pub struct Post {
    pub at: Vec2,
    #[key(1..=200)]
    pub radius: f64,
    #[key(default)]
    pub material: MaterialName,
}

impl State for Post {}

impl Device for Post {
    fn mirror(&mut self, mirror: Mirror) {
        self.at = mirror.point(self.at);
    }

    fn fit(&mut self, fixtures: &mut Fixtures) {
        fixtures.solid(
            Shape::Circle(Circle { centre: self.at, radius: self.radius }),
            self.material.material(),
        );
    }
}
