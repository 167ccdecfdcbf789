//! A plate across a lane, which a ball sets spinning. Every half turn closes its switch.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Device, Fixtures, Mirror, Playfield};
use crate::digest::Digest;
use crate::event::EventKind;
use crate::json::{Number, Point};
use crate::physics::{BallId, Contact, STEP, Vec2};

/// Half turns a second, for each px/s of the ball that passes.
const GEARING: f64 = 0.014;
/// The share of its speed that the plate loses each second.
const DRAG: f64 = 1.3;
/// The plate never turns slower than this, in half turns a second: it swings on to hang level.
const SLOWEST: f64 = 3.0;

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Spinner {
    #[serde(with = "Point::<Vec2>")]
    pub at: Vec2,
    /// Along the lane.
    #[serde(with = "Number::<-360, 360>")]
    pub angle: f64,
    /// Of the lane.
    #[serde(with = "Number::<16, 200>")]
    pub width: f64,
    /// How far it is through a half turn, from 0 to 1.
    #[serde(skip)]
    pub turn: f64,
    /// In half turns a second.
    #[serde(skip)]
    pub(crate) speed: f64,
    /// The last ball to pass it.
    #[serde(skip)]
    pub(crate) ball: Option<BallId>,
}

impl Device for Spinner {
    fn mirror(&mut self, mirror: Mirror) {
        self.at = mirror.point(self.at);
        self.angle = mirror.angle(self.angle);
    }

    fn fit(&mut self, fixtures: &mut Fixtures) {
        fixtures.tripwire(self.at, self.angle, self.width);
    }

    fn touch(&mut self, contact: &Contact, _: &mut Playfield) {
        self.speed = self.speed.max(contact.speed * GEARING);
        self.ball = Some(contact.ball);
    }

    fn step(&mut self, playfield: &mut Playfield) -> bool {
        self.speed = (self.speed * (1.0 - DRAG * STEP)).max(SLOWEST);
        self.turn += self.speed * STEP;
        if self.turn >= 1.0 {
            self.turn = 0.0;
            playfield.raise(EventKind::Hit { speed: self.speed / GEARING }, self.at, self.ball);
            if self.speed == SLOWEST {
                self.speed = 0.0;
            }
        }
        self.speed > 0.0
    }

    fn hash(&self, digest: &mut Digest) {
        digest.add_float(self.turn);
        digest.add_float(self.speed);
    }
}
