//! The three counts before a paused ball goes on.

use crate::app::services::Services;
use crate::game::Game;
use crate::view::{Brush, Text, ease_out, gold_gradient};

/// Of each count, in ms.
const COUNT_MS: f64 = 600.0;
pub const LENGTH_MS: f64 = 3.0 * COUNT_MS;

/// Whether the next `dt_ms` bring the two or the one.
pub fn has_new_number(age_ms: f64, dt_ms: f64) -> bool {
    [COUNT_MS, 2.0 * COUNT_MS].iter().any(|time| (age_ms..age_ms + dt_ms).contains(time))
}

pub fn paint(brush: Brush, game: &Game, age_ms: f64, services: &Services) {
    let theme = services.theme(Some(game));
    let counts = age_ms / COUNT_MS;
    let number = ["3", "2", "1"][(counts as usize).min(2)];
    let swell = if services.style.reduced_motion {
        1.0
    } else {
        1.4 - 0.4 * ease_out(counts.fract() * 3.0)
    };
    // Clear of the flippers and of the ball, which the player is looking for.
    let is_ball_high = game.player_balls().any(|ball| ball.position.y < 0.45 * game.table().size.y);
    let brush =
        brush.at(services.layout.over_table(game.table(), if is_ball_high { 0.62 } else { 0.29 }));
    brush.faded(0.7).disc(96.0, theme.background);
    brush.ring(96.0, theme.trim, 3.0);
    brush.scaled(swell).text(&Text::new(number, 130, gold_gradient(theme, 130)));
}
