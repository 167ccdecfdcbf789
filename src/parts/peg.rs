//! A peg, round or rectangular. A hit lights it, and a moment later it clears.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Device, Fixtures, Mirror, Motion, Playfield};
use crate::digest::Digest;
use crate::event::{EventKind, PegPower};
use crate::json::{Number, Point, Whole, Within};
use crate::physics::{
    BallId, Circle, ColliderId, Contact, Material, Rect, Shape, Vec2, World, direction,
};

/// How long a peg stays lit, in ms. It is under the stuck-ball guard's patience, so a ball that
/// comes to rest on pegs is freed by their going.
const LIT_MS: u32 = 1400;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PegState {
    #[default]
    Standing,
    Lit {
        left_ms: u32,
    },
    Cleared,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Peg {
    #[serde(with = "Point::<Vec2>")]
    pub at: Vec2,
    #[serde(default = "default_radius", with = "Number::<2, 200>")]
    pub radius: f64,
    /// Makes it a rectangle.
    #[serde(default, with = "Within::<Option<Vec2>, 1, 4096>")]
    pub size: Option<Vec2>,
    #[serde(default, with = "Number::<-360, 360>")]
    pub angle: f64,
    /// The level is won by hitting every target.
    #[serde(default)]
    pub target: bool,
    /// Scores at every hit, and never clears.
    #[serde(default)]
    pub permanent: bool,
    /// How many more it will take. After each but the last, it stands again.
    #[serde(default = "one", with = "Whole::<1, 3>")]
    pub hits: u32,
    /// The share of a ball's speed into it that comes back. A row of long pegs with little is a slide.
    #[serde(default = "one", with = "Number::<0, 1>")]
    pub bounce: f64,
    pub power: Option<PegPower>,
    pub motion: Option<Motion>,
    #[serde(skip)]
    pub state: PegState,
    #[serde(skip)]
    collider: ColliderId,
}

fn default_radius() -> f64 {
    13.0
}

fn one<T: From<u8>>() -> T {
    T::from(1)
}

impl Peg {
    /// Whether it has yet to take its last hit.
    pub fn is_standing(&self) -> bool {
        self.state == PegState::Standing || self.hits > 1
    }

    /// Whether it was lit in the step that has just been taken.
    pub fn was_just_lit(&self) -> bool {
        matches!(self.state, PegState::Lit { left_ms } if left_ms >= LIT_MS - 1)
    }

    /// Lets a ball that has just hit it go on as if it were not there.
    pub fn give_way(&self, contact: &Contact, world: &mut World) {
        if self.state != PegState::Standing && self.hits == 1 {
            world.set_enabled(self.collider, false);
            let bounce = if contact.is_impact { self.bounce } else { 0.0 };
            world.kick(contact.ball, contact.normal * -(1.0 + bounce) * contact.speed);
        }
    }

    /// Where it is now.
    pub fn centre(&self) -> Vec2 {
        self.at + self.motion.map_or(Vec2::ZERO, |motion| motion.offset)
    }

    /// Hits it, with a ball or with a blast.
    pub fn strike(&mut self, ball: Option<BallId>, speed: f64, playfield: &mut Playfield) {
        if self.state == PegState::Standing {
            if !self.permanent {
                self.state = PegState::Lit { left_ms: LIT_MS };
            }
            playfield.raise(EventKind::Hit { speed }, self.centre(), ball);
        }
    }
}

impl Device for Peg {
    fn mirror(&mut self, mirror: Mirror) {
        self.at = mirror.point(self.at);
        self.angle = mirror.angle(self.angle);
        if let Some(motion) = &mut self.motion {
            motion.mirror(mirror);
        }
    }

    fn check(&self) -> Result<(), &'static str> {
        let is_special = self.target || self.power.is_some();
        if self.permanent && is_special {
            Err("a permanent peg cannot be a target or have a power")
        } else {
            Ok(())
        }
    }

    fn fit(&mut self, fixtures: &mut Fixtures) {
        let shape = match self.size {
            Some(size) => Shape::Rect(Rect {
                centre: self.at,
                half_size: size / 2.0,
                axis: direction(self.angle),
            }),
            None => Shape::Circle(Circle { centre: self.at, radius: self.radius }),
        };
        let material = Material { restitution: self.bounce, ..Material::ELASTIC };
        self.collider = fixtures.solid(shape, material);
        fixtures.colliders[self.collider].feels_rolling = !self.permanent;
        fixtures.set_motion(self.collider, self.motion.as_ref(), self.at);
    }

    fn touch(&mut self, contact: &Contact, playfield: &mut Playfield) {
        self.strike(Some(contact.ball), contact.speed, playfield);
    }

    fn step(&mut self, playfield: &mut Playfield) -> bool {
        match self.state {
            PegState::Lit { left_ms: 0 } if self.hits > 1 => {
                self.hits -= 1;
                self.state = PegState::Standing;
            }
            PegState::Lit { left_ms: 0 } => {
                self.state = PegState::Cleared;
                playfield.world.set_enabled(self.collider, false);
                playfield.raise(EventKind::Break, self.centre(), None);
            }
            PegState::Lit { left_ms } => self.state = PegState::Lit { left_ms: left_ms - 1 },
            _ => {}
        }
        matches!(self.state, PegState::Lit { .. })
    }

    fn drift(&mut self, world: &mut World) {
        for motion in self.motion.iter_mut() {
            motion.drift(self.at, self.collider..self.collider + 1, world);
        }
    }

    fn hash(&self, digest: &mut Digest) {
        match self.state {
            PegState::Standing => digest.add(0_u8),
            PegState::Cleared => digest.add(1_u8),
            PegState::Lit { left_ms } => digest.add(2 + u64::from(left_ms)),
        }
        if self.hits > 1 {
            digest.add(self.hits);
        }
    }
}
