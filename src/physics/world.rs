//! Everything on the table that has a position, and the fixed step that moves it.

use std::sync::Arc;

use super::ball_pairs::BallPairs;
use super::collider::Contacts;
use super::grid::Grid;
use super::sweep::{LEG, Sweep};
use super::{Ball, BallId, BallState, Collider, ColliderId, Contact, Flipper, STEP, UP, Vec2};
use crate::data::{Sink, Source, State};

/// The share of its spin that a ball loses to the playfield each second.
const SPIN_DRAG: f64 = 1.5;
/// Room in a step's report. A ball seldom makes more than two contacts in a millisecond.
const CONTACTS_PER_BALL: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    /// Fixed when the world is made.
    pub ball_radius: f64,
    /// Down the table, in px/s².
    pub gravity: f64,
    pub max_ball_speed: f64,
    /// The share of its speed that a ball keeps in a real impact.
    pub damping: f64,
    /// Scales the flippers' coils.
    pub flipper_strength: f64,
    /// Off, balls jump a whole step at a time. That is for showing that the tunnelling test works.
    pub sweeps: bool,
}

#[derive(Clone, Debug)]
pub struct World {
    settings: Settings,
    colliders: Vec<Collider>,
    flippers: Vec<Flipper>,
    /// The pool. It fills up to `max_balls` and never grows past it.
    balls: Vec<Ball>,
    max_balls: usize,
    /// Copies of a world share it.
    grid: Arc<Grid>,
    pairs: BallPairs,
    contacts: Contacts,
}

impl World {
    /// Makes a world with room for `max_balls`. Nothing allocates after this.
    pub fn new(
        size: Vec2,
        settings: Settings,
        colliders: Vec<Collider>,
        flippers: Vec<Flipper>,
        max_balls: usize,
    ) -> Self {
        Self {
            grid: Grid::new(size, &colliders, settings.ball_radius + LEG).into(),
            pairs: BallPairs::new(size, settings.ball_radius, max_balls),
            balls: Vec::with_capacity(max_balls),
            contacts: Contacts::with_room(max_balls * CONTACTS_PER_BALL),
            max_balls,
            settings,
            colliders,
            flippers,
        }
    }

    /// Moves everything on by [`STEP`], and replaces [`Self::contacts`].
    #[inline(always)]
    pub fn step(&mut self) {
        let Self { settings, colliders, flippers, balls, grid, pairs, contacts, .. } = self;
        contacts.clear();
        for flipper in flippers.iter_mut() {
            flipper.step(settings.flipper_strength);
        }
        for ball in balls.iter_mut().filter(|ball| ball.state == BallState::Rolling) {
            ball.previous = ball.position;
            ball.velocity.y += settings.gravity * STEP;
            ball.spin *= 1.0 - SPIN_DRAG * STEP;
        }
        if balls.len() > 1 {
            pairs.collide(balls, settings, contacts);
        }
        let mut sweep = Sweep { settings, colliders, grid, flippers, contacts };
        for (id, ball) in balls.iter_mut().enumerate() {
            if ball.state == BallState::Rolling {
                ball.limit_speed(settings.max_ball_speed);
                sweep.carry(id, ball);
            }
        }
    }

