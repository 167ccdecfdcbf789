//! How the playfields are shown, one over another.

use super::Brush;
use super::art::paint_level;
use super::looks::{Look, PartLook, SHADOW_OFFSET, look, paint_deck};
use super::pictures::Image;
use crate::parts::Kind;
use crate::physics::Level;
use crate::table::{Layer, Table};

/// Of an upper playfield above the main one, in px.
pub const DECK_HEIGHT: f64 = 42.0;
/// A lower playfield is seen through glass, which flattens it to this share of its height.
const FLATTENED: f64 = 0.3;
/// A ball down there is shown at this share of its size.
pub const SUNKEN_SCALE: f64 = 0.86;

/// How high a level's floor is shown, in px, and the scale of heights above that.
pub fn elevation(level: Level) -> (f64, f64) {
    match level {
        ..0 => (0.0, FLATTENED),
        0 => (0.0, 1.0),
        1.. => (DECK_HEIGHT, 1.0),
    }
}

/// Those of a level's parts that are on the table for the whole game.
pub fn fixed_looks<'a>(
    brush: Brush<'a>,
    table: &'a Table,
    level: Level,
) -> impl Iterator<Item = PartLook<'a>> {
    let parts = table.parts.iter().filter(move |part| !part.is_spare() && part.level == level);
    parts.map(move |part| PartLook::of(part, brush))
}

/// A level's art, and whatever is let into it.
pub fn paint_floor(brush: Brush, table: &Table, level: Level) {
    let theme = brush.style().colours(&table.theme);
    for part in table.parts.iter().filter(|part| part.level == level) {
        if let Kind::Deck(deck) = &part.kind {
            paint_deck(brush, deck, theme);
        }
    }
    if !brush.style().high_contrast {
        paint_level(brush, &table.art, Layer::Playfield, level);
    }
    if let Some(image) = Image::find(brush, theme, |it| &it.playfield).filter(|_| level == 0) {
        image.paint(brush.at(table.size / 2.0), table.size);
    }
    for look in fixed_looks(brush, table, level) {
        look.floor(brush, theme);
    }
    for part in &table.parts {
        look(&part.kind).exit(brush, theme, level);
    }
}

pub fn paint_shadows(brush: Brush, table: &Table, level: Level) {
    for look in fixed_looks(brush, table, level) {
        look.shadow(brush.at(SHADOW_OFFSET));
    }
}

/// All that stands on a level and never changes.
pub fn paint_bodies(brush: Brush, table: &Table, level: Level) {
    let theme = brush.style().colours(&table.theme);
    for look in fixed_looks(brush, table, level) {
        look.body(brush, theme);
    }
    if !brush.style().high_contrast {
        paint_level(brush, &table.art, Layer::Raised, level);
    }
    for look in fixed_looks(brush, table, level) {
        look.top(brush, theme);
    }
}
