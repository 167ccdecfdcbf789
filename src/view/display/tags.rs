//! A row that hangs from the display: a tag for each clock that is running, and a friend's score.

use super::{ScoreTarget, URGENT};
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
const LANE: f64 = 8.0;
const FRIEND: Colour = Colour::hex(0xff8ae0);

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

/// A lane for each racer, across the top of the table. Its end is the score to beat.
fn paint_lanes(brush: Brush, scores: [(u64, Colour); 2], end: u64, layout: &Layout) {
    let room = layout.table_room();
    for (lane, (score, colour)) in (0..).zip(scores) {
        let corner = room.min + vec2(0.0, LANE * f64::from(lane));
        let bar = |share: f64| Path::rect(corner, corner + vec2(share * room.size().x, LANE - 1.0));
        brush.fill(&bar(1.0), Colour::BLACK.faded(0.6));
        brush.fill(&bar((score as f64 / end.max(1) as f64).min(1.0)), colour);
    }
}

pub fn paint_tags(
    brush: Brush,
    game: &Game,
    score: u64,
    target: ScoreTarget,
    layout: &Layout,
    theme: &Theme,
) {
    let mut tags = tags(game, brush, theme);
    let mut room = layout.table_room();
    if let ScoreTarget::Race { last, now } = target {
        paint_lanes(brush, [(score, theme.trim), (now, FRIEND)], last, layout);
        let text = if score >= now { TextId::FriendBehind } else { TextId::FriendAhead };
        tags.insert(0, (brush.style().language.count(text, now), FRIEND));
        room.min.y += 2.0 * LANE;
    }
    // One alone would hide a launcher at the top.
    if !game.table().mode.has_flippers() {
        room.max.x -= 2.0 * GAP;
        room.min.x = room.max.x - TAG_WIDTH;
    }
    let count = tags.len() as f64;
    let pitch = (room.size().x.min(layout.content().max.x) / count).min(TAG_WIDTH);
    let half = vec2((pitch - GAP) / 2.0, HALF_HEIGHT);
    for (place, (words, colour)) in (0..).zip(tags) {
        let across = pitch * (f64::from(place) - (count - 1.0) / 2.0);
        let brush = brush.at(vec2(room.centre().x + across, room.min.y + HALF_HEIGHT + 5.0));
        let tag = Path::round_rect(-half, half, half.min_element());
        brush.fill(&tag, theme.background.faded(0.88));
        brush.stroke(&tag, colour, 1.5);
        brush.text_within(2.0 * half.x - 14.0, &Text::new(&words, 19, theme.ink(colour, 0.4)));
    }
}
