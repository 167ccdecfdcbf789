//! The balls of a world, in slots that are allocated once.
//!
//! A new ball takes the lowest free slot, and balls are stepped in the order of their slots. That
//! order decides collisions, so it is part of every replay. `slotmap` reuses the slot that was
//! freed last, and would play them differently.

use super::{Ball, BallId, BallState, Level, Vec2};

#[derive(Clone, Debug)]
pub struct BallPool {
    /// Every slot that has ever been used.
    pub(super) slots: Vec<Ball>,
    capacity: usize,
    last_generation: u32,
}

impl BallPool {
    pub(super) fn new(capacity: usize) -> Self {
        Self { slots: Vec::with_capacity(capacity), capacity, last_generation: 0 }
    }

    /// Adds a rolling ball, unless the pool is full.
    pub fn add(&mut self, position: Vec2, velocity: Vec2) -> Option<BallId> {
        let free = self.slots.iter().position(|ball| ball.state == BallState::Pooled);
        let slot = free.unwrap_or(self.slots.len());
        if slot == self.capacity {
            return None;
        }
        self.last_generation = self.last_generation.wrapping_add(1);
        let ball = Ball::new(BallId { slot, generation: self.last_generation }, position, velocity);
        match free {
            Some(slot) => self.slots[slot] = ball,
            None => self.slots.push(ball),
        }
        Some(ball.id)
    }

    pub fn remove(&mut self, id: BallId) {
        if let Some(ball) = self.get_mut(id) {
            ball.state = BallState::Pooled;
        }
    }

    pub fn get(&self, id: BallId) -> Option<&Ball> {
        self.slots.get(id.slot).filter(|ball| ball.id == id && ball.state != BallState::Pooled)
    }

    pub fn get_mut(&mut self, id: BallId) -> Option<&mut Ball> {
        self.slots.get_mut(id.slot).filter(|ball| ball.id == id && ball.state != BallState::Pooled)
    }

    /// The balls on the table, held and locked ones too.
    pub fn iter(&self) -> impl Iterator<Item = &Ball> {
        self.slots.iter().filter(|ball| ball.state != BallState::Pooled)
    }

    /// Every slot that has been used. A free one still holds its last ball, as `Pooled`.
    pub fn slots(&self) -> &[Ball] {
        &self.slots
    }

    pub fn capacity(&self) -> usize {
        self.capacity
    }

    /// Stops a ball at `position` until it is released.
    pub fn hold(&mut self, id: BallId, position: Vec2) {
        self.set_down(id, position, BallState::Held);
    }

    /// Moves a ball that a part is carrying above the playfield.
    pub fn lift(&mut self, id: BallId, position: Vec2, velocity: Vec2) {
        if let Some(ball) = self.get_mut(id) {
            let Ball { position: previous, level, .. } = *ball;
            let state = BallState::Lifted;
            *ball = Ball { state, level, previous, ..Ball::new(id, position, velocity) };
        }
    }

    /// Takes a ball out of play, and shows it at `position`.
    pub fn stow(&mut self, id: BallId, position: Vec2) {
        self.set_down(id, position, BallState::Stowed);
    }

    /// Moves a ball that a part is carrying under the playfield.
    pub fn sink(&mut self, id: BallId, position: Vec2) {
        self.set_down(id, position, BallState::Sunk);
    }

    fn set_down(&mut self, id: BallId, position: Vec2, state: BallState) {
        if let Some(ball) = self.get_mut(id) {
            *ball = Ball { state, level: ball.level, ..Ball::new(id, position, Vec2::ZERO) };
        }
    }

    pub fn set_level(&mut self, id: BallId, level: Level) {
        if let Some(ball) = self.get_mut(id) {
            ball.level = level;
        }
    }

    /// Replaces every slot with those of a saved game. There must be no more than its capacity.
    pub fn restore(&mut self, slots: &[Ball]) {
        self.slots.clear();
        self.slots.extend_from_slice(slots);
        self.last_generation = slots.iter().map(|ball| ball.id.generation).max().unwrap_or(0);
    }
}
