//! The level picker: a page of thumbnails, with stars, best scores and locks.

use super::{Action, Button, MIDDLE, Screen, View, paint_stars};
use crate::app::library::Shelf;
use crate::format::Path;
use crate::physics::{Vec2, vec2};
use crate::view::{Bounds, Brush, Emblem, Face, Hud, Icon, Text, gilt, grouped};

const COLUMNS: usize = 4;
pub const PAGE: usize = 16;
const CORNER: Vec2 = vec2(16.0, 94.0);
const PITCH: Vec2 = vec2(152.0, 252.0);
const GUTTER: f64 = 14.0;
/// The height of the words under a thumbnail.
const CAPTION: f64 = 76.0;

/// Each table on a page: its place on the shelf, its id and its cell.
pub fn page_of(shelf: &Shelf, page: usize) -> impl Iterator<Item = (usize, &String, Bounds)> {
    // A few tables get larger pictures, in half as many columns.
    let zoom = if shelf.ids().count() <= COLUMNS { 2 } else { 1 };
    let (columns, pitch) = (COLUMNS / zoom, PITCH * zoom as f64);
    shelf.ids().enumerate().skip(page * PAGE).take(PAGE).map(move |(index, id)| {
        let place = vec2((index % columns) as f64, (index % PAGE / columns) as f64);
        (index, id, Bounds::around(CORNER + pitch * (place + 0.5), pitch - GUTTER))
    })
}

pub fn buttons(view: &View, number: usize, page: usize) -> Vec<Button> {
    let shelf = &view.library.catalogue.games[number];
    let open = page_of(shelf, page).filter(|&(index, ..)| shelf.is_open(index, view.profile));
    let mut buttons: Vec<_> = open
        .map(|(_, id, bounds)| Button {
            bounds,
            face: Face::Card,
            action: Action::Open(id.clone()),
        })
        .collect();
    buttons.push(view.corner_button(46.0, Icon::Back, Action::Leave));
    let pages = shelf.ids().count().div_ceil(PAGE);
    if pages > 1 {
        buttons.push(view.corner_button(
            512.0,
            Icon::Onward,
            Action::Show(Screen::Picker { shelf: number, page: (page + 1) % pages }),
        ));
    }
    buttons
}

pub fn paint<'a>(view: &View, brush: Brush<'a>, shelf: usize, page: usize) -> Brush<'a> {
    let (shelf, theme) = (&view.library.catalogue.games[shelf], view.theme());
    brush
        .at(vec2(MIDDLE, Hud::top_row(view.stage)))
        .text_within(300.0, &Text::new(&shelf.name, 52, gilt(theme, 52)));
    for (index, id, cell) in page_of(shelf, page) {
        let frame = Bounds { min: cell.min, max: cell.max - vec2(0.0, CAPTION) };
        let (is_level, is_open) = (index < shelf.levels.len(), shelf.is_open(index, view.profile));
        brush.fill(&Path::rect(cell.min, cell.max), theme.background.faded(0.85));
        view.paint_picture(brush, index, id, frame);
        if !is_open {
            brush.fill(&Path::rect(frame.min, frame.max), theme.background.faded(0.55));
            Emblem::Lock.paint(brush.at(frame.centre()).scaled(2.2), theme.text.faded(0.85));
        }
        brush.stroke(
            &Path::rect(cell.min, cell.max),
            if is_open { theme.trim } else { theme.text.faded(0.2) },
            2.0,
        );

        let caption =
            brush.at(vec2(cell.centre().x, frame.max.y)).faded(if is_open { 1.0 } else { 0.5 });
        let name = view.library.get(id).map_or("", |(table, _)| &table.name);
        let name = if is_level { format!("{} {name}", index + 1) } else { name.to_owned() };
        let (y, size) = if is_level { (16.0, 19) } else { (29.0, 29) };
        caption
            .at(vec2(0.0, y))
            .text_within(cell.size().x - 10.0, &Text::new(&name, size, theme.text));
        if is_level {
            paint_stars(caption.at(vec2(0.0, 40.0)), view.profile.stars(id).into(), theme);
        }
        let best = view.profile.best(id);
        if best > 0 {
            caption
                .at(vec2(0.0, 63.0))
                .text_within(cell.size().x - 10.0, &Text::new(&grouped(best), 17, theme.highlight));
        }
    }
    brush
}
