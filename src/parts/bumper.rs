//! A pop bumper, which kicks away any ball that knocks it.

use serde::Deserialize;

use super::{Device, Fixtures, Mirror, Playfield};
use crate::format::{Colour, point, within};
use crate::physics::{Circle, Contact, Material, Shape, Vec2, direction};

/// How far a kick strays from straight out, in degrees.
const SCATTER: f64 = 9.0;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bumper {
    #[serde(deserialize_with = "point")]
    pub at: Vec2,
    #[serde(deserialize_with = "within::<4, 200, _>")]
    pub radius: f64,
    /// The speed that it adds, in px/s.
    #[serde(deserialize_with = "within::<0, 5000, _>")]
    pub kick: f64,
    pub colour: Option<Colour>,
    #[serde(default)]
    pub label: String,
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
