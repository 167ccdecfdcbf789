//! A result as a picture to share, and the medal that is on it.

use std::sync::Arc;

use super::{Bounds, Brush, Emblem, Text, TextId, gold_gradient, paint_panel, paint_thumbnail};
use crate::graphics::{Colour, Path};
use crate::physics::{Vec2, vec2};
use crate::table::{Table, Theme};

pub struct ResultCard {
    pub table: Arc<Table>,
    /// The game's title, a line under it, one over the score, and one under that.
    pub lines: [String; 4],
    pub score: String,
    pub medal: u32,
}

pub fn medal_name(medal: u32) -> TextId {
    [TextId::NoMedal, TextId::Bronze, TextId::Silver, TextId::Gold][medal.min(3) as usize]
}

/// From 1, for bronze, to 3, with a radius of 20. Each has as many stars, so colour is not needed.
pub fn paint_medal(brush: Brush, medal: u32) {
    let colour = Colour::hex([0x5a5470, 0xd08a50, 0xd5dcf0, 0xffcf3a][medal.min(3) as usize]);
    brush.disc(20.0, colour.darker(0.35));
    brush.disc(17.0, colour);
    for star in 0..medal.min(3) {
        let across = 10.5 * (f64::from(star) - f64::from(medal - 1) / 2.0);
        Emblem::Star.paint(brush.at(vec2(across, 0.0)).scaled(0.58), colour.darker(0.65));
    }
}

impl ResultCard {
    /// A mini game's card is five by four.
    pub fn size(is_wide: bool) -> Vec2 {
        if is_wide { vec2(750.0, 600.0) } else { vec2(600.0, 860.0) }
    }

    pub fn paint(&self, brush: Brush, is_wide: bool, theme: &Theme) {
        let [title, subtitle, caption, footer] = &self.lines;
        let size = Self::size(is_wide);
        // The middle of the words, their width, and how far down the title and the caption are.
        let (board, x, room, top, middle) = if is_wide {
            (Bounds::around(vec2(200.0, 300.0), vec2(316.0, 516.0)), 548.0, 340.0, 120.0, 300.0)
        } else {
            (Bounds::around(vec2(300.0, 370.0), vec2(284.0, 430.0)), 300.0, 460.0, 66.0, 622.0)
        };
        let write = |y, text: Text| brush.at(vec2(x, y)).text_within(room, &text);
        // The board comes first, and the rest is painted round it, since no host is sure to clip.
        paint_thumbnail(brush, 0, &self.table, board);
        for (min, max) in [
            (Vec2::ZERO, vec2(size.x, board.min.y)),
            (vec2(0.0, board.max.y), size),
            (Vec2::ZERO, vec2(board.min.x, size.y)),
            (vec2(board.max.x, 0.0), size),
        ] {
            brush.fill(&Path::rect(min, max), theme.background);
        }
        brush.stroke(&Path::round_rect(Vec2::splat(12.0), size - 12.0, 24.0), theme.trim, 3.0);
        brush.stroke(&Path::rect(board.min, board.max), theme.trim, 3.0);
        write(top, Text::new(title, 56, gold_gradient(theme, 56)));
        write(top + 56.0, Text::new(subtitle, 24, theme.text));
        write(middle, Text::new(caption, 30, theme.ink(theme.highlight, 0.0)));
        write(middle + 186.0, Text::new(footer, 26, theme.text));
        if self.score.is_empty() {
            return;
        }
        let panel = Bounds::around(vec2(x, middle + 93.0), vec2(room, 112.0));
        paint_panel(brush, panel, theme);
        let medal_room = if self.medal > 0 { 90.0 } else { 0.0 };
        let score = Text::new(&self.score, 68, gold_gradient(theme, 68));
        let at = panel.centre() + vec2(medal_room / 2.0, 0.0);
        brush.at(at).text_within(room - 50.0 - medal_room, &score);
        if self.medal > 0 {
            paint_medal(brush.at(at.with_x(panel.min.x + 62.0)).scaled(2.0), self.medal);
        }
    }
}
