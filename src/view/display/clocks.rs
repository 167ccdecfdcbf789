//! A tag for each clock that is running, in a row that hangs from the display.

use super::URGENT;
use crate::game::{ClockName, Game};
use crate::graphics::{Colour, Path};
use crate::physics::vec2;
use crate::table::Theme;
use crate::view::effects::LAST_SECONDS;
use crate::view::{Brush, Layout, Text, TextId};

/// The most that a tag may take, and the gap between two, in px.
const TAG_WIDTH: f64 = 206.0;
const GAP: f64 = 6.0;
const HALF_HEIGHT: f64 = 14.0;

fn tags(game: &Game, brush: Brush, theme: &Theme) -> Vec<(String, Colour)> {
    let language = &brush.style().language;
    let mut tags = Vec::new();
    if let Some(times @ 2..) = game.pinball().map(|pinball| pinball.times()) {
        tags.push((language.count(TextId::AllScores, times.into()), theme.trim));
    }
    for clock in game.clocks() {
        let seconds = clock.left_ms.div_ceil(1000);
        let (name, colour) = match clock.name {
            ClockName::Task(name) if seconds <= LAST_SECONDS => (language.translate(name), URGENT),
            ClockName::Task(name) => (language.translate(name), theme.highlight),
            ClockName::BallSave => (language.say(TextId::ClockSave), theme.text),
            ClockName::Combo => (language.say(TextId::ClockCombo), theme.text),
            ClockName::Choice => (language.say(TextId::ClockChoice), theme.trim),
            ClockName::Cannon => (language.say(TextId::ClockCannon), theme.trim),
        };
        let left = language.count(TextId::Seconds, seconds.into());
        tags.push((format!("{name} · {left}"), colour));
    }
    tags
}

pub fn paint_clocks(brush: Brush, game: &Game, layout: &Layout, theme: &Theme) {
    let tags = tags(game, brush, theme);
    let room = layout.table_room();
    let count = tags.len() as f64;
    let pitch = (room.size().x.min(layout.content().max.x) / count).min(TAG_WIDTH);
    let half = vec2((pitch - GAP) / 2.0, HALF_HEIGHT);
    for (place, (words, colour)) in (0..).zip(tags) {
        let across = pitch * (f64::from(place) - (count - 1.0) / 2.0);
        let brush = brush.at(vec2(room.centre().x + across, room.min.y + HALF_HEIGHT + 5.0));
        let tag = Path::round_rect(-half, half, half.min_element());
        brush.fill(&tag, theme.background.faded(0.88));
        brush.stroke(&tag, colour, 1.5);
        brush.text_within(2.0 * half.x - 14.0, &Text::new(&words, 19, colour.lighter(0.4)));
    }
}
