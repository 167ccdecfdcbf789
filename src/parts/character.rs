//! A toy that takes hits until it is beaten. It then lies down, out of the ball's way, and gets up
//! again a little stronger. It looks like the `toy` art that names it.
//!
//! As the boss of a level of pegs or bricks, it stays down.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Device, Fixtures, Mirror, Motion, Playfield};
use crate::digest::Digest;
use crate::event::EventKind;
use crate::json::{Number, Point, Whole};
use crate::physics::{BallId, Circle, ColliderId, Contact, Material, Shape, Vec2, World};

/// A softer hit than this, in px/s, does not count.
const THRESHOLD: f64 = 150.0;
/// After a hit it takes no other for this long, and once beaten it lies down for this long, in ms.
const FLINCH_MS: u32 = 500;
const DOWN_MS: u32 = 7000;
const MAX_HEALTH: u32 = 12;

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Character {
    #[serde(with = "Point::<Vec2>")]
    pub at: Vec2,
    #[serde(with = "Number::<10, 200>")]
    pub radius: f64,
    /// The hits that it takes to beat it the first time. Each time after takes one more.
    #[serde(with = "Whole::<1, { MAX_HEALTH as i32 }>")]
    pub(crate) health: u32,
    /// It stays beaten. A level of pegs needs that for a win, and a level of bricks needs nothing else.
    #[serde(default)]
    pub boss: bool,
    pub motion: Option<Motion>,
    #[serde(skip)]
    pub(crate) damage: u32,
    /// Until it can be hit again.
    #[serde(skip)]
    pub(crate) rest_ms: u32,
    #[serde(skip)]
    collider: ColliderId,
}

impl Character {
    /// Where it is now.
    pub fn centre(&self) -> Vec2 {
        self.at + self.motion.map_or(Vec2::ZERO, |motion| motion.offset)
    }

    /// The hits that are still needed, and how many that is in all.
    pub fn health(&self) -> (u32, u32) {
        let health = self.health.min(MAX_HEALTH);
        (health.saturating_sub(self.damage), health)
    }

    pub fn is_beaten(&self) -> bool {
        self.health().0 == 0
    }

    /// Hits it at a point, with a ball or with a laser.
    pub fn strike(
        &mut self,
        at: Vec2,
        ball: Option<BallId>,
        speed: f64,
        playfield: &mut Playfield,
    ) {
        if self.rest_ms > 0 || self.is_beaten() {
            return;
        }
        self.damage = self.damage.saturating_add(1);
        self.rest_ms = FLINCH_MS;
        playfield.raise(EventKind::Hit { speed }, at, ball);
        if self.is_beaten() {
            self.rest_ms = DOWN_MS;
            playfield.world.set_enabled(self.collider, false);
            playfield.raise(EventKind::BossDown, self.centre(), ball);
        }
    }
}

impl Device for Character {
    fn mirror(&mut self, mirror: Mirror) {
        self.at = mirror.point(self.at);
        if let Some(motion) = &mut self.motion {
            motion.mirror(mirror);
        }
    }

    fn fit(&mut self, fixtures: &mut Fixtures) {
        let body = Shape::Circle(Circle { centre: self.at, radius: self.radius });
        let material = if self.boss { Material::ELASTIC } else { Material::PLASTIC };
        self.collider = fixtures.solid(body, material);
        fixtures.set_motion(self.collider, self.motion.as_ref(), self.at);
    }

    fn touch(&mut self, contact: &Contact, playfield: &mut Playfield) {
        if contact.speed > THRESHOLD {
            self.strike(contact.point, Some(contact.ball), contact.speed, playfield);
        }
    }

    fn step(&mut self, playfield: &mut Playfield) -> bool {
        self.rest_ms = self.rest_ms.saturating_sub(1);
        if self.boss {
            return self.rest_ms > 0;
        }
        if self.is_beaten() && self.rest_ms == 0 && playfield.world.is_clear(self.collider) {
            playfield.world.set_enabled(self.collider, true);
            self.damage = 0;
            self.health = self.health().1 + 1;
        }
        self.rest_ms > 0 || self.is_beaten()
    }

    fn drift(&mut self, world: &mut World) {
        let is_standing = !self.is_beaten();
        if let Some(motion) = self.motion.as_mut().filter(|_| is_standing) {
            motion.drift(self.at, self.collider..self.collider + 1, world);
        }
    }

    fn hash(&self, digest: &mut Digest) {
        for number in [self.health, self.damage, self.rest_ms] {
            digest.add(number);
        }
    }
}
