//! A ball lock. It catches a ball and throws it back, unless the rules tell it to keep the ball
//! until a multiball.

use super::{Device, Fixtures, Mirror, Playfield, Saucer};
use crate::data::{Read, State};
use crate::event::EventKind;
use crate::physics::{BallId, BallState, Contact, Vec2};

/// A freed ball waits this long in the hole, in ms.
const FREED_MS: u32 = 700;

#[derive(Clone, Debug, Read, State)]
pub struct Lock {
    at: Vec2,
    #[key(4..=100)]
    radius: f64,
    /// The way that a ball is thrown.
    #[key(-360..=360)]
    angle: f64,
    /// The speed of the throw, in px/s.
    #[key(1..=5000)]
    kick: f64,
    /// Where each locked ball is shown.
    pub berths: Vec<Vec2>,
    #[state]
    pub hole: Saucer,
    /// The balls in the berths. One that is no longer `Stowed` is waiting its turn to be thrown.
    #[state]
    locked: [Option<BallId>; Self::MOST_BALLS],
}

impl Lock {
    const MOST_BALLS: usize = 3;

    /// Keeps the ball that is in the hole, and returns whether there was one, and room for it.
    pub fn keep(&mut self, playfield: &mut Playfield) -> bool {
        let Some((slot, &berth)) =
            self.locked.iter_mut().zip(&self.berths).find(|(slot, _)| slot.is_none())
        else {
            return false;
        };
        *slot = self.hole.take_ball();
        let Some(ball) = *slot else { return false };
        playfield.world.ball_mut(ball).stow(berth);
        playfield.raise(EventKind::Locked, self.hole.at);
        true
    }

    /// Puts its balls back in play. They come out one at a time.
    pub fn free(&mut self, playfield: &mut Playfield) {
        self.locked
            .iter()
            .flatten()
            .for_each(|&ball| playfield.world.ball_mut(ball).state = BallState::Lifted);
    }
}

impl Device for Lock {
    fn mirror(&mut self, mirror: Mirror) {
        (self.at, self.angle) = (mirror.point(self.at), mirror.angle(self.angle));
        self.berths.iter_mut().for_each(|berth| *berth = mirror.point(*berth));
    }

    fn check(&self) -> Result<(), &'static str> {
        if (1..=Self::MOST_BALLS).contains(&self.berths.len()) {
            Ok(())
        } else {
            Err("expected one to three berths")
        }
    }

    fn fit(&mut self, fixtures: &mut Fixtures) {
        self.hole = Saucer::new(self.at, self.radius, self.angle, self.kick);
        self.hole.fit(fixtures);
    }

    fn touch(&mut self, contact: &Contact, playfield: &mut Playfield) {
        self.hole.touch(contact, playfield);
    }

    fn step(&mut self, playfield: &mut Playfield) -> bool {
        if self.hole.step(playfield) {
            return true;
        }
        let world = &playfield.world;
        let Some(slot) = self
            .locked
            .iter_mut()
            .find(|slot| slot.is_some_and(|ball| world.ball(ball).state == BallState::Lifted))
        else {
            return false;
        };
        // The last ball has to be out of the hole before the next one comes up.
        let room = 2.5 * world.settings().ball_radius;
        let is_clear = world.balls().all(|(_, ball)| {
            ball.state != BallState::Rolling || ball.position.distance(self.hole.at) > room
        });
        if let Some(ball) = slot.take_if(|_| is_clear) {
            self.hole.hold(ball, FREED_MS, playfield);
        }
        true
    }
}
