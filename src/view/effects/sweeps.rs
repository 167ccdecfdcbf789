//! The ways that a wave of light can run, over a square from (-1, -1) to (1, 1).

use crate::physics::{Vec2, direction, heading, vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sweep {
    Up,
    Down,
    Across,
    Outward,
    Inward,
    Spin,
}

impl Sweep {
    /// No point is passed more often than this, in ms: under three flashes a second.
    pub const PERIOD_MS: f64 = 520.0;

    /// When the wave reaches a point, as a share of its period.
    pub fn arrival(self, point: Vec2) -> f64 {
        match self {
            Self::Up => 0.5 - point.y / 2.0,
            Self::Down => 0.5 + point.y / 2.0,
            Self::Across => 0.5 + point.x / 2.0,
            Self::Outward => point.length(),
            Self::Inward => 1.0 - point.length(),
            Self::Spin => heading(point) / 180.0,
        }
    }

    /// A point on the crest at a share of the period. `along` goes from 0 to 1 over the crest.
    pub fn crest(self, share: f64, along: f64) -> Vec2 {
        let (travel, side) = (2.0 * share - 1.0, 2.0 * along - 1.0);
        match self {
            Self::Up => vec2(side, 0.3 * side.abs() - travel),
            Self::Down => vec2(side, travel - 0.3 * side.abs()),
            Self::Across => vec2(travel - 0.1 * side, side),
            Self::Outward => direction(360.0 * along) * share,
            Self::Inward => direction(360.0 * along) * (1.0 - share),
            Self::Spin => direction(180.0 * share) * side,
        }
    }
}
