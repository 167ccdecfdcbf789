//! A toy: a round target that roams the table. It looks like the table's `toy` art.

use serde::Deserialize;

use super::{Device, Fixtures, Mirror, Motion, Playfield};
use crate::format::{point, within};
use crate::physics::{Circle, ColliderId, Contact, Material, Shape, Vec2, World};

/// A softer hit than this, in px/s, does not count.
const THRESHOLD: f64 = 150.0;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Toy {
    #[serde(deserialize_with = "point")]
    pub at: Vec2,
    #[serde(deserialize_with = "within::<4, 200, _>")]
    pub radius: f64,
    pub motion: Motion,
    #[serde(skip)]
    collider: ColliderId,
}

impl Device for Toy {
    fn mirror(&mut self, mirror: Mirror) {
        self.at = mirror.point(self.at);
        self.motion.mirror(mirror);
    }

    fn fit(&mut self, fixtures: &mut Fixtures) {
        self.collider = fixtures.solid(
            Shape::Circle(Circle { centre: self.at, radius: self.radius }),
            Material::PLASTIC,
        );
        fixtures.set_motion(self.collider, Some(&self.motion), self.at);
    }

    fn touch(&mut self, contact: &Contact, playfield: &mut Playfield) {
        if contact.speed > THRESHOLD {
            playfield.hit(contact);
        }
    }

    fn drift(&mut self, world: &mut World) {
        self.motion.drift(self.at, self.collider..self.collider + 1, world);
    }
}
