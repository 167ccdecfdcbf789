//! A small sign for each power and drop, so that none is told from another by colour alone.

use super::Brush;
use crate::event::{Drop, PegPower};
use crate::graphics::{Colour, Path};
use crate::physics::{Vec2, direction, vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emblem {
    Star,
    ThreeBalls,
    Hourglass,
    Chevrons,
    Burst,
    Double,
    Arrows,
    Magnet,
    Bolt,
    Heart,
    Lock,
    Crown,
    Coin,
    Leaf,
    Flame,
    Paw,
    Laser,
    Gem,
    Squeeze,
    Shield,
    Snowflake,
}

impl From<PegPower> for Emblem {
    fn from(power: PegPower) -> Self {
        match power {
            PegPower::Multiball => Self::ThreeBalls,
            PegPower::BulletTime => Self::Hourglass,
            PegPower::Boost => Self::Chevrons,
            PegPower::Blast => Self::Burst,
            PegPower::Critical => Self::Double,
            PegPower::Helper => Self::Paw,
        }
    }
}

impl From<Drop> for Emblem {
    fn from(drop: Drop) -> Self {
        match drop {
            Drop::Wide => Self::Arrows,
            Drop::Multiball => Self::ThreeBalls,
            Drop::Slow => Self::Hourglass,
            Drop::Sticky => Self::Magnet,
            Drop::Pierce => Self::Bolt,
            Drop::Life => Self::Heart,
            Drop::Laser => Self::Laser,
            Drop::Rush => Self::Double,
            Drop::Gem => Self::Gem,
            Drop::Narrow => Self::Squeeze,
        }
    }
}

fn star(points: u32, inner: f64) -> Path {
    let corner = |index: u32| {
        direction(180.0 * f64::from(index) / f64::from(points) - 90.0)
            * if index.is_multiple_of(2) { 10.0 } else { inner }
    };
    Path::polygon(&(0..2 * points).map(corner).collect::<Vec<_>>())
}

impl Emblem {
    /// Paints it about the origin, within a radius of 10.
    pub fn paint(self, brush: Brush, colour: Colour) {
        let path = |data: &str| Path::parse(data).unwrap_or_default();
        let line = |data: &str, width| brush.stroke(&path(data), colour, width);
        let shape = |data: &str| brush.fill(&path(data), colour);
        match self {
            Self::Star => brush.fill(&star(5, 4.6), colour),
            Self::Burst => brush.fill(&star(8, 4.8), colour),
            Self::ThreeBalls => {
                for angle in [-90.0, 30.0, 150.0] {
                    brush.at(direction(angle) * 5.2).disc(3.7, colour);
                }
            }
            Self::Hourglass => shape("M-6-8H6Q6-2 1 0Q6 2 6 8H-6Q-6 2-1 0Q-6-2-6-8Z"),
            Self::Chevrons => line("M-6-1L0-7L6-1M-6 7L0 1L6 7", 3.0),
            Self::Double => line("M-8-2L-3 4M-3-2L-8 4M1-3A3.2 3.2 0 1 1 6.5 0L1 5.5H8", 2.2),
            Self::Arrows => line("M-9 0H9M-5-4.5L-9.5 0L-5 4.5M5-4.5L9.5 0L5 4.5", 2.6),
            Self::Magnet => line("M-5.5-7V1A5.5 5.5 0 0 0 5.5 1V-7", 4.0),
            Self::Bolt => shape("M3-10L-7 2H-1L-3 10L7-2H1Z"),
            Self::Heart => shape("M0 9C-16-2-5-13 0-4C5-13 16-2 0 9Z"),
            Self::Crown => shape("M-9 7L-10-6L-4.5-1L0-9L4.5-1L10-6L9 7Z"),
            Self::Coin => {
                line("M-3.5-3.5H3.5V3.5H-3.5ZM9.5 0A9.5 9.5 0 0 0-9.5 0A9.5 9.5 0 0 0 9.5 0", 1.8)
            }
            Self::Leaf => shape("M-1 9V2Q-10 2-10-6Q-2-7 0-1Q2-9 10-8Q10 1 1 2V9Z"),
            Self::Flame => shape("M0 9C-10 9-9-1-4-5Q-4-1-2-1Q-3-7 2-11Q2-5 6-2C10 3 7 9 0 9Z"),
            Self::Paw => {
                shape("M0-1Q4-1 7 5Q7 10 0 8Q-7 10-7 5Q-4-1 0-1Z");
                line("M-7.5-2V-2.5M-3-6V-7M3-6V-7M7.5-2V-2.5", 4.2);
            }
            Self::Laser => line("M0-9V3M-6 8H6M-7-6L-4-4M7-6L4-4", 2.8),
            Self::Gem => shape("M-5-7H5L10-2L0 9L-10-2Z"),
            Self::Squeeze => line("M-10 0H-2M10 0H2M-6-4.5L-2 0L-6 4.5M6-4.5L2 0L6 4.5", 2.6),
            Self::Shield => shape("M0-10L8-6Q9 5 0 10Q-9 5-8-6Z"),
            Self::Snowflake => line("M0-9V9M-8-4.5L8 4.5M8-4.5L-8 4.5", 2.4),
            Self::Lock => {
                line("M-4-1V-4A4 4 0 0 1 4-4V-1", 2.2);
                brush.fill(&Path::round_rect(vec2(-7.0, -1.0), Vec2::new(7.0, 9.0), 2.0), colour);
            }
        }
    }
}
