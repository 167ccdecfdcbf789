//! The home screen: a card for each game.

use super::{Action, Button, MIDDLE, Screen, View};
use crate::app::library::Shelf;
use crate::format::Path;
use crate::physics::vec2;
use crate::view::{Align, Bounds, Brush, Emblem, Face, Text, gilt, grouped, paint_panel};

const TOP: f64 = 286.0;
const ROOM: f64 = 822.0;

fn card(index: usize, count: usize) -> Bounds {
    let pitch = ROOM / count.max(3) as f64;
    Bounds::around(vec2(MIDDLE, TOP + pitch * (index as f64 + 0.5)), vec2(572.0, pitch - 26.0))
}

pub fn buttons(view: &View) -> Vec<Button> {
    let shelves = &view.library.catalogue.games;
    let button = |(index, shelf): (usize, &Shelf)| {
        let action = match shelf.ids().collect::<Vec<_>>()[..] {
            [only] => Action::Open(only.clone()),
            _ => Action::Show(Screen::Picker { shelf: index, page: 0 }),
        };
        Button { bounds: card(index, shelves.len()), face: Face::Card, action }
    };
    shelves.iter().enumerate().map(button).collect()
}

pub fn paint<'a>(view: &View, brush: Brush<'a>) -> Brush<'a> {
    let (catalogue, theme) = (&view.library.catalogue, view.theme());
    let title = brush.at(vec2(MIDDLE, 136.0));
    title.stretched(vec2(2.2, 1.0)).faded(0.3).glow(130.0, theme.trim);
    title.text_within(440.0, &Text::new(&catalogue.title, 124, gilt(theme, 124)));
    title
        .at(vec2(0.0, 98.0))
        .text_within(520.0, &Text::new(&catalogue.subtitle, 28, theme.text.faded(0.85)));

    for (index, shelf) in catalogue.games.iter().enumerate() {
        let card = card(index, catalogue.games.len());
        let frame =
            Bounds { min: card.min + 18.0, max: vec2(card.min.x + 230.0, card.max.y - 18.0) };
        paint_panel(brush, card, theme);
        view.paint_picture(brush, index, &shelf.cover, frame);
        brush.stroke(&Path::rect(frame.min, frame.max), theme.trim, 2.5);

        let words = brush
            .at(vec2(frame.max.x + 26.0, card.centre().y))
            .scaled((card.size().y / 200.0).min(1.0));
        let write = |x, y, text: Text| {
            words.at(vec2(x, y)).text_within(290.0 - x, &text.aligned(Align::Left))
        };
        write(0.0, -52.0, Text::new(&shelf.name, 52, gilt(theme, 52)));
        write(0.0, 6.0, Text::new(&shelf.blurb, 23, theme.text));
        if shelf.levels.is_empty() {
            let best = shelf.ids().map(|id| view.profile.best(id)).max().filter(|&best| best > 0);
            write(
                0.0,
                58.0,
                Text::new(
                    &best.map_or("Play".to_owned(), |best| format!("Best {}", grouped(best))),
                    25,
                    theme.highlight,
                ),
            );
        } else {
            let stars: u32 = shelf.levels.iter().map(|id| view.profile.stars(id)).sum();
            Emblem::Star.paint(words.at(vec2(13.0, 58.0)).scaled(1.35), theme.trim);
            write(
                36.0,
                58.0,
                Text::new(&format!("{stars} / {}", 3 * shelf.levels.len()), 25, theme.highlight),
            );
        }
    }
    brush
}
