//! How to play, shown over the table while a ball waits.

use super::{Bounds, Brush, Stage, Text, paint_panel};
use crate::format::Path;
use crate::game::Game;
use crate::physics::vec2;
use crate::table::Mode;

/// What the player is holding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Touch,
    Keyboard,
}

fn instructions(mode: Mode, device: Device) -> [&'static str; 2] {
    match (mode, device) {
        (Mode::Pinball, Device::Touch) => {
            ["Hold anywhere, then let go", "Tap left or right to flip"]
        }
        (Mode::Pinball, Device::Keyboard) => ["Hold Space, then let go", "← and → to flip"],
        (Mode::Pegs, Device::Touch) => {
            ["Hold to aim, let go to shoot", "The longer you hold, the harder"]
        }
        (Mode::Pegs, Device::Keyboard) => ["Hold Space, then let go", "Mouse, or ← and →, to aim"],
        (Mode::Bricks, Device::Touch) => ["Tap to launch", "Slide anywhere to move"],
        (Mode::Bricks, Device::Keyboard) => {
            ["Space or a click to launch", "Mouse, or ← and →, to move"]
        }
    }
}

/// Says everything before the first launch. After that, only pinball has its power bar here.
pub fn paint_hints(brush: Brush, game: &Game, device: Device, is_first: bool) {
    let (table, theme) = (game.table(), &game.table().theme);
    let has_bar = table.mode == Mode::Pinball;
    if !has_bar && (!is_first || game.charge().is_some()) {
        return;
    }
    let [launch, control] = instructions(table.mode, device);
    let tip = match device {
        _ if !has_bar || !table.rules.tip.is_empty() => &table.rules.tip,
        Device::Touch => "Swipe to nudge",
        Device::Keyboard => "X, ↑ and . to nudge",
    };
    let top = if has_bar { 66.0 } else { 32.0 };
    let lines = [(control, 23, theme.text), (tip, 21, theme.highlight)];
    let lines = lines.iter().filter(|(words, ..)| is_first && !words.is_empty());
    let bottom = top - 8.0 + 33.0 * lines.clone().count() as f64;

    let card = brush
        .at(vec2(Stage::DESIGN.x / 2.0, if table.mode == Mode::Bricks { 770.0 } else { 838.0 }));
    card.sprite(("hint", bottom as u32), &|brush| {
        paint_panel(
            brush.faded(0.93),
            Bounds { min: vec2(-225.0, -40.0), max: vec2(225.0, bottom) },
            theme,
        );
    });
    card.at(vec2(0.0, -7.0)).text_within(410.0, &Text::new(launch, 28, theme.trim.lighter(0.4)));
    for (row, &(words, size, colour)) in (0..).zip(lines) {
        card.at(vec2(0.0, top + 33.0 * f64::from(row)))
            .text_within(410.0, &Text::new(words, size, colour));
    }
    if has_bar {
        let bar = |share: f64| Path::line(&[vec2(-170.0, 29.0), vec2(340.0 * share - 170.0, 29.0)]);
        card.stroke(&bar(1.0), theme.text.faded(0.16), 12.0);
        game.charge().into_iter().for_each(|charge| {
            card.stroke(&bar(charge), theme.highlight.mixed(theme.trim, charge), 12.0)
        });
    }
}
