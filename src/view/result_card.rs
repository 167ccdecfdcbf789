//! A day's result as a picture to share, and the medal that is on it.

use std::sync::Arc;

use super::{Bounds, Brush, Emblem, Text, TextId, gold_gradient, paint_panel, paint_thumbnail};
use crate::graphics::{Colour, Path};
use crate::physics::{Vec2, vec2};
use crate::table::{Table, Theme};

pub struct ResultCard {
    pub table: Arc<Table>,
    /// The game's title, the date, the twist, and the player's name and streak.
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
    pub const SIZE: Vec2 = vec2(600.0, 860.0);

    pub fn paint(&self, brush: Brush, theme: &Theme) {
        let [title, date, twist, player] = &self.lines;
        let write = |y, text: Text| brush.at(vec2(Self::SIZE.x / 2.0, y)).text_within(520.0, &text);
        let board = Bounds::around(vec2(300.0, 370.0), vec2(284.0, 430.0));
        // The board comes first, and the rest is painted round it, since no host is sure to clip.
        paint_thumbnail(brush, 0, &self.table, board);
        for (min, max) in [
            (Vec2::ZERO, vec2(Self::SIZE.x, board.min.y)),
            (vec2(0.0, board.max.y), Self::SIZE),
            (Vec2::ZERO, vec2(board.min.x, Self::SIZE.y)),
            (vec2(board.max.x, 0.0), Self::SIZE),
        ] {
            brush.fill(&Path::rect(min, max), theme.background);
        }
        brush.stroke(
            &Path::round_rect(Vec2::splat(12.0), Self::SIZE - 12.0, 24.0),
            theme.trim,
            3.0,
        );
        brush.stroke(&Path::rect(board.min, board.max), theme.trim, 3.0);
        write(66.0, Text::new(title, 56, gold_gradient(theme, 56)));
        write(122.0, Text::new(date, 24, theme.text));
        write(622.0, Text::new(twist, 30, theme.highlight));
        paint_panel(brush, Bounds::around(vec2(300.0, 715.0), vec2(460.0, 112.0)), theme);
        write(808.0, Text::new(player, 26, theme.text));
        let middle = if self.medal > 0 { 345.0 } else { 300.0 };
        let score = Text::new(&self.score, 68, gold_gradient(theme, 68));
        brush.at(vec2(middle, 715.0)).text_within(320.0, &score);
        if self.medal > 0 {
            paint_medal(brush.at(vec2(132.0, 715.0)).scaled(2.0), self.medal);
        }
    }
}
