//! The panels that come up over a game: paused, and the results.

use super::{Action, Button, MIDDLE, Screen, View, paint_stars};
use crate::format::Path;
use crate::physics::vec2;
use crate::table::Table;
use crate::view::{Bounds, Brush, Face, Text, ease_out, gilt, grouped, overshoot, paint_panel};

const PITCH: f64 = 100.0;

pub fn buttons(view: &View) -> Vec<Button> {
    let Some(session) = view.session else { return Vec::new() };
    let next = view.library.level_after(&session.id).filter(|_| session.game.stars() > 0);
    let (top, mut choices) = match (view.menu.screen, next) {
        (Screen::Paused, _) => {
            (560.0, vec![("Resume", Action::Show(Screen::Playing)), ("Restart", Action::Restart)])
        }
        (_, Some(next)) => (
            690.0,
            vec![("Next level", Action::Open(next.clone())), ("Play again", Action::Restart)],
        ),
        (_, None) => (690.0, vec![("Play again", Action::Restart)]),
    };
    choices.push(("Menu", Action::Leave));
    let button = |(row, (label, action)): (u32, _)| Button {
        bounds: Bounds::around(vec2(MIDDLE, top + PITCH * f64::from(row)), vec2(340.0, 76.0)),
        face: if row == 0 { Face::Primary(label) } else { Face::Plain(label) },
        action,
    };
    (0..).zip(choices).map(button).collect()
}

/// Returns the brush that the panel's buttons come in with.
pub fn paint<'a>(view: &View, brush: Brush<'a>) -> Brush<'a> {
    let Some(session) = view.session else { return brush };
    let (game, theme, entry) = (&session.game, view.theme(), view.menu.entry());
    let centre = vec2(MIDDLE, 600.0);
    let panel =
        brush.at(centre).scaled(0.85 + 0.15 * overshoot(entry)).at(-centre).faded(entry * 2.0);
    let line = |y, text: &Text| panel.at(vec2(MIDDLE, y)).text_within(400.0, text);

    let Bounds { min, max } = view.stage.visible();
    let top = if game.stars() > 0 { 250.0 } else { 360.0 };
    let bottom = buttons(view).last().map_or(0.0, |button| button.bounds.max.y) + 44.0;
    brush.faded(0.6 * ease_out(entry)).fill(&Path::rect(min, max), theme.background);
    paint_panel(
        panel,
        Bounds { min: vec2(MIDDLE - 230.0, top), max: vec2(MIDDLE + 230.0, bottom) },
        theme,
    );

    let Screen::Results { is_best } = view.menu.screen else {
        line(442.0, &Text::new("Paused", 52, gilt(theme, 52)));
        paint_rule_card(panel, game.table());
        return panel;
    };
    if game.stars() > 0 {
        paint_stars(
            panel.at(vec2(MIDDLE, 334.0)).scaled(4.6),
            (entry - 1.0).min(game.stars().into()),
            theme,
        );
    }
    let best = if is_best {
        "A new best!".to_owned()
    } else {
        format!("Best {}", grouped(view.profile.best(&session.id)))
    };
    line(
        424.0,
        &Text::new(if game.stars() > 0 { "Level cleared" } else { "Game over" }, 36, theme.text),
    );
    line(510.0, &Text::new(&grouped(game.score()), 72, gilt(theme, 72)));
    line(588.0, &Text::new(&best, 28, theme.highlight));
    panel
}

fn paint_rule_card(brush: Brush, table: &Table) {
    let lines = if table.rules.card.is_empty() {
        std::slice::from_ref(&table.rules.tip)
    } else {
        &table.rules.card
    };
    if lines.iter().all(String::is_empty) {
        return;
    }
    let pitch = (200.0 / lines.len() as f64).min(34.0);
    let (top, theme) = (862.0, &table.theme);
    paint_panel(
        brush,
        Bounds { min: vec2(14.0, top), max: vec2(626.0, top + 66.0 + pitch * lines.len() as f64) },
        theme,
    );
    brush
        .at(vec2(MIDDLE, top + 32.0))
        .text_within(560.0, &Text::new(&table.name, 26, theme.highlight));
    for (row, words) in (0..).zip(lines) {
        brush
            .at(vec2(MIDDLE, top + 66.0 + pitch * f64::from(row)))
            .text_within(570.0, &Text::new(words, 22, theme.text));
    }
}
