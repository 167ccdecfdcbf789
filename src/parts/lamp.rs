//! A light under the playfield. Balls roll over it; the rules decide when it is lit.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Device, Fixtures, Mirror};
use crate::graphics::Colour;
use crate::json::{Number, Point};
use crate::physics::Vec2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum LampShape {
    #[default]
    Round,
    Arrow,
    Lantern,
    /// A small light on a plastic, which is always on and joins in the light shows.
    Bulb,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Lamp {
    #[serde(with = "Point::<Vec2>")]
    pub at: Vec2,
    #[serde(with = "Number::<1, 100>")]
    pub radius: f64,
    pub colour: Colour,
    #[serde(default)]
    pub shape: LampShape,
    /// Degrees clockwise from upright.
    #[serde(default, with = "Number::<-360, 360>")]
    pub lean: f64,
    #[serde(default)]
    pub label: String,
}

impl Device for Lamp {
    fn mirror(&mut self, mirror: Mirror) {
        self.at = mirror.point(self.at);
        self.lean = -self.lean;
    }

    fn fit(&mut self, _: &mut Fixtures) {}
}