    /// The impacts and tripped sensors of the last step, in order.
    pub fn contacts(&self) -> &[Contact] {
        self.contacts.all()
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Changes every setting but the ball's radius, which the grids are built on.
    pub fn set_settings(&mut self, settings: Settings) {
        self.settings = Settings { ball_radius: self.settings.ball_radius, ..settings };
    }

    /// Takes a ball from the pool, unless all are on the table.
    pub fn add_ball(&mut self, position: Vec2, velocity: Vec2) -> Option<BallId> {
        let ball = Ball::new(position, velocity);
        if let Some(id) = self.balls.iter().position(|slot| slot.state == BallState::Pooled) {
            self.balls[id] = ball;
            return Some(id);
        }
        (self.balls.len() < self.max_balls).then(|| {
            self.balls.push(ball);
            self.balls.len() - 1
        })
    }

    /// Puts a ball back in the pool.
    pub fn remove_ball(&mut self, id: BallId) {
        self.balls[id].state = BallState::Pooled;
    }

    /// How many slots of the pool have been used. Every lower id is valid.
    pub fn slots(&self) -> usize {
        self.balls.len()
    }

    pub fn ball(&self, id: BallId) -> &Ball {
        &self.balls[id]
    }

    pub fn ball_mut(&mut self, id: BallId) -> &mut Ball {
        &mut self.balls[id]
    }

    /// The balls on the table, held ones too.
    pub fn balls(&self) -> impl Iterator<Item = (BallId, &Ball)> {
        self.balls.iter().enumerate().filter(|(_, ball)| ball.state != BallState::Pooled)
    }

    /// Adds to a rolling ball's velocity, within the speed cap.
    pub fn kick(&mut self, id: BallId, change: Vec2) {
        let ball = &mut self.balls[id];
        if ball.state == BallState::Rolling {
            ball.velocity += change;
            ball.limit_speed(self.settings.max_ball_speed);
        }
    }

    /// Changes a rolling ball's speed, within the cap, and not its direction.
    pub fn set_speed(&mut self, id: BallId, speed: f64) {
        let ball = &mut self.balls[id];
        if ball.state == BallState::Rolling {
            ball.velocity =
                ball.velocity.normalize_or(UP) * speed.min(self.settings.max_ball_speed);
        }
    }

    /// Kicks every rolling ball alike.
    pub fn shove(&mut self, change: Vec2) {
        (0..self.balls.len()).for_each(|id| self.kick(id, change));
    }

    /// Sets a held ball rolling, within the speed cap.
    pub fn release(&mut self, id: BallId, velocity: Vec2) {
        self.balls[id].release(Vec2::ZERO);
        self.kick(id, velocity);
    }

    pub fn colliders(&self) -> &[Collider] {
        &self.colliders
    }

    pub fn set_enabled(&mut self, id: ColliderId, enabled: bool) {
        self.colliders[id].enabled = enabled;
    }

    /// Moves a collider for some seconds, within its range.
    pub fn carry_collider(&mut self, id: ColliderId, velocity: Vec2, time: f64) {
        self.colliders[id].velocity = velocity;
        self.colliders[id].shape.shift(velocity * time);
    }

    /// Whether a collider could be switched on without a ball being inside it.
    pub fn is_clear(&self, id: ColliderId) -> bool {
        let shape = &self.colliders[id].shape;
        self.balls()
            .filter(|(_, ball)| ball.is_on_playfield())
            .all(|(_, ball)| shape.proximity(ball.position).distance >= self.settings.ball_radius)
    }

    pub fn flippers(&self) -> &[Flipper] {
        &self.flippers
    }

    pub fn flipper_mut(&mut self, index: usize) -> &mut Flipper {
        &mut self.flippers[index]
    }
}

/// It does not depend on how many pieces a wall was cut into, which a later version may change.
/// After a load, the source's indices are those of balls.
impl State for World {
    fn save(&self, sink: &mut dyn Sink) {
        self.balls.save(sink);
        self.flippers[..].save(sink);
        for collider in self.colliders.iter().filter(|collider| collider.range.is_some()) {
            (collider.shape, collider.velocity).save(sink);
        }
        // Each that is switched off, as its owner and its place among that owner's.
        for own in self.colliders.chunk_by(|a, b| a.owner == b.owner) {
            for (place, collider) in (0_u32..).zip(own).filter(|(_, collider)| !collider.enabled) {
                Some((collider.owner as u32, place)).save(sink);
            }
        }
        false.save(sink);
    }

    fn load(&mut self, source: &mut Source) {
        let first_balls = self.balls.len();
        source.index_limit = self.flippers.len();
        self.balls.load(source);
        source.require((first_balls..=self.max_balls).contains(&self.balls.len()));
        self.flippers[..].load(source);
        for collider in self.colliders.iter_mut().filter(|collider| collider.range.is_some()) {
            collider.shape.load(source);
            collider.velocity.load(source);
        }
        while let Some((owner, place)) = source.take::<Option<(u32, u32)>>() {
            let first = self.colliders.partition_point(|collider| collider.owner < owner as usize);
            let collider = self.colliders[first..].get_mut(place as usize);
            source.require(collider.map(|collider| collider.enabled = false).is_some());
        }
        source.index_limit = self.balls.len();
    }
}
