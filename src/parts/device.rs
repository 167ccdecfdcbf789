//! What every part can do, and what it may touch while doing it.

use oorandom::Rand32;

use super::{Mirror, Motion};
use crate::data::State;
use crate::event::{EventKind, Events, PartId};
use crate::physics::{
    BallId, Collider, ColliderId, Contact, Flipper, Material, Role, Segment, Shape, Vec2, World,
    direction,
};

/// Its [`State`] is whatever it remembers from step to step.
pub trait Device: State {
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

    /// Moves a part that has a [`Motion`] along it.
    fn drift(&mut self, _world: &mut World) {}
}

/// A part that holds each new ball until it is launched.
pub trait Server {
    /// Where that is.
    fn place(&self) -> Vec2;

    /// Takes a ball from the pool, unless one is waiting already.
    fn serve(&mut self, playfield: &mut Playfield);

    fn fire(&mut self, speed: f64, playfield: &mut Playfield);
}

/// All that a table's parts put into its world.
#[derive(Clone, Debug, Default)]
pub struct Fixtures {
    /// The part being fitted.
    pub owner: PartId,
    pub colliders: Vec<Collider>,
    pub flippers: Vec<Flipper>,
    /// Where each captive ball starts, and how fast.
    pub captives: Vec<(Vec2, Vec2)>,
    /// The parts that are stepped from the start.
    pub restless: Vec<PartId>,
    /// The parts that have a motion.
    pub movers: Vec<PartId>,
}

impl Fixtures {
    pub const MOST_COLLIDERS: usize = 100_000;

    pub fn add(&mut self, shape: Shape, role: Role) -> ColliderId {
        self.colliders.push(Collider::new(shape, role, self.owner));
        self.colliders.len() - 1
    }

    pub fn solid(&mut self, shape: Shape, material: Material) -> ColliderId {
        self.add(shape, Role::Solid(material))
    }

    /// Lets a collider of a part whose place is `home` follow its motion, if it has one.
    pub fn set_motion(&mut self, collider: ColliderId, motion: Option<&Motion>, home: Vec2) {
        self.colliders[collider].range = motion.map(|motion| motion.range(home));
        if motion.is_some() && self.movers.last() != Some(&self.owner) {
            self.movers.push(self.owner);
        }
    }

    /// A line sensor, `width` long, across a lane that runs through `at` at `angle`.
    pub fn tripwire(&mut self, at: Vec2, angle: f64, width: f64) {
        let half = direction(angle).perp() * (width / 2.0);
        self.add(
            Shape::Segment(Segment { from: at - half, to: at + half, radius: 0.0 }),
            Role::Sensor,
        );
    }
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
    pub fn raise(&mut self, kind: EventKind, at: Vec2) {
        self.events.raise_at(kind, Some(self.part), Some(at));
    }

    /// Holds the ball in `slot` at `place`, or a new one if there is none.
    pub fn hold_new_ball(&mut self, slot: &mut Option<BallId>, place: Vec2) {
        *slot = slot.or_else(|| self.world.add_ball(place, Vec2::ZERO));
        slot.iter().for_each(|&ball| self.world.ball_mut(ball).hold(place));
    }

    /// Sends off the ball that `slot` is holding, if there is one.
    pub fn launch(&mut self, slot: &mut Option<BallId>, velocity: Vec2) {
        if let Some(id) = slot.take() {
            self.world.release(id, velocity);
            let ball = *self.world.ball(id);
            self.raise(EventKind::Launch { speed: ball.speed() }, ball.position);
        }
    }

    /// Closes the part's switch.
    pub fn hit(&mut self, contact: &Contact) {
        self.raise(EventKind::Hit { speed: contact.speed }, contact.point);
    }

    /// A seeded number from `-spread` to `spread`. No two kicks of a real coil are the same, and
    /// that is what keeps a ball from repeating one path for ever.
    pub fn scatter(&mut self, spread: f64) -> f64 {
        (f64::from(self.random.rand_float()) * 2.0 - 1.0) * spread
    }
}
