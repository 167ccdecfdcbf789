//! One game on one table: timed inputs in, fixed steps, typed events out.

mod clock;
mod guard;
mod hash;
mod input;
mod ledger;
mod machine;
mod modes;
mod play;
mod preview;

pub use input::{Input, Nudge};
pub use modes::{Goal, Light, ModeState};
pub use play::Phase;
pub use preview::Preview;

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use serde::Serialize;

use self::clock::Clock;
use self::play::Play;
use crate::event::{Event, PartId};
use crate::format::Fault;
use crate::parts::{Kind, Part};
use crate::physics::{Ball, Vec2, World};
use crate::table::{Table, Tuning};

#[derive(Clone, Debug)]
pub struct Game {
    seed: u32,
    clock: Clock,
    play: Play,
}

/// A game at a glance.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Snapshot {
    pub phase: Phase,
    /// Pinball cannot be won.
    pub won: bool,
    pub time_ms: u32,
    /// Whole, but a float: JavaScript's numbers are.
    pub score: f64,
    pub lives: u32,
    pub balls: Vec<BallSnapshot>,
    pub rescues: u32,
    pub hash: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct BallSnapshot {
    pub x: f64,
    pub y: f64,
    pub vx: f64,
    pub vy: f64,
}

impl Game {
    pub fn new(table: Arc<Table>, tuning: Tuning, seed: u32) -> Self {
        Self { seed, clock: Clock::default(), play: Play::new(table, tuning, seed) }
    }

    /// Starts again, with the same table, tuning and seed.
    pub fn restart(&mut self) {
        *self = Self::new(self.table().clone(), self.tuning(), self.seed);
    }

    /// Queues an input for `after_ms` past the end of the last tick.
    pub fn input(&mut self, input: Input, after_ms: f64) -> Result<(), Fault> {
        self.clock.queue(input, self.time_ms(), after_ms)
    }

    /// Applies an input before the next step, ahead of any that are queued.
    pub fn press_now(&mut self, input: Input) {
        self.play.apply(input);
    }

    /// Drops every queued input, and lets go of everything.
    pub fn cancel_now(&mut self) {
        self.clock.drop_inputs();
        self.press_now(Input::Cancel);
    }

    /// Runs as many whole steps as have come due, and carries the rest to the next tick.
    pub fn tick(&mut self, dt_ms: f64) {
        for _ in 0..self.clock.steps_due(dt_ms) {
            while let Some(input) = self.clock.next_input(self.time_ms()) {
                self.play.apply(input);
            }
            self.play.step();
        }
    }

    /// Takes the oldest unread event.
    pub fn next_event(&mut self) -> Option<Event> {
        self.play.machine.events.take()
    }

    pub fn snapshot(&self) -> Snapshot {
        let balls = self.world().balls().map(|(_, ball)| BallSnapshot {
            x: ball.position.x,
            y: ball.position.y,
            vx: ball.velocity.x,
            vy: ball.velocity.y,
        });
        let mut hasher = hash::PortableHasher::default();
        self.play.hash(&mut hasher);
        Snapshot {
            phase: self.phase(),
            won: self.play.is_won,
            time_ms: self.time_ms(),
            score: self.score() as f64,
            lives: self.lives(),
            balls: balls.collect(),
            rescues: self.play.guard.rescues,
            hash: format!("{:016x}", hasher.finish()),
        }
    }

    pub fn table(&self) -> &Arc<Table> {
        &self.play.machine.table
    }

    pub fn tuning(&self) -> Tuning {
        self.play.machine.tuning
    }

    /// Changes the tuning in mid-game.
    pub fn retune(&mut self, tuning: Tuning) {
        self.play.machine.retune(tuning);
    }

    pub fn phase(&self) -> Phase {
        self.play.phase
    }

    /// Whole simulated milliseconds.
    #[inline(always)]
    pub fn time_ms(&self) -> u32 {
        self.play.machine.events.now
    }

    /// How far the clock is into the next step, from 0 to 1, for drawing between steps.
    pub fn step_fraction(&self) -> f64 {
        self.clock.remainder()
    }

    /// The current ball included.
    pub fn lives(&self) -> u32 {
        self.play.ledger.lives
    }

    /// How far a launch is charged, from 0 to 1, while it is held.
    pub fn charge(&self) -> Option<f64> {
        self.play.charge()
    }

    pub fn score(&self) -> u64 {
        self.play.ledger.score
    }

    /// From one to three for a win, and otherwise none.
    pub fn stars(&self) -> u32 {
        let earned =
            self.table().rules.stars.iter().filter(|&&needed| self.lives() >= needed).count();
        if self.play.is_won { 1 + earned as u32 } else { 0 }
    }

    pub fn goal(&self) -> Goal<'_> {
        self.play.mode.referee().goal()
    }

    pub fn mode(&self) -> &ModeState {
        &self.play.mode
    }

    pub fn is_tilted(&self) -> bool {
        matches!(self.mode(), ModeState::Pinball(pinball) if pinball.is_tilted())
    }

    pub fn is_multiball(&self) -> bool {
        matches!(self.mode(), ModeState::Pinball(pinball) if pinball.is_multiball())
    }

    pub fn is_in_slow_motion(&self) -> bool {
        self.play.machine.slowness > 1
    }

    pub fn balls_pierce(&self) -> bool {
        self.play.machine.balls_pierce
    }

    /// Says how each lamp that the rules name should be.
    pub fn light(&self, set: &mut dyn FnMut(PartId, Light)) {
        if let ModeState::Pinball(pinball) = self.mode() {
            pinball.light(self.time_ms(), set);
        }
    }

    /// The plunger, the launcher or the paddle.
    pub fn server(&self) -> &Kind {
        &self.parts()[self.table().server].kind
    }

    /// The table's parts, as they are now.
    pub fn parts(&self) -> &[Part] {
        &self.play.machine.parts
    }

    pub fn world(&self) -> &World {
        &self.play.machine.world
    }

    /// The balls on the table, other than captive ones.
    pub fn player_balls(&self) -> impl Iterator<Item = &Ball> {
        self.play.machine.player_balls().map(|(_, ball)| ball)
    }

    /// Moves the ball in play, to set up a scene. No player can do this.
    pub fn place_ball(&mut self, position: Vec2, velocity: Vec2) {
        let last = self.play.machine.player_balls().last().map(|(id, _)| id);
        let world = &mut self.play.machine.world;
        if let (Phase::Playing, Some(id)) = (self.play.phase, last) {
            world.ball_mut(id).hold(position);
            world.release(id, velocity);
        }
    }
}
