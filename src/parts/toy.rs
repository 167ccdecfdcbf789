//! A toy: a round target that roams the table. It looks like the table's `toy` art.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Device, Fixtures, Mirror, Motion, Playfield};
use crate::json::{Number, Point};
use crate::physics::{Circle, ColliderId, Contact, Material, Shape, Vec2, World};

/// A softer hit than this, in px/s, does not count.
const THRESHOLD: f64 = 150.0;

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Toy {
    #[serde(with = "Point::<Vec2>")]
    pub at: Vec2,
    #[serde(with = "Number::<4, 200>")]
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
