//! A shallow hole that keeps a ball for a moment, then throws it out.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Device, Fixtures, Mirror, Playfield};
use crate::digest::Digest;
use crate::event::EventKind;
use crate::json::{Number, Point};
use crate::physics::{BallId, Circle, Contact, Role, Shape, Vec2, direction};

/// How long a ball is kept, in ms.
const HOLD_MS: u32 = 1100;
/// A ball that has been kept waiting is thrown this long afterwards, in ms.
pub(super) const NOTICE_MS: u32 = 900;
/// How far a throw strays, in degrees.
const SCATTER: f64 = 1.0;

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Saucer {
    #[serde(with = "Point::<Vec2>")]
    pub at: Vec2,
    #[serde(with = "Number::<4, 100>")]
    pub radius: f64,
    /// The way that the ball is thrown.
    #[serde(with = "Number::<-360, 360>")]
    pub angle: f64,
    /// The speed of the throw, in px/s.
    #[serde(with = "Number::<1, 5000>")]
    pub kick: f64,
    /// The ball, and the ms until it is thrown.
    #[serde(skip)]
    pub(crate) held: Option<(BallId, u32)>,
}

impl Saucer {
    pub(super) fn new(at: Vec2, radius: f64, angle: f64, kick: f64) -> Self {
        Self { at, radius, angle, kick, held: None }
    }

    pub(super) fn hold(&mut self, ball: BallId, ms: u32, playfield: &mut Playfield) {
        self.held = Some((ball, ms));
        playfield.world.balls.hold(ball, self.at);
    }

    pub(super) fn take_ball(&mut self) -> Option<BallId> {
        self.held.take().map(|(ball, _)| ball)
    }
}

impl Device for Saucer {
    fn mirror(&mut self, mirror: Mirror) {
        self.at = mirror.point(self.at);
        self.angle = mirror.angle(self.angle);
    }

    fn fit(&mut self, fixtures: &mut Fixtures) {
        fixtures.add(Shape::Circle(Circle { centre: self.at, radius: self.radius }), Role::Sensor);
    }

    fn touch(&mut self, contact: &Contact, playfield: &mut Playfield) {
        if self.held.is_none() {
            self.hold(contact.ball, HOLD_MS, playfield);
            playfield.raise(EventKind::Hit { speed: contact.speed }, self.at, Some(contact.ball));
        }
    }

    fn step(&mut self, playfield: &mut Playfield) -> bool {
        self.held = match self.held {
            Some((ball, 0)) => {
                let throw = direction(self.angle + playfield.scatter(SCATTER)) * self.kick;
                playfield.world.release(ball, throw);
                playfield.raise(EventKind::Eject, self.at, Some(ball));
                None
            }
            held => held.map(|(ball, wait)| (ball, wait - 1)),
        };
        self.held.is_some()
    }

    fn keep_ball(&mut self) {
        if let Some((_, wait_ms)) = &mut self.held {
            *wait_ms = NOTICE_MS.max(*wait_ms);
        }
    }

    fn hash(&self, digest: &mut Digest) {
        digest.add_option(self.held.map(|(_, wait_ms)| wait_ms));
    }
}
