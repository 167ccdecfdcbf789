//! A ball, and its slot in the world's pool.

use super::{Vec2, length};
use crate::data::State;

/// A slot in the pool. It is used again once its ball has been removed.
pub type BallId = usize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, State)]
pub enum BallState {
    /// Off the table, waiting in the pool.
    #[default]
    Pooled,
    /// On the table, but kept in place by a plunger or a saucer.
    Held,
    Rolling,
    /// In play, above the playfield, where a part moves it and nothing can touch it.
    Lifted,
    /// Out of play, in a lock.
    Stowed,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, State)]
pub struct Ball {
    pub state: BallState,
    pub position: Vec2,
    /// The position a step ago, which drawing interpolates from.
    pub previous: Vec2,
    pub velocity: Vec2,
    /// The speed of the rim about the centre, in px/s, clockwise on the screen.
    pub spin: f64,
    /// The flipper that the ball lay on in the last step.
    pub riding: Option<usize>,
}

impl Ball {
    pub(super) fn new(position: Vec2, velocity: Vec2) -> Self {
        Self {
            state: BallState::Rolling,
            position,
            previous: position,
            velocity,
            spin: 0.0,
            riding: None,
        }
    }

    pub fn speed(&self) -> f64 {
        length(self.velocity)
    }

    /// Stops the ball at `position` until it is released.
    pub fn hold(&mut self, position: Vec2) {
        *self = Self { state: BallState::Held, ..Self::new(position, Vec2::ZERO) };
    }

    pub fn lift(&mut self, position: Vec2, velocity: Vec2) {
        *self = Self {
            state: BallState::Lifted,
            previous: self.position,
            ..Self::new(position, velocity)
        };
    }

    pub fn stow(&mut self, position: Vec2) {
        *self = Self { state: BallState::Stowed, ..Self::new(position, Vec2::ZERO) };
    }

    /// Whether other balls can hit it.
    #[inline(always)]
    pub fn is_on_playfield(&self) -> bool {
        matches!(self.state, BallState::Rolling | BallState::Held)
    }

    pub fn release(&mut self, velocity: Vec2) {
        self.state = BallState::Rolling;
        self.velocity = velocity;
    }

    #[inline(always)]
    pub(super) fn limit_speed(&mut self, limit: f64) {
        if self.velocity.length_squared() > limit * limit {
            self.velocity *= limit / self.speed();
        }
    }
}
