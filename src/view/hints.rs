//! How to play, shown over the table while a ball waits.

use super::{Bounds, Brush, Language, Layout, Text, TextId, paint_panel};
use crate::game::Game;
use crate::graphics::Path;
use crate::parts::Kind;
use crate::physics::vec2;
use crate::table::Mode;

pub struct KeyNames {
    /// Of left, right, launch, and the nudges to the left, up and to the right.
    pub names: [String; 6],
    pub is_pad: bool,
}

/// How to launch, how to flip or steer, and in pinball how to nudge. With no `keys`, it speaks of touch.
pub fn instructions(game: &Game, keys: Option<&KeyNames>, language: &Language) -> Vec<String> {
    let is_charged = game.tuning().is_charged();
    let [launch, aim, steer] = if keys.is_some_and(|keys| keys.is_pad) {
        [TextId::PadToLaunch, TextId::PadToAim, TextId::PadToMove]
    } else {
        [TextId::KeyToLaunch, TextId::KeysToAim, TextId::KeysToMove]
    };
    let texts: &[TextId] = match (game.table().mode, keys.is_some()) {
        (Mode::Pinball | Mode::Run, false) => {
            &[TextId::HoldAnywhere, TextId::TapToFlip, TextId::SwipeToNudge]
        }
        (Mode::Pinball | Mode::Run, true) => {
            &[TextId::HoldKey, TextId::KeysToFlip, TextId::KeysToNudge]
        }
        (Mode::Pegs, false) if is_charged => &[TextId::HoldToAim, TextId::HoldForPower],
        (Mode::Pegs, true) if is_charged => &[TextId::HoldKey, aim],
        (Mode::Pegs | Mode::Volley, false) => &[TextId::DragToAim, TextId::LetGoToFire],
        (Mode::Pegs | Mode::Volley, true) => &[launch, aim],
        (Mode::Bricks, false) => &[TextId::TapToLaunch, TextId::SlideToMove],
        (Mode::Bricks, true) => &[launch, steer],
    };
    let keys = keys.map_or([""; 6], |keys| keys.names.each_ref().map(String::as_str));
    let first_keys = [2, 0, 3];
    texts.iter().zip(first_keys).map(|(&text, first)| language.fill(text, &keys[first..])).collect()
}

/// Says everything before the first launch. After that, only pinball has its power bar here. On a
/// wide screen the table is small, so the side panel has the words.
pub fn paint_hints(
    brush: Brush,
    game: &Game,
    layout: &Layout,
    keys: Option<&KeyNames>,
    is_first: bool,
) {
    let table = game.table();
    let language = &brush.style().language;
    let theme = brush.style().colours(&table.theme);
    let is_first = is_first && !layout.is_wide();
    let has_bar = table.mode.has_flippers();
    if !has_bar && (!is_first || game.charge().is_some()) {
        return;
    }
    let instructions = instructions(game, keys, language);
    let [launch, control, nudge @ ..] = &instructions[..] else { return };
    let tip = match nudge {
        [nudge] if table.rules.tip.is_empty() => nudge,
        _ => language.translate(&table.rules.tip),
    };
    let top = if has_bar { 66.0 } else { 32.0 };
    // A run is against the clock, which nothing else would say in time.
    let aim = table.rules.card.first().filter(|_| table.mode == Mode::Run);
    let aim = aim.map_or("", |aim| language.translate(aim));
    let bright = theme.ink(theme.highlight, 0.0);
    let lines = [(control.as_str(), 23, theme.text), (aim, 21, bright), (tip, 21, bright)];
    let lines = lines.iter().filter(|(words, ..)| is_first && !words.is_empty());
    let bottom = top - 8.0 + 33.0 * lines.clone().count() as f64;

    let share = match table.mode {
        Mode::Pinball => 0.69,
        Mode::Run => 0.66,
        Mode::Pegs if matches!(game.ball_source(), Kind::Launcher(it) if it.down) => 0.87,
        Mode::Pegs => 0.765,
        Mode::Volley => 0.45,
        Mode::Bricks => 0.66,
    };
    let card = brush.at(layout.over_table(table, share));
    // On a wide screen it is no wider than the table.
    let card = card.scaled((layout.table_room().size().x / 470.0).min(1.0));
    card.sprite(("hint", bottom as u32), &|brush| {
        paint_panel(
            brush.faded(0.93),
            Bounds { min: vec2(-225.0, -40.0), max: vec2(225.0, bottom) },
            theme,
        );
    });
    card.at(vec2(0.0, -7.0)).text_within(410.0, &Text::new(launch, 28, theme.ink(theme.trim, 0.4)));
    for (row, &(words, size, colour)) in (0..).zip(lines) {
        card.at(vec2(0.0, top + 33.0 * f64::from(row)))
            .text_within(410.0, &Text::new(words, size, colour));
    }
    if has_bar {
        let bar = |share: f64| Path::line(&[vec2(-170.0, 29.0), vec2(340.0 * share - 170.0, 29.0)]);
        card.stroke(&bar(1.0), theme.text.faded(0.16), 12.0);
        if let Some(charge) = game.charge() {
            card.stroke(&bar(charge), theme.highlight.mixed(theme.trim, charge), 12.0)
        }
    }
}
