//! A pop bumper, which kicks away any ball that knocks it.

use super::{Device, Fixtures, Mirror, Playfield};
use crate::data::{Read, State};
use crate::format::Colour;
use crate::physics::{Circle, Contact, Material, Shape, Vec2, direction};

/// How far a kick strays from straight out, in degrees.
const SCATTER: f64 = 9.0;

#[derive(Clone, Debug, Read)]
pub struct Bumper {
    pub at: Vec2,
    #[key(4..=200)]
    pub radius: f64,
    /// The speed that it adds, in px/s.
    #[key(0..=5000)]
    pub kick: f64,
    pub colour: Option<Colour>,
    #[key(default)]
    pub label: String,
}

impl State for Bumper {}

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
