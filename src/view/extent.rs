//! A painter that paints nothing, and finds out how much room a drawing needs.

use std::cell::Cell;

use super::{Align, Bounds, Brush, CacheMode, Drawing, Painter, Placement, SpriteKey, Text};
use crate::graphics::{Paint, Path};
use crate::physics::{Vec2, vec2};

pub struct Extent<'a> {
    fonts: &'a dyn Painter,
    bounds: Cell<Option<Bounds>>,
}

impl<'a> Extent<'a> {
    /// The box that holds `drawing` when its text is set by `fonts`, unless it is empty.
    pub fn of(drawing: Drawing, place: Placement, fonts: &'a dyn Painter) -> Option<Bounds> {
        let extent = Self { fonts, bounds: Cell::new(None) };
        drawing(Brush::new(&extent, place));
        extent.bounds.get()
    }

    fn take_in(&self, place: &Placement, path: &Path, margin: f64) {
        let axes = place.transform.matrix2;
        let margin = margin * axes.x_axis.length().max(axes.y_axis.length());
        for point in path.points().map(|point| place.transform.transform_point2(point)) {
            let Bounds { min, max } =
                self.bounds.get().unwrap_or(Bounds::around(point, Vec2::ZERO));
            self.bounds
                .set(Some(Bounds { min: min.min(point - margin), max: max.max(point + margin) }));
        }
    }
}

impl Painter for Extent<'_> {
    fn fill(&self, place: &Placement, path: &Path, _: &Paint) {
        self.take_in(place, path, 0.0);
    }

    fn stroke(&self, place: &Placement, path: &Path, _: &Paint, width: f64) {
        self.take_in(place, path, width / 2.0);
    }

    fn text(&self, place: &Placement, text: &Text) {
        let size = vec2(self.measure(text.words, text.size), 1.3 * f64::from(text.size));
        let middle = match text.align {
            Align::Left => size.x / 2.0,
            Align::Centre => 0.0,
            Align::Right => -size.x / 2.0,
        };
        let Bounds { min, max } = Bounds::around(vec2(middle, 0.0), size);
        self.take_in(place, &Path::rect(min, max), text.outline_width() / 2.0);
    }

    fn measure(&self, text: &str, size: u32) -> f64 {
        self.fonts.measure(text, size)
    }

    fn image_size(&self, name: &str) -> Option<Vec2> {
        self.fonts.image_size(name)
    }

    fn image(&self, place: &Placement, _: &str, bounds: Bounds) {
        self.take_in(place, &Path::rect(bounds.min, bounds.max), 0.0);
    }

    fn sprite(&self, place: &Placement, _: SpriteKey, mode: CacheMode, drawing: Drawing) {
        match mode {
            CacheMode::Cropped(crop) | CacheMode::Opaque(crop) => self.image(place, "", crop),
            CacheMode::Posed | CacheMode::Upright => drawing(Brush::new(self, *place)),
        }
    }
}
