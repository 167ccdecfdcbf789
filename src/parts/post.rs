//! A round post.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Device, Fixtures, MaterialName, Mirror};
use crate::json::{Number, Point};
use crate::physics::{Circle, Shape, Vec2};

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Post {
    #[serde(with = "Point::<Vec2>")]
    pub at: Vec2,
    #[serde(with = "Number::<1, 200>")]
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
