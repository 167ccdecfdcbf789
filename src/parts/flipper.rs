//! A flipper's entry in a table. How it moves is in `physics`.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Device, Fixtures, Mirror};
use crate::event::Side;
use crate::json::{Number, Point};
use crate::physics::{self, FlipperShape, Vec2};

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Flipper {
    /// The button that works it. A left flipper points right.
    pub side: Side,
    /// The pivot.
    #[serde(with = "Point::<Vec2>")]
    pub at: Vec2,
    /// From the pivot to the centre of the tip.
    #[serde(with = "Number::<30, 200>")]
    pub length: f64,
    /// Degrees below level, at rest.
    #[serde(with = "Number::<-60, 89>")]
    pub droop: f64,
    /// Degrees from rest to raised.
    #[serde(with = "Number::<10, 90>")]
    pub stroke: f64,
    /// Of its coil, against the usual one.
    #[serde(default = "usual_strength", with = "Number::<0, 3>")]
    strength: f64,
    /// Its place among the world's flippers.
    #[serde(skip)]
    pub index: usize,
}

fn usual_strength() -> f64 {
    1.0
}

impl Flipper {
    pub fn shape(&self) -> FlipperShape {
        let (rest_angle, stroke) = match self.side {
            Side::Left => (self.droop, -self.stroke),
            Side::Right => (180.0 - self.droop, self.stroke),
        };
        FlipperShape {
            pivot: self.at,
            length: self.length,
            base_radius: 12.0,
            tip_radius: 7.0,
            rest_angle,
            stroke,
        }
    }
}

impl Device for Flipper {
    fn mirror(&mut self, mirror: Mirror) {
        self.at = mirror.point(self.at);
        self.side = self.side.opposite();
    }

    fn fit(&mut self, fixtures: &mut Fixtures) {
        self.index = fixtures.flippers.len();
        let mut body = physics::Flipper::new(self.shape(), fixtures.owner);
        body.level = fixtures.level;
        body.strength = self.strength;
        fixtures.flippers.push(body);
    }
}
