//! A shape with a job, and the report of a ball meeting it.

use super::{Ball, BallId, Level, Material, Shape, Vec2};

pub type ColliderId = usize;

/// The caller's name for whatever a collider or a flipper belongs to. Contacts hand it back.
pub type Owner = usize;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Solid(Material),
    /// Lets a ball by that travels along `passage`, and stops it coming back.
    OneWay {
        material: Material,
        passage: Vec2,
    },
    /// Reports the ball's centre passing, and never pushes it.
    Sensor,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Collider {
    pub shape: Shape,
    pub role: Role,
    pub owner: Owner,
    pub level: Level,
    /// Switching a collider off leaves the grid as it is.
    pub enabled: bool,
    /// It is off the table until [`super::World::place_collider`] puts it somewhere.
    pub is_spare: bool,
    /// Reports a ball that only rolls on it, as well as one that hits it.
    pub feels_rolling: bool,
    /// For one that moves: the least and the greatest offset that it can have from where it began.
    pub range: Option<(Vec2, Vec2)>,
    pub velocity: Vec2,
}

impl Collider {
    pub fn new(shape: Shape, role: Role, owner: Owner) -> Self {
        Self {
            shape,
            role,
            owner,
            level: 0,
            enabled: true,
            is_spare: false,
            feels_rolling: false,
            range: None,
            velocity: Vec2::ZERO,
        }
    }

    pub(super) fn can_meet(&self, ball: &Ball) -> bool {
        self.enabled && self.level == ball.level
    }
}

/// A real impact or a tripped sensor. Resting and rolling are reported only where they are felt.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contact {
    pub ball: BallId,
    /// `None` for another ball.
    pub owner: Option<Owner>,
    /// `None` for a flipper or another ball.
    pub collider: Option<ColliderId>,
    pub is_sensor: bool,
    pub is_impact: bool,
    pub point: Vec2,
    /// From the obstacle to the ball. For a sensor, the way that the ball was going.
    pub normal: Vec2,
    /// The closing speed along the normal, in px/s.
    pub speed: f64,
}
