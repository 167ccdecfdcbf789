//! A magnet under the playfield. It catches a ball that is shot over it, whirls it round, and
//! flings it up the table.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Device, Fixtures, Mirror, Playfield};
use crate::digest::Digest;
use crate::event::EventKind;
use crate::json::{Number, Point};
use crate::physics::{BallId, BallState, Circle, Contact, Role, STEP, Shape, Vec2, direction};

/// How long it holds on, and how long it is off afterwards, in ms.
const GRIP_MS: u32 = 1000;
const REST_MS: u32 = 2500;
/// The ball is drawn into a circle of this share of the radius, at this speed in px/s.
const WHIRL_SHARE: f64 = 0.5;
const WHIRL_SPEED: f64 = 330.0;
/// How fast the ball's velocity is brought round to that, each second.
const GRIP: f64 = 45.0;
/// The fling is within this many degrees of straight up.
const SCATTER: f64 = 50.0;

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Magnet {
    #[serde(with = "Point::<Vec2>")]
    pub at: Vec2,
    #[serde(with = "Number::<20, 200>")]
    pub radius: f64,
    /// The speed of the fling, in px/s.
    #[serde(with = "Number::<1, 5000>")]
    pub kick: f64,
    /// The last ball that it caught.
    #[serde(skip)]
    pub(crate) ball: Option<BallId>,
    /// Counts down through the grip and then the rest.
    #[serde(skip)]
    pub(crate) busy_ms: u32,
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
            self.ball = Some(contact.ball);
            self.busy_ms = GRIP_MS + REST_MS;
            playfield.raise(EventKind::Hit { speed: contact.speed }, self.at, self.ball);
        }
    }

    fn step(&mut self, playfield: &mut Playfield) -> bool {
        let ball = self.ball.and_then(|id| playfield.world.balls.get(id)).copied();
        let gripped = ball.filter(|ball| self.is_gripping() && ball.state == BallState::Rolling);
        self.busy_ms = self.busy_ms.saturating_sub(1);
        match gripped {
            Some(ball) if self.is_gripping() => {
                let outwards = (ball.position - self.at).normalize_or(Vec2::X);
                let wanted = outwards.perp() * WHIRL_SPEED
                    + (self.at + outwards * WHIRL_SHARE * self.radius - ball.position) * GRIP;
                playfield.world.kick(ball.id, (wanted - ball.velocity) * GRIP * STEP);
            }
            Some(ball) => {
                let fling = direction(-90.0 + playfield.scatter(SCATTER)) * self.kick;
                playfield.world.release(ball.id, fling);
                playfield.raise(EventKind::Eject, self.at, Some(ball.id));
            }
            None => {}
        }
        self.busy_ms > 0
    }

    fn hash(&self, digest: &mut Digest) {
        digest.add(self.busy_ms);
    }
}
