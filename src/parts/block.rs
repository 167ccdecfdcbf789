//! A solid rectangle, at any angle.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Device, Fixtures, MaterialName, Mirror};
use crate::json::{Number, Point};
use crate::physics::{Rect, Shape, Vec2, direction, vec2};

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Block {
    /// The centre.
    #[serde(with = "Point::<Vec2>")]
    pub at: Vec2,
    #[serde(with = "Number::<1, 4096>")]
    pub width: f64,
    #[serde(with = "Number::<1, 4096>")]
    pub height: f64,
    #[serde(default, with = "Number::<-360, 360>")]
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
        self.at = mirror.point(self.at);
        self.angle = mirror.angle(self.angle);
    }

    fn fit(&mut self, fixtures: &mut Fixtures) {
        fixtures.solid(Shape::Rect(self.rect()), self.material.material());
    }
}
