//! A round post.

use serde::Deserialize;

use super::{Device, Fixtures, MaterialName, Mirror};
use crate::format::{point, within};
use crate::physics::{Circle, Shape, Vec2};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Post {
    #[serde(deserialize_with = "point")]
    pub at: Vec2,
    #[serde(deserialize_with = "within::<1, 200, _>")]
    pub radius: f64,
    #[serde(default)]
    pub material: MaterialName,
}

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
