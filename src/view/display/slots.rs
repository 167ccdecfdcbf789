//! Where each thing goes on the display, which is short, tall or a side panel.

use crate::graphics::{Colour, Paint};
use crate::physics::{Vec2, vec2};
use crate::view::{Brush, Layout, Text, wrap};

/// With this much height below the notch, in px, the score and the goal each have a row.
const TALL: f64 = 165.0;

#[derive(Clone, Copy)]
pub struct Slot {
    pub at: Vec2,
    pub room: f64,
    pub size: u32,
    /// Whether long text may take more lines. Otherwise it shrinks.
    pub wraps: bool,
}

impl Slot {
    pub fn write(self, brush: Brush, words: &str, paint: impl Into<Paint>) {
        brush.at(self.at).text_within(self.room, &Text::new(words, self.size, paint));
    }

    pub fn write_wrapped(self, brush: Brush, words: &str, colour: Colour) {
        if !self.wraps {
            return self.write(brush, words, colour);
        }
        // A little over the room, since one long word is better shrunk than cut.
        let words = words.replace(" · ", "\n");
        let lines = wrap(&words, |line| brush.measure(line, self.size) <= 1.2 * self.room);
        let pitch = 1.15 * f64::from(self.size);
        let top = self.at.y - pitch * (lines.len().min(3) - 1) as f64 / 2.0;
        for (row, line) in (0..3).zip(lines) {
            Self { at: self.at.with_y(top + pitch * f64::from(row)), ..self }
                .write(brush, line, colour);
        }
    }
}

pub struct Slots {
    /// Without a place of its own, the score shares the headline's, and the goal the status line's.
    pub score: Option<Slot>,
    pub headline: Slot,
    pub goal: Slot,
    pub status: Slot,
    pub lives: Vec2,
    /// By its right end.
    pub best: Slot,
}

impl Slots {
    pub fn of(layout: &Layout) -> Self {
        let glass = layout.display();
        let wraps = layout.is_wide();
        let slot = |y, room, size| Slot { at: vec2(glass.centre().x, y), room, size, wraps };
        let foot = glass.max.y - 21.0;
        let lives = vec2(glass.min.x + 24.0, foot);
        let best = |room| Slot { at: vec2(glass.max.x - 14.0, foot), ..slot(foot, room, 17) };
        if layout.is_wide() {
            let room = glass.size().x - 32.0;
            let down = |share: f64| glass.min.y + glass.size().y * share;
            return Self {
                score: Some(slot(down(0.14), room, 58)),
                headline: slot(down(0.52), room, 42),
                goal: slot(down(0.47), room, 32),
                status: slot(down(0.78), room, 28),
                lives,
                best: best(room - 90.0),
            };
        }
        let top = layout.top_row();
        let is_tall = glass.max.y - top + 42.0 >= TALL;
        let middle = (top + 26.0).midpoint(foot - 12.0);
        let headline = if is_tall { slot(middle, 590.0, 46) } else { slot(top, 460.0, 42) };
        Self {
            score: is_tall.then(|| slot(top + 2.0, 440.0, 62)),
            headline,
            goal: Slot { size: 32, ..headline },
            status: slot(foot, 380.0, 22),
            lives,
            best: best(112.0),
        }
    }
}
