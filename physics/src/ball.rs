//! A ball, and the handle that names it.

use super::{Level, Vec2};

/// A generational handle. Once its ball has been removed it names nothing, even when another ball
/// takes the slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BallId {
    /// Its place in the pool.
    pub slot: usize,
    /// Counts the balls of one world from 1, so no two ever share it.
    pub generation: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BallState {
    /// Removed. Its slot is free.
    Pooled,
    /// On the table, but kept in place by a plunger or a saucer.
    Held,
    Rolling,
    /// In play, above the playfield, where a part moves it and nothing can touch it.
    Lifted,
    /// Out of play, in a lock.
    Stowed,
    /// In play, under the playfield, where a part moves it and nobody can see it.
    Sunk,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ball {
    pub id: BallId,
    pub state: BallState,
    pub level: Level,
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
    pub(super) fn new(id: BallId, position: Vec2, velocity: Vec2) -> Self {
        Self {
            id,
            state: BallState::Rolling,
            level: 0,
            position,
            previous: position,
            velocity,
            spin: 0.0,
            riding: None,
        }
    }

    pub fn speed(&self) -> f64 {
        self.velocity.length()
    }

    /// Whether other balls can hit it.
    pub fn is_on_playfield(&self) -> bool {
        matches!(self.state, BallState::Rolling | BallState::Held)
    }

    pub(super) fn limit_speed(&mut self, limit: f64) {
        if self.velocity.length_squared() > limit * limit {
            self.velocity *= limit / self.speed();
        }
    }
}
