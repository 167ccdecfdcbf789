//! What a bot sees: the ball as it was a reaction time ago, and a guess at where that leads.
//!
//! The guess only carries on the ball's curve. It knows of no wall, so a late bounce fools it.

use std::collections::VecDeque;

use super::GLANCE_MS;
use crate::game::Game;
use crate::physics::{Ball, BallState, Level, Vec2, vec2};

/// The curve is judged from glances this many apart.
const CURVE_GLANCES: usize = 3;

#[derive(Clone, Copy, Debug)]
pub struct Sighting {
    pub position: Vec2,
    pub velocity: Vec2,
    pub level: Level,
    acceleration: Vec2,
    /// How long ago this was, in ms.
    pub age_ms: f64,
}

impl Sighting {
    /// The position and velocity that the ball should have `ms` from now.
    pub fn guess(&self, ms: f64) -> (Vec2, Vec2) {
        let seconds = (self.age_ms + ms) / 1000.0;
        let velocity = self.velocity + self.acceleration * seconds;
        (self.position + self.velocity.midpoint(velocity) * seconds, velocity)
    }
}

#[derive(Debug)]
pub struct Eyes {
    reaction_ms: u32,
    /// The lowest ball at each recent glance, oldest first.
    glances: VecDeque<Option<Ball>>,
}

impl Eyes {
    pub fn new(reaction_ms: u32) -> Self {
        let glances = vec![None; (reaction_ms / GLANCE_MS) as usize + CURVE_GLANCES + 1];
        Self { reaction_ms, glances: glances.into() }
    }

    /// Takes a glance, and returns the one that has just sunk in.
    pub fn look(&mut self, game: &Game) -> Option<Sighting> {
        let lowest = game
            .player_balls()
            .filter(|ball| ball.state == BallState::Rolling)
            .max_by(|a, b| a.position.y.total_cmp(&b.position.y));
        self.glances.pop_front();
        self.glances.push_back(lowest.copied());

        let earlier = self.glances[0]?.velocity;
        let Ball { position, velocity, level, .. } = self.glances[CURVE_GLANCES]?;
        let gravity = game.tuning().gravity;
        let change =
            (velocity - earlier) * (1000.0 / (CURVE_GLANCES as f64 * f64::from(GLANCE_MS)));
        // More than gravity could do was a bounce, after which the ball flies free.
        let acceleration = if change.length() <= gravity { change } else { vec2(0.0, gravity) };
        Some(Sighting { position, velocity, level, acceleration, age_ms: self.reaction_ms.into() })
    }
}
