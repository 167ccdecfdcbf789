//! A bucket, which catches a falling ball and gives it back. A spare one is a bonus bucket: it
//! comes once the last target has been hit, in place of the others.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Device, Fixtures, Mirror, Motion, Playfield};
use crate::event::EventKind;
use crate::json::{Number, Point};
use crate::physics::{Circle, ColliderId, Contact, Material, Shape, Vec2, World, vec2};

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Bucket {
    /// The middle of its mouth.
    #[serde(with = "Point::<Vec2>")]
    pub at: Vec2,
    #[serde(with = "Number::<30, 1000>")]
    pub width: f64,
    pub motion: Option<Motion>,
    #[serde(skip)]
    colliders: std::ops::Range<ColliderId>,
}

impl Bucket {
    /// Of each lip, in px.
    pub const LIP_RADIUS: f64 = 5.0;

    pub fn is_open(&self, world: &World) -> bool {
        world.colliders()[self.colliders.start].enabled
    }

    pub fn close(&self, world: &mut World) {
        for collider in self.colliders.clone() {
            world.set_enabled(collider, false);
        }
    }

    /// Where it is now.
    pub fn centre(&self) -> Vec2 {
        self.at + self.motion.map_or(Vec2::ZERO, |motion| motion.offset)
    }
}

impl Device for Bucket {
    fn mirror(&mut self, mirror: Mirror) {
        self.at = mirror.point(self.at);
        if let Some(motion) = &mut self.motion {
            motion.mirror(mirror);
        }
    }

    fn fit(&mut self, fixtures: &mut Fixtures) {
        let first = fixtures.colliders.len();
        for side in [-0.5, 0.5] {
            let centre = self.at + vec2(side * self.width, 0.0);
            fixtures.solid(
                Shape::Circle(Circle { centre, radius: Self::LIP_RADIUS }),
                Material::RUBBER,
            );
        }
        fixtures.tripwire(self.at, 90.0, self.width);
        self.colliders = first..fixtures.colliders.len();
        for collider in self.colliders.clone() {
            fixtures.set_motion(collider, self.motion.as_ref(), self.at);
        }
    }

    fn touch(&mut self, contact: &Contact, playfield: &mut Playfield) {
        if contact.is_sensor && contact.normal.y > 0.0 {
            playfield.world.balls.remove(contact.ball);
            playfield.raise(EventKind::Catch, self.centre(), Some(contact.ball));
        }
    }

    fn drift(&mut self, world: &mut World) {
        for motion in self.motion.iter_mut() {
            motion.drift(self.at, self.colliders.clone(), world);
        }
    }
}
