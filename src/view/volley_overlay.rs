//! What Volley adds over its table: the line that no shape may cross, the balls, the haste and the charms.

use super::ease::pulse;
use super::effects::RunEffects;
use super::looks::shown_centre;
use super::run_colours::MULT;
use super::run_overlay::paint_tray;
use super::{Brush, Emblem, Text};
use crate::game::{Game, Volley, shapes};
use crate::parts::Kind;
use crate::physics::vec2;

/// The line brightens as shapes come near. It is red, and so is a glow under each shape, while those
/// will end the game when they rise.
pub fn paint_volley_floor(brush: Brush, volley: &Volley, game: &Game) {
    let table = game.table();
    let beat =
        if brush.style().reduced_motion { 0.5 } else { pulse(f64::from(game.time_ms()) / 800.0) };
    let rows = &volley.rules.rows;
    let theme = brush.style().colours(&table.theme);
    let is_near =
        shapes(game.parts()).any(|(_, shape)| shape.at.y < rows.top() + 3.0 * rows.step.y);
    let (mut colour, width) =
        if is_near { (theme.trim, 6.0) } else { (theme.text.faded(0.6), 4.0) };
    for (_, shape) in shapes(game.parts()).filter(|(_, shape)| volley.is_at_top(shape)) {
        let brush = brush.at(shown_centre(shape, game)).faded(0.5 + 0.5 * beat);
        brush.glow(2.4 * shape.radius, MULT);
        brush.ring(shape.radius + 9.0, MULT, 4.0);
        colour = MULT;
    }
    let y = rows.top() - 0.35 * rows.step.y;
    brush.line(vec2(0.03 * table.size.x, y), vec2(0.97 * table.size.x, y), colour, width);
}

pub fn paint_volley_top(
    brush: Brush,
    volley: &Volley,
    game: &Game,
    effects: &RunEffects,
    scale: f64,
) {
    let theme = brush.style().colours(&game.table().theme);
    if let Kind::Launcher(launcher) = game.ball_source() {
        let balls = format!("×{}", volley.stream.map_or(game.lives(), |stream| stream.to_fire));
        let text = Text::new(&balls, 28, theme.text).outlined(theme.background);
        brush.at(launcher.at + vec2(-100.0, 0.0)).scaled(scale).text(&text);
        let sign = brush.at(launcher.at + vec2(96.0, 0.0));
        if game.haste() > 1.2 {
            sign.sprite(("haste", 0), &|brush| {
                Emblem::Chevrons.paint(brush.turned(90.0).scaled(1.8), theme.highlight)
            });
        } else if volley.frozen > 0 {
            sign.sprite(("frozen", 0), &|brush| {
                Emblem::Snowflake.paint(brush.scaled(1.8), theme.text)
            });
        }
    }
    paint_tray(brush, game, effects);
    effects.paint_tokens(brush, &volley.rules.picks, scale);
}
