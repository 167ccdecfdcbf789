//! How to play, shown over the table before the first launch.

use super::ease::pulse;
use super::{Bounds, Brush, Stage, Text, paint_panel};
use crate::format::Path;
use crate::physics::vec2;
use crate::table::Theme;

/// What the player is holding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Touch,
    Keyboard,
}

/// Says how to launch, and how to do the rest too if `is_first`. `charge` is the plunger's.
pub fn paint_hints(
    brush: Brush,
    theme: &Theme,
    device: Device,
    is_first: bool,
    charge: Option<f64>,
    clock_ms: f64,
) {
    let [launch, flip, nudge] = match device {
        Device::Touch => {
            ["Hold anywhere, then let go", "Tap left or right to flip", "Swipe to nudge"]
        }
        Device::Keyboard => ["Hold Space, then let go", "← and → to flip", "X, ↑ and . to nudge"],
    };
    let middle = Stage::DESIGN.x / 2.0;
    let card = brush.at(vec2(middle, 838.0));
    let height = if is_first { 168.0 } else { 92.0 };
    card.sprite(("hint", u32::from(is_first)), &|brush| {
        paint_panel(
            brush.faded(0.93),
            Bounds { min: vec2(-215.0, -40.0), max: vec2(215.0, height - 40.0) },
            theme,
        );
    });
    let beat = if charge.is_some() { 1.0 } else { 0.85 + 0.15 * pulse(clock_ms / 1300.0) };
    card.at(vec2(0.0, -7.0))
        .faded(beat)
        .text_within(390.0, &Text::new(launch, 28, theme.trim.lighter(0.4)));

    let bar = |share: f64| Path::line(&[vec2(-170.0, 29.0), vec2(340.0 * share - 170.0, 29.0)]);
    card.stroke(&bar(1.0), theme.text.faded(0.16), 12.0);
    if let Some(charge) = charge {
        card.stroke(&bar(charge), theme.highlight.mixed(theme.trim, charge), 12.0);
    }
    if is_first {
        card.at(vec2(0.0, 66.0)).text_within(390.0, &Text::new(flip, 24, theme.text));
        card.at(vec2(0.0, 100.0)).text_within(390.0, &Text::new(nudge, 21, theme.text.faded(0.7)));
    }
}
