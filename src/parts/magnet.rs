//! A magnet under the playfield. It catches a ball that is shot over it, whirls it round, and
//! flings it up the table.

use super::{Device, Fixtures, Mirror, Playfield};
use crate::data::{Read, State};
use crate::event::EventKind;
use crate::physics::{BallId, BallState, Circle, Contact, Role, STEP, Shape, Vec2, direction};

/// How long it holds on, and how long it is off afterwards, in ms.
const GRIP_MS: u32 = 1000;
const REST_MS: u32 = 2500;
/// The ball is drawn into a circle of this share of the radius, at this speed in px/s.
const WHIRL: (f64, f64) = (0.5, 330.0);
/// How fast the ball's velocity is brought round to that, each second.
const GRIP: f64 = 45.0;
/// The fling is within this many degrees of straight up.
const SCATTER: f64 = 50.0;

#[derive(Clone, Debug, Read, State)]
pub struct Magnet {
    pub at: Vec2,
    #[key(20..=200)]
    pub radius: f64,
    /// The speed of the fling, in px/s.
    #[key(1..=5000)]
    pub kick: f64,
    #[state]
    ball: BallId,
    /// Counts down through the grip and then the rest.
    #[state]
    busy_ms: u32,
}

impl Magnet {
    pub fn is_gripping(&self) -> bool {
        self.busy_ms > REST_MS
    }
}

impl Device for Magnet {
    fn mirror(&mut self, mirror: Mirror) {
        self.at = mirror.point(self.at);
    }

    fn fit(&mut self, fixtures: &mut Fixtures) {
        fixtures.add(Shape::Circle(Circle { centre: self.at, radius: self.radius }), Role::Sensor);
    }

    fn touch(&mut self, contact: &Contact, playfield: &mut Playfield) {
        if self.busy_ms == 0 && contact.normal.y < 0.0 {
            (self.ball, self.busy_ms) = (contact.ball, GRIP_MS + REST_MS);
            playfield.raise(EventKind::Hit { speed: contact.speed }, self.at);
        }
    }

    fn step(&mut self, playfield: &mut Playfield) -> bool {
        let ball = *playfield.world.ball(self.ball);
        let was_gripping = self.is_gripping() && ball.state == BallState::Rolling;
        self.busy_ms = self.busy_ms.saturating_sub(1);
        if was_gripping && self.is_gripping() {
            let outwards = (ball.position - self.at).normalize_or(Vec2::X);
            let wanted = outwards.perp() * WHIRL.1
                + (self.at + outwards * WHIRL.0 * self.radius - ball.position) * GRIP;
            playfield.world.kick(self.ball, (wanted - ball.velocity) * GRIP * STEP);
        } else if was_gripping {
            let fling = direction(-90.0 + playfield.scatter(SCATTER)) * self.kick;
            playfield.world.release(self.ball, fling);
            playfield.raise(EventKind::Eject, self.at);
        }
        self.busy_ms > 0
    }
}
