//! A pop bumper, which kicks away any ball that knocks it.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Device, Fixtures, Mirror, Playfield};
use crate::graphics::Colour;
use crate::json::{Number, Point};
use crate::physics::{Circle, Contact, Material, Shape, Vec2, direction};

/// How far a kick strays from straight out, in degrees.
const SCATTER: f64 = 9.0;

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Bumper {
    #[serde(with = "Point::<Vec2>")]
    pub at: Vec2,
    #[serde(with = "Number::<4, 200>")]
    pub radius: f64,
    /// The speed that it adds, in px/s.
    #[serde(with = "Number::<0, 5000>")]
    pub kick: f64,
    pub colour: Option<Colour>,
    #[serde(default)]
    pub label: Arc<str>,
}

impl Device for Bumper {
    fn mirror(&mut self, mirror: Mirror) {
        self.at = mirror.point(self.at);
    }

    fn fit(&mut self, fixtures: &mut Fixtures) {
        fixtures.solid(
            Shape::Circle(Circle { centre: self.at, radius: self.radius }),
            Material::PLASTIC,
        );
    }

    fn touch(&mut self, contact: &Contact, playfield: &mut Playfield) {
        let outwards = direction(playfield.scatter(SCATTER)).rotate(contact.normal);
        playfield.world.kick(contact.ball, outwards * self.kick);
        playfield.hit(contact);
    }
}
