//! Everything on the table that has a position, and the fixed step that moves it.

use super::ball_pairs::BallPairs;
use super::grid::Grid;
use super::sweep::Sweep;
use super::{
    Ball, BallId, BallPool, BallState, Collider, ColliderId, Contact, Flipper, STEP, Shape, UP,
    Vec2,
};

/// The share of its spin that a ball loses to the playfield each second.
const SPIN_DRAG: f64 = 1.5;
/// Room in a step's report. A ball seldom makes more than two contacts in a millisecond.
/// Any beyond the room are kept too, at the cost of an allocation.
const CONTACTS_PER_BALL: usize = 32;

/// How finely a world is stepped. Longer steps cost less, and still let no ball through a wall.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stepping {
    /// Of a step. Flippers need it to be [`STEP`].
    pub seconds: f64,
    /// The longest advance, in px, between a ball's surveys of what is near. Fixed when the world is made.
    pub leg: f64,
    pub balls_collide: bool,
}

impl Stepping {
    pub const FINE: Self = Self { seconds: STEP, leg: 4.0, balls_collide: true };
}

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
    pub stepping: Stepping,
}

#[derive(Clone, Debug)]
pub struct World {
    pub balls: BallPool,
    settings: Settings,
    colliders: Vec<Collider>,
    flippers: Vec<Flipper>,
    grid: Grid,
    pairs: BallPairs,
    contacts: Vec<Contact>,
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
            balls: BallPool::new(max_balls),
            grid: Grid::new(size, &colliders, settings.ball_radius + settings.stepping.leg),
            pairs: BallPairs::new(size, settings.ball_radius, max_balls),
            contacts: Vec::with_capacity(max_balls * CONTACTS_PER_BALL),
            settings,
            colliders,
            flippers,
        }
    }

    /// Moves everything on by a step, and replaces [`Self::contacts`].
    pub fn step(&mut self) {
        let Self { settings, colliders, flippers, balls, grid, pairs, contacts } = self;
        let seconds = settings.stepping.seconds;
        grid.update();
        contacts.clear();
        for flipper in flippers.iter_mut() {
            flipper.step(settings.flipper_strength);
        }
        for ball in &mut balls.slots {
            if ball.state == BallState::Rolling {
                ball.previous = ball.position;
                ball.velocity.y += settings.gravity * seconds;
                ball.spin *= 1.0 - SPIN_DRAG * seconds;
            }
        }
        if balls.slots.len() > 1 && settings.stepping.balls_collide {
            pairs.collide(&mut balls.slots, settings, contacts);
        }
        let mut sweep = Sweep { settings, colliders, grid, flippers, contacts };
        for ball in &mut balls.slots {
            if ball.state == BallState::Rolling {
                ball.limit_speed(settings.max_ball_speed);
                sweep.carry(ball);
            }
        }
    }

    /// The impacts and tripped sensors of the last step, in order.
    #[inline(always)]
    pub fn contacts(&self) -> &[Contact] {
        &self.contacts
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Changes every setting but the ball's radius and the leg, which the grids are built on.
    pub fn set_settings(&mut self, settings: Settings) {
        let stepping = Stepping { leg: self.settings.stepping.leg, ..settings.stepping };
        self.settings = Settings { ball_radius: self.settings.ball_radius, stepping, ..settings };
    }

    fn rolling_ball(&mut self, id: BallId) -> Option<&mut Ball> {
        self.balls.get_mut(id).filter(|ball| ball.state == BallState::Rolling)
    }

    /// Adds to a rolling ball's velocity, within the speed cap.
    pub fn kick(&mut self, id: BallId, change: Vec2) {
        let limit = self.settings.max_ball_speed;
        if let Some(ball) = self.rolling_ball(id) {
            ball.velocity += change;
            ball.limit_speed(limit);
        }
    }

    /// Changes a rolling ball's speed, within the cap, and not its direction.
    pub fn set_speed(&mut self, id: BallId, speed: f64) {
        let speed = speed.min(self.settings.max_ball_speed);
        if let Some(ball) = self.rolling_ball(id) {
            ball.velocity = ball.velocity.normalize_or(UP) * speed;
        }
    }

    /// Kicks every rolling ball alike.
    pub fn shove(&mut self, change: Vec2) {
        for slot in 0..self.balls.slots.len() {
            self.kick(self.balls.slots[slot].id, change);
        }
    }

    /// Sets a ball rolling at this velocity, within the speed cap.
    pub fn release(&mut self, id: BallId, velocity: Vec2) {
        if let Some(ball) = self.balls.get_mut(id) {
            ball.state = BallState::Rolling;
            ball.velocity = Vec2::ZERO;
        }
        self.kick(id, velocity);
    }

    pub fn colliders(&self) -> &[Collider] {
        &self.colliders
    }

    pub fn set_enabled(&mut self, id: ColliderId, enabled: bool) {
        self.colliders[id].enabled = enabled;
    }

    /// Puts a spare collider on the table, as its own shape moved to anywhere, and switches it on.
    pub fn place_collider(&mut self, id: ColliderId, shape: Shape) {
        let collider = &mut self.colliders[id];
        collider.shape = shape;
        collider.velocity = Vec2::ZERO;
        collider.enabled = true;
        self.grid.place(id, Some(collider));
    }

    /// Takes a spare collider off the table.
    pub fn remove_collider(&mut self, id: ColliderId) {
        self.colliders[id].enabled = false;
        self.grid.place(id, None);
    }

    /// Moves a collider for some seconds, within its range.
    pub fn carry_collider(&mut self, id: ColliderId, velocity: Vec2, time: f64) {
        self.colliders[id].velocity = velocity;
        self.colliders[id].shape.shift(velocity * time);
    }

    /// Puts a moving collider back where a saved game had it, within its range.
    pub fn restore_collider(&mut self, id: ColliderId, shape: Shape, velocity: Vec2) {
        self.colliders[id].shape = shape;
        self.colliders[id].velocity = velocity;
    }

    /// Whether a collider could be switched on without a ball being inside it.
    pub fn is_clear(&self, id: ColliderId) -> bool {
        let Collider { shape, level, .. } = &self.colliders[id];
        self.balls
            .iter()
            .filter(|ball| ball.is_on_playfield() && ball.level == *level)
            .all(|ball| shape.proximity(ball.position).distance >= self.settings.ball_radius)
    }

    pub fn flippers(&self) -> &[Flipper] {
        &self.flippers
    }

    pub fn flippers_mut(&mut self) -> &mut [Flipper] {
        &mut self.flippers
    }
}
