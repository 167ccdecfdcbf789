//! The faces of the helpers of Pegs.

use super::Brush;
use crate::event::Helper;
use crate::graphics::{Colour, Path};
use crate::physics::{Vec2, vec2};

pub const FACE_RADIUS: f64 = 30.0;
const INK: u32 = 0x21142e;

/// The right half of each face, from the back to the front: a colour and an outline.
fn halves(helper: Helper) -> &'static [(u32, &'static str)] {
    match helper {
        Helper::Owl => &[
            (0x9a6a48, "M0-15L10-16L20-24L20-8Q26 20 0 23Z"),
            (0xfff1d0, "M0 0A10 10 0 0 1 20-1A10 10 0 0 1 0 0Z"),
            (INK, "M4 0A5 5 0 0 1 14 0A5 5 0 0 1 4 0Z"),
            (0xffb02e, "M0 4L4 7L0 16Z"),
        ],
        Helper::Ox => &[
            (0xfff1d0, "M8-13Q19-12 18-25Q29-10 13-5Z"),
            (0xc4503c, "M0-15Q13-16 15-6L25-4Q22 4 15 2L12 14H0Z"),
            (0xffc0a8, "M0 6Q16 6 14 16Q12 23 0 23Z"),
            (INK, "M5-3A3 3 0 0 1 11-3A3 3 0 0 1 5-3ZM3 14A2 2 0 0 1 8 14A2 2 0 0 1 3 14Z"),
        ],
        Helper::Rabbit => &[
            (0xf7f2ff, "M0-6H2Q1-28 10-28Q18-24 11-3Q20 4 18 13Q14 24 0 24Z"),
            (0xff9ac0, "M6-7Q5-22 10-23Q13-20 8-7ZM0 12H4L0 17Z"),
            (INK, "M6 7A3 3 0 0 1 12 7A3 3 0 0 1 6 7Z"),
        ],
        Helper::Fox => &[
            (0xff8a30, "M0-12H7L19-25L20-4L25 6L0 22Z"),
            (0xfff1d0, "M0 22L3 10Q12 2 25 6Q14 20 0 22ZM11-11L17-19V-7Z"),
            (INK, "M5 2Q9-5 15-2Q11 3 5 2ZM0 16H4L0 22Z"),
        ],
        Helper::Spider => &[
            (0x8a68d8, "M9-8L19-20L26-12L19-15L12-4L24-6L28 4L22-1L13 2L23 9L22 20L19 11L9 7Z"),
            (0xb79bff, "M0-15A17 17 0 0 1 0 19Z"),
            (0xffffff, "M1 0A6 6 0 0 1 13 0A6 6 0 0 1 1 0Z"),
            (INK, "M3 1A3 3 0 0 1 9 1A3 3 0 0 1 3 1ZM0 11L5 9Q4 14 0 14Z"),
        ],
    }
}

pub fn paint_helper(brush: Brush, helper: Helper) {
    brush.sprite(("helper", helper as u32), &|brush| {
        brush.disc(FACE_RADIUS, Colour::hex(0x1f4a4a));
        brush.ring(FACE_RADIUS, Colour::hex(0x6ff2a8), 2.0);
        for &(colour, outline) in halves(helper) {
            let half = Path::parse(outline).unwrap_or_default();
            // The halves overlap a little, so that no seam shows.
            for side in [Vec2::ONE, vec2(-1.0, 1.0)] {
                brush.stretched(side).at(vec2(-0.3, 0.0)).fill(&half, Colour::hex(colour));
            }
        }
    });
}
