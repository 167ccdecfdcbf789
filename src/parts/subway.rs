//! A hole that swallows a ball, and a tunnel that brings it up somewhere else, on any level.

use schemars::JsonSchema;
use serde::Deserialize;

use super::saucer::NOTICE_MS;
use super::{Device, Fixtures, LevelNumber, Mirror, Playfield};
use crate::digest::Digest;
use crate::event::EventKind;
use crate::json::{Number, Point};
use crate::physics::{BallId, Circle, Contact, Level, Role, Shape, Vec2, direction};

/// In px/ms.
const TUNNEL_SPEED: f64 = 0.7;
/// How far a throw strays, in degrees.
const SCATTER: f64 = 1.0;

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Subway {
    #[serde(with = "Point::<Vec2>")]
    pub at: Vec2,
    #[serde(with = "Number::<4, 100>")]
    pub radius: f64,
    /// Where the ball comes up.
    #[serde(with = "Point::<Vec2>")]
    pub exit: Vec2,
    #[serde(default, with = "LevelNumber")]
    pub to_level: Level,
    /// The way that it is thrown from there.
    #[serde(with = "Number::<-360, 360>")]
    pub angle: f64,
    /// The speed of the throw, in px/s.
    #[serde(with = "Number::<1, 5000>")]
    kick: f64,
    /// Each ball in the tunnel, and the ms until it may come up.
    #[serde(skip)]
    pub(crate) balls: Box<[Option<(BallId, u32)>; Subway::MAX_BALLS]>,
}

impl Subway {
    /// A ball that comes to a full subway rolls on over it.
    pub const MAX_BALLS: usize = 8;

    /// From 0 to 1, how near the next ball is to coming up.
    pub fn warning(&self) -> f64 {
        let soonest = self.balls.iter().flatten().map(|&(_, wait_ms)| wait_ms).min();
        soonest.map_or(0.0, |wait_ms| (1.0 - f64::from(wait_ms) / f64::from(NOTICE_MS)).max(0.0))
    }

    fn throw(&self, ball: BallId, playfield: &mut Playfield) {
        let throw = direction(self.angle + playfield.scatter(SCATTER)) * self.kick;
        playfield.world.balls.hold(ball, self.exit);
        playfield.world.balls.set_level(ball, self.to_level);
        playfield.world.release(ball, throw);
        playfield.raise(EventKind::Eject, self.exit, Some(ball));
    }
}

impl Device for Subway {
    fn mirror(&mut self, mirror: Mirror) {
        self.at = mirror.point(self.at);
        self.exit = mirror.point(self.exit);
        self.angle = mirror.angle(self.angle);
    }

    fn fit(&mut self, fixtures: &mut Fixtures) {
        fixtures.add(Shape::Circle(Circle { centre: self.at, radius: self.radius }), Role::Sensor);
    }

    fn touch(&mut self, contact: &Contact, playfield: &mut Playfield) {
        if let Some(seat) = self.balls.iter_mut().find(|seat| seat.is_none()) {
            let travel_ms = (self.at.distance(self.exit) / TUNNEL_SPEED) as u32;
            *seat = Some((contact.ball, NOTICE_MS + travel_ms));
            playfield.world.balls.sink(contact.ball, self.at);
            playfield.raise(EventKind::Hit { speed: contact.speed }, self.at, Some(contact.ball));
        }
    }

    fn step(&mut self, playfield: &mut Playfield) -> bool {
        let backwards = (self.at - self.exit).normalize_or_zero();
        for seat in 0..Self::MAX_BALLS {
            let Some((ball, wait_ms)) = self.balls[seat] else { continue };
            if wait_ms == 0 && playfield.has_room_at(self.exit, self.to_level) {
                self.balls[seat] = None;
                self.throw(ball, playfield);
            } else {
                self.balls[seat] = Some((ball, wait_ms.saturating_sub(1)));
                let to_go = f64::from(wait_ms.saturating_sub(NOTICE_MS)) * TUNNEL_SPEED;
                playfield.world.balls.sink(ball, self.exit + backwards * to_go);
            }
        }
        self.balls.iter().any(Option::is_some)
    }

    fn keep_ball(&mut self) {
        for (_, wait_ms) in self.balls.iter_mut().flatten() {
            *wait_ms = NOTICE_MS.max(*wait_ms);
        }
    }

    fn hash(&self, digest: &mut Digest) {
        for &(_, wait_ms) in self.balls.iter().flatten() {
            digest.add(wait_ms);
        }
    }
}
