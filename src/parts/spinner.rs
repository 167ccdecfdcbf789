//! A plate across a lane, which a ball sets spinning. Every half turn closes its switch.

use super::{Device, Fixtures, Mirror, Playfield};
use crate::data::{Read, State};
use crate::event::EventKind;
use crate::physics::{Contact, STEP, Vec2};

/// Half turns a second, for each px/s of the ball that passes.
const GEARING: f64 = 0.014;
/// The share of its speed that the plate loses each second.
const DRAG: f64 = 1.3;
/// The plate never turns slower than this, in half turns a second: it swings on to hang level.
const SLOWEST: f64 = 3.0;

#[derive(Clone, Debug, Read, State)]
pub struct Spinner {
    pub at: Vec2,
    /// Along the lane.
    #[key(-360..=360)]
    pub angle: f64,
    /// Of the lane.
    #[key(16..=200)]
    pub width: f64,
    /// How far it is through a half turn, from 0 to 1.
    #[state]
    pub turn: f64,
    /// In half turns a second.
    #[state]
    speed: f64,
}

impl Device for Spinner {
    fn mirror(&mut self, mirror: Mirror) {
        (self.at, self.angle) = (mirror.point(self.at), mirror.angle(self.angle));
    }

    fn fit(&mut self, fixtures: &mut Fixtures) {
        fixtures.tripwire(self.at, self.angle, self.width);
    }

    fn touch(&mut self, contact: &Contact, _: &mut Playfield) {
        self.speed = self.speed.max(contact.speed * GEARING);
    }

    fn step(&mut self, playfield: &mut Playfield) -> bool {
        self.speed = (self.speed * (1.0 - DRAG * STEP)).max(SLOWEST);
        self.turn += self.speed * STEP;
        if self.turn >= 1.0 {
            self.turn = 0.0;
            playfield.raise(EventKind::Hit { speed: self.speed / GEARING }, self.at);
            if self.speed == SLOWEST {
                self.speed = 0.0;
            }
        }
        self.speed > 0.0
    }
}
