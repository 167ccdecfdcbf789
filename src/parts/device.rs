//! What every part can do, and what it may touch while doing it.

use oorandom::Rand32;

use super::{Fixtures, Mirror};
use crate::digest::Digest;
use crate::event::{EventKind, Events, PartId};
use crate::physics::{BallId, BallState, Contact, Level, Vec2, World};

pub trait Device {
    /// Turns the part into its mirror image.
    fn mirror(&mut self, mirror: Mirror);

    /// Refuses keys that are each in range and make no sense together.
    fn check(&self) -> Result<(), &'static str> {
        Ok(())
    }

    /// Adds the part's colliders, once, as the table loads.
    fn fit(&mut self, fixtures: &mut Fixtures);

    /// A ball hit one of the part's colliders, or tripped one of its sensors.
    fn touch(&mut self, _contact: &Contact, _playfield: &mut Playfield) {}

    /// Called each step after a touch, for as long as it returns true. Idle parts cost nothing.
    fn step(&mut self, _playfield: &mut Playfield) -> bool {
        false
    }

    /// Puts off throwing out the ball that it holds, if it holds one, for a moment more.
    fn keep_ball(&mut self) {}

    /// Moves a part that has a [`super::Motion`] along it.
    fn drift(&mut self, _world: &mut World) {}

    /// Adds what it remembers in play to the game's hash. Replays hold that, so once a kind of part
    /// is released this may not change.
    fn hash(&self, _digest: &mut Digest) {}
}

/// A part that holds each new ball until it is launched.
pub trait BallSource {
    /// Where a waiting ball lies.
    fn place(&self) -> Vec2;

    /// Takes a ball from the pool, unless one is waiting already.
    fn serve(&mut self, playfield: &mut Playfield);

    fn fire(&mut self, speed: f64, playfield: &mut Playfield);
}

/// The game, as far as one part may reach into it.
pub struct Playfield<'a> {
    pub part: PartId,
    pub world: &'a mut World,
    pub events: &'a mut Events,
    pub random: &'a mut Rand32,
    /// Whether balls go through whatever they break.
    pub balls_pierce: bool,
}

impl Playfield<'_> {
    /// Raises an event of this part's.
    pub fn raise(&mut self, kind: EventKind, at: Vec2, ball: Option<BallId>) {
        self.events.raise_at(kind, Some(self.part), at, ball);
    }

    /// Holds the ball in `slot` at `place`, or a new one if there is none.
    pub fn hold_new_ball(&mut self, slot: &mut Option<BallId>, place: Vec2) {
        if slot.and_then(|ball| self.world.balls.get(ball)).is_none() {
            *slot = self.world.balls.add(place, Vec2::ZERO);
        }
        if let Some(ball) = *slot {
            self.world.balls.hold(ball, place);
        }
    }

    /// Sends off the ball that `slot` is holding, if there is one.
    pub fn launch(&mut self, slot: &mut Option<BallId>, velocity: Vec2) {
        let Some(id) = slot.take() else { return };
        self.world.release(id, velocity);
        if let Some(&ball) = self.world.balls.get(id) {
            self.raise(EventKind::Launch { speed: ball.speed() }, ball.position, Some(id));
        }
    }

    /// Closes the part's switch.
    pub fn hit(&mut self, contact: &Contact) {
        self.raise(EventKind::Hit { speed: contact.speed }, contact.point, Some(contact.ball));
    }

    /// Whether no rolling ball is where another is about to come up.
    pub fn has_room_at(&self, place: Vec2, level: Level) -> bool {
        let room = 2.5 * self.world.settings().ball_radius;
        self.world.balls.iter().all(|ball| {
            ball.state != BallState::Rolling
                || ball.level != level
                || ball.position.distance(place) > room
        })
    }

    /// A seeded number from `-spread` to `spread`. No two kicks of a real coil are the same, and
    /// that is what keeps a ball from repeating one path for ever.
    pub fn scatter(&mut self, spread: f64) -> f64 {
        (f64::from(self.random.rand_float()) * 2.0 - 1.0) * spread
    }
}
