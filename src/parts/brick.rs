//! A brick, which breaks after some hits.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Device, Fixtures, Mirror, Motion, Playfield};
use crate::digest::Digest;
use crate::event::{Drop, EventKind};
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
    /// Falls from it when it breaks.
    pub drop: Option<Drop>,
    /// It grows back after this many seconds, with one hit, and is not needed for a win.
    #[serde(default, with = "Within::<Option<u32>, 1, 600>")]
    pub regrows: Option<u32>,
    /// While it stands, nothing can hurt the bricks within this distance, other than shields.
    #[serde(default, with = "Within::<Option<f64>, 1, 4096>")]
    pub shields: Option<f64>,
    pub colour: Option<Colour>,
    pub motion: Option<Motion>,
    #[serde(skip)]
    pub(crate) fuse_ms: u32,
    /// Until it grows back.
    #[serde(skip)]
    pub(crate) regrow_ms: u32,
    #[serde(skip)]
    pub is_shielded: bool,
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
        self.hits > 0 && !self.unbreakable && self.regrows.is_none()
    }

    pub fn can_be_hurt(&self) -> bool {
        self.hits > 0 && !self.unbreakable && !self.is_shielded
    }

    /// Hits it at a point, with a ball or with a laser.
    pub fn strike(
        &mut self,
        at: Vec2,
        ball: Option<BallId>,
        speed: f64,
        playfield: &mut Playfield,
    ) {
        if !self.can_be_hurt() {
            return;
        }
        playfield.raise(EventKind::Hit { speed }, at, ball);
        self.hits -= 1;
        if self.hits == 0 || playfield.balls_pierce {
            self.shatter(ball, playfield);
        }
    }

    /// It waits for any ball that is in its way.
    fn grow(&mut self, playfield: &mut Playfield) {
        if self.regrow_ms > 1 {
            self.regrow_ms -= 1;
        } else if playfield.world.is_clear(self.collider) {
            self.regrow_ms = 0;
            self.hits = 1;
            playfield.world.set_enabled(self.collider, true);
            playfield.raise(EventKind::Regrow, self.centre(), None);
        }
    }

    /// Breaks it in a moment, however many hits it has left.
    pub fn light_fuse(&mut self) {
        if self.can_be_hurt() && self.fuse_ms == 0 {
            self.fuse_ms = FUSE_MS;
        }
    }

    fn shatter(&mut self, ball: Option<BallId>, playfield: &mut Playfield) {
        self.hits = 0;
        self.fuse_ms = 0;
        self.regrow_ms = 1000 * self.regrows.unwrap_or(0);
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

    fn check(&self) -> Result<(), &'static str> {
        if self.shields.is_some() && (self.unbreakable || self.regrows.is_some()) {
            Err("a brick that shields others has to break for good")
        } else {
            Ok(())
        }
    }

    fn fit(&mut self, fixtures: &mut Fixtures) {
        let tile = Shape::Tile(Rect { centre: self.at, half_size: self.size / 2.0, axis: Vec2::X });
        self.collider = fixtures.solid(tile, Material::ELASTIC);
        fixtures.set_motion(self.collider, self.motion.as_ref(), self.at);
    }

    fn touch(&mut self, contact: &Contact, playfield: &mut Playfield) {
        if playfield.balls_pierce && self.can_be_hurt() {
            // The brick gives way, so the ball gets back what the bounce took.
            playfield.world.kick(contact.ball, contact.normal * (-2.0 * contact.speed));
        }
        self.strike(contact.point, Some(contact.ball), contact.speed, playfield);
    }

    fn step(&mut self, playfield: &mut Playfield) -> bool {
        match self.fuse_ms {
            0 => {}
            1 => self.shatter(None, playfield),
            _ => self.fuse_ms -= 1,
        }
        if self.regrow_ms > 0 {
            self.grow(playfield);
        }
        self.fuse_ms > 0 || self.regrow_ms > 0
    }

    fn drift(&mut self, world: &mut World) {
        for motion in self.motion.iter_mut() {
            motion.drift(self.at, self.collider..self.collider + 1, world);
        }
    }

    fn hash(&self, digest: &mut Digest) {
        digest.add(self.hits);
        digest.add(self.fuse_ms);
        if self.regrows.is_some() {
            digest.add(self.regrow_ms);
        }
    }
}
