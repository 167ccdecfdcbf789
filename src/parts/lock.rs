//! A ball lock. It catches a ball and throws it back, unless the rules tell it to keep the ball
//! until a multiball.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Device, Fixtures, Mirror, Playfield, Saucer};
use crate::digest::Digest;
use crate::event::EventKind;
use crate::json::{Number, Point, Points};
use crate::physics::{BallId, BallState, Contact, Level, Vec2};

/// A freed ball waits this long in the hole, in ms.
const FREED_MS: u32 = 700;

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Lock {
    #[serde(with = "Point::<Vec2>")]
    at: Vec2,
    #[serde(with = "Number::<4, 100>")]
    radius: f64,
    /// The way that a ball is thrown.
    #[serde(with = "Number::<-360, 360>")]
    angle: f64,
    /// The speed of the throw, in px/s.
    #[serde(with = "Number::<1, 5000>")]
    kick: f64,
    /// Where each locked ball is shown.
    #[serde(with = "Points")]
    pub berths: Vec<Vec2>,
    #[serde(skip)]
    pub hole: Saucer,
    #[serde(skip)]
    level: Level,
    /// The balls in the berths. One that is no longer `Stowed` is waiting its turn to be thrown.
    #[serde(skip)]
    pub(crate) locked: [Option<BallId>; Self::MAX_BALLS],
}

impl Lock {
    pub const MAX_BALLS: usize = 3;

    /// Keeps the ball that is in the hole, and returns whether there was one, and room for it.
    pub fn keep(&mut self, playfield: &mut Playfield) -> bool {
        let Some((slot, &berth)) =
            self.locked.iter_mut().zip(&self.berths).find(|(slot, _)| slot.is_none())
        else {
            return false;
        };
        *slot = self.hole.take_ball();
        let Some(ball) = *slot else { return false };
        playfield.world.balls.stow(ball, berth);
        playfield.raise(EventKind::Locked, self.hole.at, Some(ball));
        true
    }

    /// Puts its balls back in play. They come out one at a time.
    pub fn free(&mut self, playfield: &mut Playfield) {
        for &id in self.locked.iter().flatten() {
            if let Some(ball) = playfield.world.balls.get_mut(id) {
                ball.state = BallState::Lifted;
            }
        }
    }
}

impl Device for Lock {
    fn mirror(&mut self, mirror: Mirror) {
        self.at = mirror.point(self.at);
        self.angle = mirror.angle(self.angle);
        for berth in &mut self.berths {
            *berth = mirror.point(*berth);
        }
    }

    fn check(&self) -> Result<(), &'static str> {
        if (1..=Self::MAX_BALLS).contains(&self.berths.len()) {
            Ok(())
        } else {
            Err("expected one to three berths")
        }
    }

    fn fit(&mut self, fixtures: &mut Fixtures) {
        self.hole = Saucer::new(self.at, self.radius, self.angle, self.kick);
        self.hole.fit(fixtures);
        self.level = fixtures.level;
    }

    fn touch(&mut self, contact: &Contact, playfield: &mut Playfield) {
        self.hole.touch(contact, playfield);
    }

    fn step(&mut self, playfield: &mut Playfield) -> bool {
        if self.hole.step(playfield) {
            return true;
        }
        let world = &playfield.world;
        let is_freed = |id| world.balls.get(id).is_some_and(|ball| ball.state == BallState::Lifted);
        let Some(slot) = self.locked.iter_mut().find(|slot| slot.is_some_and(is_freed)) else {
            return false;
        };
        // The last ball has to be out of the hole before the next one comes up.
        if playfield.has_room_at(self.hole.at, self.level)
            && let Some(ball) = slot.take()
        {
            self.hole.hold(ball, FREED_MS, playfield);
        }
        true
    }

    fn keep_ball(&mut self) {
        self.hole.keep_ball();
    }

    fn hash(&self, digest: &mut Digest) {
        self.hole.hash(digest);
    }
}
