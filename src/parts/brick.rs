//! A brick, which breaks after some hits.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Device, Fixtures, Mirror, Motion, Playfield};
use crate::digest::Digest;
use crate::event::EventKind;
use crate::graphics::Colour;
use crate::json::{Point, Whole, Within};
use crate::physics::{BallId, ColliderId, Contact, Material, Rect, Shape, Vec2, World};

/// From being caught in a blast to breaking, in ms, so that a chain of them can be seen to run.
const FUSE_MS: u32 = 80;

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Brick {
    /// The centre.
    #[serde(with = "Point::<Vec2>")]
    pub at: Vec2,
    #[serde(with = "Within::<Vec2, 1, 4096>")]
    pub size: Vec2,
    /// How many more it will take. Zero once it is broken.
    #[serde(default = "default_hits", with = "Whole::<1, 9>")]
    pub hits: u32,
    #[serde(default)]
    pub unbreakable: bool,
    /// Takes its neighbours with it.
    #[serde(default)]
    pub explosive: bool,
    pub colour: Option<Colour>,
    pub motion: Option<Motion>,
    #[serde(skip)]
    pub(crate) fuse_ms: u32,
    #[serde(skip)]
    collider: ColliderId,
}

fn default_hits() -> u32 {
    1
}

impl Brick {
    /// Where it is now.
    pub fn centre(&self) -> Vec2 {
        self.at + self.motion.map_or(Vec2::ZERO, |motion| motion.offset)
    }

    /// Whether it is still to be broken.
    pub fn is_wanted(&self) -> bool {
        self.hits > 0 && !self.unbreakable
    }

    /// Breaks it in a moment, however many hits it has left.
    pub fn light_fuse(&mut self) {
        if self.is_wanted() && self.fuse_ms == 0 {
            self.fuse_ms = FUSE_MS;
        }
    }

    fn shatter(&mut self, ball: Option<BallId>, playfield: &mut Playfield) {
        self.hits = 0;
        self.fuse_ms = 0;
        playfield.world.set_enabled(self.collider, false);
        playfield.raise(EventKind::Break, self.centre(), ball);
    }
}

impl Device for Brick {
    fn mirror(&mut self, mirror: Mirror) {
        self.at = mirror.point(self.at);
        if let Some(motion) = &mut self.motion {
            motion.mirror(mirror);
        }
    }

    fn fit(&mut self, fixtures: &mut Fixtures) {
        let tile = Shape::Tile(Rect { centre: self.at, half_size: self.size / 2.0, axis: Vec2::X });
        self.collider = fixtures.solid(tile, Material::ELASTIC);
        fixtures.set_motion(self.collider, self.motion.as_ref(), self.at);
    }

    fn touch(&mut self, contact: &Contact, playfield: &mut Playfield) {
        if !self.is_wanted() {
            return;
        }
        playfield.hit(contact);
        if playfield.balls_pierce {
            // The brick gives way, so the ball gets back what the bounce took.
            playfield.world.kick(contact.ball, contact.normal * (-2.0 * contact.speed));
        }
        self.hits = self.hits.saturating_sub(1);
        if self.hits == 0 || playfield.balls_pierce {
            self.shatter(Some(contact.ball), playfield);
        }
    }

    fn step(&mut self, playfield: &mut Playfield) -> bool {
        match self.fuse_ms {
            0 => {}
            1 => self.shatter(None, playfield),
            _ => self.fuse_ms -= 1,
        }
        self.fuse_ms > 0
    }

    fn drift(&mut self, world: &mut World) {
        for motion in self.motion.iter_mut() {
            motion.drift(self.at, self.collider..self.collider + 1, world);
        }
    }

    fn hash(&self, digest: &mut Digest) {
        digest.add(self.hits);
        digest.add(self.fuse_ms);
    }
}
