//! Score reels: a drum for each figure, which only ever turns forwards.

use super::slots::Slot;
use crate::graphics::{Colour, Paint, Path};
use crate::physics::{direction, vec2};
use crate::view::{Brush, Text};

const DRUMS: usize = 7;
/// In figures a ms.
const SPEED: f64 = 0.014;
const INK: Colour = Colour::hex(0x201810);
const ENAMEL: Colour = Colour::hex(0xf6ecd2);

/// How far each drum has turned, from 0 to 10, the units first.
#[derive(Clone, Copy, Debug, Default)]
pub struct Reels([f64; DRUMS]);

impl Reels {
    pub fn of(score: u64) -> Self {
        Self(std::array::from_fn(|place| (score / 10_u64.pow(place as u32) % 10) as f64))
    }

    pub fn advance(&mut self, dt_ms: f64, score: u64) {
        for (drum, goal) in self.0.iter_mut().zip(Self::of(score).0) {
            let is_nearly_there = (goal - *drum).rem_euclid(10.0) <= SPEED * dt_ms;
            *drum = if is_nearly_there { goal } else { (*drum + SPEED * dt_ms) % 10.0 };
        }
    }

    pub fn paint(self, brush: Brush, slot: Slot) {
        let brush = brush.at(slot.at).scaled((slot.room / 330.0).min(1.0));
        let half = vec2(20.0, 27.0);
        let shade =
            [(0.0, ENAMEL.darker(0.55)), (0.3, ENAMEL), (0.7, ENAMEL), (1.0, ENAMEL.darker(0.55))];
        for (place, drum) in (0..).zip(self.0) {
            let brush = brush.at(vec2(46.0 * (3.0 - f64::from(place)), 0.0));
            brush.sprite(("reel", 0), &|brush| {
                let window = Path::round_rect(-half, half, 4.0);
                brush.stroke(&window, INK, 5.0);
                brush.fill(&window, Paint::linear(-half.with_x(0.0), half.with_x(0.0), &shade));
            });
            // One figure turns away as the next comes round.
            for figure in [drum.floor(), drum.floor() + 1.0] {
                let turn = direction(90.0 * (figure - drum));
                let brush =
                    brush.at(vec2(0.0, turn.y * 22.0)).stretched(vec2(1.0, turn.x.max(0.05)));
                brush.faded(turn.x).text(&Text::new(&(figure as u32 % 10).to_string(), 44, INK));
            }
        }
    }
}
