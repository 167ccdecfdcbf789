//! Large lettering over a table that has been cleared, when there is no ball left to hide.

use crate::app::services::Services;
use crate::game::Game;
use crate::graphics::Path;
use crate::physics::{Vec2, direction};
use crate::view::{Brush, Text, TextId, gold_gradient, overshoot};

const ENTER_MS: f64 = 380.0;
const RAYS: u32 = 14;

pub fn paint(brush: Brush, game: &Game, age_ms: f64, services: &Services) {
    let theme = services.theme(Some(game));
    let entered = if services.style.reduced_motion { 1.0 } else { overshoot(age_ms / ENTER_MS) };
    let fit = (services.layout.table_room().size().x / 600.0).min(1.0);
    let brush = brush.at(services.layout.over_table(game.table(), 0.5)).scaled(entered * fit);
    for ray in 0..RAYS {
        let edge = |side: f64| direction(360.0 * f64::from(ray) / f64::from(RAYS) + 5.0 * side);
        let reach = if ray % 2 == 0 { 290.0 } else { 210.0 };
        let shape =
            Path::polygon(&[Vec2::ZERO, edge(-1.0) * 120.0, edge(0.0) * reach, edge(1.0) * 120.0]);
        brush.fill(&shape, theme.trim.lighter(0.3).faded(0.55));
    }
    let words = Text::new(services.language().say(TextId::Cleared), 104, gold_gradient(theme, 104));
    brush.text_within(520.0, &words.outlined(theme.background));
}
