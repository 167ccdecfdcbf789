//! A peg, round or rectangular. A hit lights it, and a moment later it clears.

use super::{Device, Fixtures, Mirror, Motion, Playfield};
use crate::data::{Read, State};
use crate::event::{EventKind, PegPower};
use crate::physics::{Circle, ColliderId, Contact, Material, Rect, Shape, Vec2, World, direction};

/// How long a peg stays lit, in ms. It is under the stuck-ball guard's patience, so a ball that
/// comes to rest on pegs is freed by their going.
const LIT_MS: u32 = 1400;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, State)]
pub enum PegState {
    #[default]
    Standing,
    Lit {
        left_ms: u32,
    },
    Cleared,
}

#[derive(Clone, Debug, Read, State)]
pub struct Peg {
    pub at: Vec2,
    #[key(2..=200, default = 13.0)]
    pub radius: f64,
    /// Makes it a rectangle.
    #[key(1..=4096)]
    pub size: Option<Vec2>,
    #[key(-360..=360, default)]
    pub angle: f64,
    /// The level is won by hitting every target.
    #[key(default)]
    pub target: bool,
    /// Scores at every hit, and never clears.
    #[key(default)]
    pub permanent: bool,
    pub power: Option<PegPower>,
    #[state(from_file)]
    pub motion: Option<Motion>,
    #[state]
    pub state: PegState,
    #[key(skip)]
    collider: ColliderId,
}

impl Peg {
    /// Where it is now.
    pub fn centre(&self) -> Vec2 {
        self.at + self.motion.map_or(Vec2::ZERO, |motion| motion.offset)
    }

    /// Hits it, with a ball or with a blast.
    pub fn strike(&mut self, speed: f64, playfield: &mut Playfield) {
        if self.state == PegState::Standing {
            if !self.permanent {
                self.state = PegState::Lit { left_ms: LIT_MS };
            }
            playfield.raise(EventKind::Hit { speed }, self.centre());
        }
    }
}

impl Device for Peg {
    fn mirror(&mut self, mirror: Mirror) {
        (self.at, self.angle) = (mirror.point(self.at), mirror.angle(self.angle));
        self.motion.iter_mut().for_each(|motion| motion.mirror(mirror));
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
        // The table's `damping` alone sets how lively its pegs are.
        self.collider = fixtures.solid(shape, Material::ELASTIC);
        fixtures.colliders[self.collider].feels_rolling = !self.permanent;
        fixtures.set_motion(self.collider, self.motion.as_ref(), self.at);
    }

    fn touch(&mut self, contact: &Contact, playfield: &mut Playfield) {
        self.strike(contact.speed, playfield);
    }

    fn step(&mut self, playfield: &mut Playfield) -> bool {
        match self.state {
            PegState::Lit { left_ms: 0 } => {
                self.state = PegState::Cleared;
                playfield.world.set_enabled(self.collider, false);
                playfield.raise(EventKind::Break, self.centre());
            }
            PegState::Lit { left_ms } => self.state = PegState::Lit { left_ms: left_ms - 1 },
            _ => {}
        }
        matches!(self.state, PegState::Lit { .. })
    }

    fn drift(&mut self, world: &mut World) {
        self.motion
            .iter_mut()
            .for_each(|motion| motion.drift(self.at, self.collider..self.collider + 1, world));
    }
}
