//! A light under the playfield. Balls roll over it; the rules decide when it is lit.

use super::{Device, Fixtures, Mirror};
use crate::data::{Read, State};
use crate::format::Colour;
use crate::physics::Vec2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Read)]
pub enum LampShape {
    Round,
    Arrow,
    Lantern,
    /// A small light on a plastic, which is always on and joins in the light shows.
    Bulb,
}

#[derive(Clone, Debug, Read)]
pub struct Lamp {
    pub at: Vec2,
    #[key(1..=100)]
    pub radius: f64,
    pub colour: Colour,
    #[key(default)]
    pub shape: LampShape,
    /// Degrees clockwise from upright.
    #[key(-360..=360, default)]
    pub lean: f64,
    #[key(default)]
    pub label: String,
}

impl State for Lamp {}

impl Device for Lamp {
    fn mirror(&mut self, mirror: Mirror) {
        (self.at, self.lean) = (mirror.point(self.at), -self.lean);
    }

    fn fit(&mut self, _: &mut Fixtures) {}
}
