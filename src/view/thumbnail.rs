//! A still picture of a table, for the menus and the editor.

use std::sync::Arc;

use super::{
    Bounds, Brush, CacheMode, Camera, Drawing, Painter, Placement, SpriteKey, TableView, Text,
};
use crate::game::Game;
use crate::graphics::{Paint, Path};
use crate::physics::{Vec2, vec2};
use crate::table::{Mode, Table, Tuning};

/// Fills `frame` with the table as it starts, from under its score display. `key` tells it from
/// the other thumbnails.
pub fn paint_thumbnail(brush: Brush, key: u32, table: &Arc<Table>, frame: Bounds) {
    let crop = Bounds { min: Vec2::ZERO, max: frame.size() };
    brush.at(frame.min).cached(("thumbnail", key), CacheMode::Cropped(crop), &|brush| {
        let game = Game::new(table.clone(), Tuning::default(), 0);
        let zoom = frame.size().x / table.size.x;
        let unseen = table.size.y - frame.size().y / zoom;
        // Volley's shapes start at the bottom.
        let top = if table.mode == Mode::Volley && unseen > 0.0 {
            0.9 * unseen
        } else {
            (unseen / 2.0).min(120.0)
        };
        let camera = Camera::flat(vec2(0.0, -top * zoom), zoom);
        paint_uncached(camera.apply(brush), &game, camera.sees(crop));
    });
}

/// A game as it stands, in its table's units, with nothing kept or taken from what is kept.
pub fn paint_uncached(brush: Brush, game: &Game, crop: Bounds) {
    TableView::of(game).paint(brush.through(&Uncached(brush.painter())), game, crop, 1.0);
}

/// Paints sprites afresh, because those that a painter keeps belong to another table.
struct Uncached<'a>(&'a dyn Painter);

impl Painter for Uncached<'_> {
    fn fill(&self, place: &Placement, path: &Path, paint: &Paint) {
        self.0.fill(place, path, paint);
    }

    fn stroke(&self, place: &Placement, path: &Path, paint: &Paint, width: f64) {
        self.0.stroke(place, path, paint, width);
    }

    fn text(&self, place: &Placement, text: &Text) {
        self.0.text(place, text);
    }

    fn measure(&self, text: &str, size: u32) -> f64 {
        self.0.measure(text, size)
    }

    fn image_size(&self, name: &str) -> Option<Vec2> {
        self.0.image_size(name)
    }

    fn image(&self, place: &Placement, name: &str, bounds: Bounds) {
        self.0.image(place, name, bounds);
    }

    fn sprite(&self, place: &Placement, _: SpriteKey, _: CacheMode, drawing: Drawing) {
        drawing(Brush::new(self, *place));
    }
}
