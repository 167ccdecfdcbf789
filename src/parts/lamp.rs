//! A light under the playfield. Balls roll over it; the rules decide when it is lit.

use serde::Deserialize;

use super::{Device, Fixtures, Mirror};
use crate::format::{Colour, angle, point, within};
use crate::physics::Vec2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum LampShape {
    #[default]
    Round,
    Arrow,
    Lantern,
    /// A small light on a plastic, which is always on and joins in the light shows.
    Bulb,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lamp {
    #[serde(deserialize_with = "point")]
    pub at: Vec2,
    #[serde(deserialize_with = "within::<1, 100, _>")]
    pub radius: f64,
    pub colour: Colour,
    #[serde(default)]
    pub shape: LampShape,
    /// Degrees clockwise from upright.
    #[serde(default, deserialize_with = "angle")]
    pub lean: f64,
    #[serde(default)]
    pub label: String,
}

impl Device for Lamp {
    fn mirror(&mut self, mirror: Mirror) {
        (self.at, self.lean) = (mirror.point(self.at), -self.lean);
    }

    fn fit(&mut self, _: &mut Fixtures) {}
}
