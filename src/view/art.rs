//! A table's vector art.

use oorandom::Rand32;

use super::looks::key_of;
use super::pictures::Image;
use super::{Brush, Text};
use crate::game::Game;
use crate::graphics::Path;
use crate::physics::{Level, Vec2, vec2};
use crate::table::{Art, Layer};

pub fn paint_layer(brush: Brush, art: &[Art], layer: Layer) {
    paint_level(brush, art, layer, 0);
}

pub fn paint_level(brush: Brush, art: &[Art], layer: Layer, level: Level) {
    for item in art {
        if item.layer == layer && item.level == level && item.part.is_empty() && !item.is_animated()
        {
            paint(brush, item);
        }
    }
}

/// The item at this place in a table's art, which the still layers have left out.
pub fn paint_animated(brush: Brush, game: &Game, index: usize) {
    let item = &game.table().art[index];
    let brush = brush.at_time(game.time_ms());
    if let Some(picture) = item.image.as_ref().filter(|_| !brush.style().high_contrast) {
        let key = key_of(&[index as f64, picture.frame_at(brush.time_ms()) as f64]);
        brush.sprite(("animated art", key), &|brush| paint(brush, item));
    }
}

pub fn paint_all(brush: Brush, art: &[Art]) {
    for item in art {
        paint(brush, item);
    }
}

pub fn paint(brush: Brush, item: &Art) {
    paint_copies(brush, item);
    if let Some(x) = item.mirror {
        paint_copies(brush.at(vec2(2.0 * x, 0.0)).stretched(vec2(-1.0, 1.0)), item);
    }
}

fn paint_copies(brush: Brush, item: &Art) {
    let offsets = if item.copies.is_empty() { &[Vec2::ZERO] } else { item.copies.as_slice() };
    let (count, step, turn) =
        item.repeat.map_or((1, Vec2::ZERO, 0.0), |repeat| (repeat.count, repeat.step, repeat.turn));
    for &offset in offsets {
        for copy in (0..count).map(f64::from) {
            let brush = brush.at(item.at + offset + step * copy).turned(item.rotate + turn * copy);
            paint_scattered(brush.faded(item.opacity), item);
        }
    }
}

fn paint_scattered(brush: Brush, item: &Art) {
    let Some(scatter) = item.scatter else { return paint_once(brush.scaled(item.scale), item) };
    let mut random = Rand32::new(scatter.count.into());
    let mut next = || f64::from(random.rand_float());
    for _ in 0..scatter.count {
        let place = vec2(next(), next());
        let size = 0.35 + 0.65 * next();
        paint_once(brush.at(place * scatter.area).scaled(item.scale * size).faded(size), item);
    }
}

fn paint_once(brush: Brush, item: &Art) {
    if let Some(image) = item.image.as_ref().and_then(|picture| Image::of(brush, picture)) {
        image.paint(brush, image.pixels);
    }
    let circle = (item.circle > 0.0).then(|| Path::circle(Vec2::ZERO, item.circle));
    for path in item.path.iter().chain(&circle) {
        if let Some(fill) = &item.fill {
            brush.fill(path, fill.clone());
        }
        if let Some(stroke) = &item.stroke {
            brush.stroke(path, stroke.clone(), item.width);
        }
    }
    if let Some(fill) = &item.fill {
        brush.text(&Text::new(
            brush.style().language.translate(&item.text),
            item.size,
            fill.clone(),
        ));
    }
    paint_all(brush, &item.group);
}
