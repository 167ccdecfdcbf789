//! The level picker: a page of thumbnails, with stars, best scores and locks.

use super::{Action, App, Page, Screen, paint_stars};
use crate::app::library::Shelf;
use crate::format::Path;
use crate::physics::{Vec2, vec2};
use crate::view::{Bounds, Brush, Emblem, Face, Icon, Text, Word, grouped};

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
    let zoom = if shelf.count() <= COLUMNS { 2 } else { 1 };
    let (columns, pitch) = (COLUMNS / zoom, PITCH * zoom as f64);
    shelf.ids().enumerate().skip(page * PAGE).take(PAGE).map(move |(index, id)| {
        let place = vec2((index % columns) as f64, (index % PAGE / columns) as f64);
        (index, id, Bounds::around(CORNER + pitch * (place + 0.5), pitch - GUTTER))
    })
}

impl App {
    pub(super) fn lay_out_picker(&self, page: &mut Page, number: usize, sheet: usize) {
        let (shelf, language) = (&self.library.catalogue.games[number], page.language);
        self.heading(page, language.translate(&shelf.name));
        for (index, id, cell) in
            page_of(shelf, sheet).filter(|&(index, ..)| shelf.is_open(index, &self.profile))
        {
            let stars =
                language.fill(Word::LevelStars, &[&self.profile.stars(id).to_string(), "3"]);
            let said = [
                self.caption(shelf, index, id),
                language.count(Word::BestScore, self.profile.best(id)),
                stars,
            ];
            let count = if index < shelf.levels.len() { 3 } else { 2 };
            page.button(
                cell,
                Face::Card,
                &said.each_ref().map(String::as_str)[..count].join(". "),
                Action::Open(id.clone()),
            );
        }
        self.back_button(page);
        let sheets = shelf.count().div_ceil(PAGE);
        if sheets > 1 {
            let next = Screen::Picker { shelf: number, page: (sheet + 1) % sheets };
            self.corner(page, -2, Icon::Onward, Word::NextPage, Action::Show(next));
        }
    }

    fn caption(&self, shelf: &Shelf, index: usize, id: &str) -> String {
        let name = self
            .style
            .language
            .translate(self.library.get(id).map_or("", |(table, _)| &table.name));
        if index < shelf.levels.len() { format!("{} {name}", index + 1) } else { name.to_owned() }
    }

    pub(super) fn paint_picker(&self, brush: Brush, shelf: usize, page: usize) {
        let (shelf, theme) = (&self.library.catalogue.games[shelf], self.theme());
        for (index, id, cell) in page_of(shelf, page) {
            let frame = Bounds { min: cell.min, max: cell.max - vec2(0.0, CAPTION) };
            let (is_level, is_open) =
                (index < shelf.levels.len(), shelf.is_open(index, &self.profile));
            brush.fill(&Path::rect(cell.min, cell.max), theme.background.faded(0.85));
            self.paint_picture(brush, index, id, frame);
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
            let name = self.caption(shelf, index, id);
            let (y, size) = if is_level { (16.0, 19) } else { (29.0, 29) };
            caption
                .at(vec2(0.0, y))
                .text_within(cell.size().x - 10.0, &Text::new(&name, size, theme.text));
            if is_level {
                paint_stars(caption.at(vec2(0.0, 40.0)), self.profile.stars(id).into(), theme);
            }
            let best = self.profile.best(id);
            if best > 0 {
                caption.at(vec2(0.0, 63.0)).text_within(
                    cell.size().x - 10.0,
                    &Text::new(&grouped(best), 17, theme.highlight),
                );
            }
        }
    }
}
