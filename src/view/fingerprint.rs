//! A painter that paints nothing, and tells whether a drawing has changed.

use std::cell::RefCell;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::{Bounds, Brush, CacheMode, Drawing, Painter, Placement, SpriteKey, Text};
use crate::graphics::{Paint, Path};
use crate::physics::Vec2;

#[derive(Default)]
pub struct Fingerprint(RefCell<DefaultHasher>);

impl Fingerprint {
    /// Equal for two drawings that look the same, as long as no sprite or image has changed.
    pub fn of(drawing: Drawing) -> u64 {
        let fingerprint = Self::default();
        drawing(Brush::new(&fingerprint, Placement::default()));
        fingerprint.0.into_inner().finish()
    }

    fn add(&self, value: impl Hash) {
        value.hash(&mut *self.0.borrow_mut());
    }

    fn add_point(&self, point: Vec2) {
        self.add(point.to_array().map(f64::to_bits));
    }

    fn add_place(&self, place: &Placement) {
        self.add(place.transform.to_cols_array().map(f64::to_bits));
        self.add(place.opacity.to_bits());
    }

    fn add_paint(&self, paint: &Paint) {
        match paint {
            Paint::Solid(colour) => self.add(colour.0),
            Paint::Gradient(gradient) => {
                self.add_point(gradient.from);
                self.add_point(gradient.to);
                self.add(gradient.radius.to_bits());
                for (place, colour) in &gradient.stops {
                    self.add((place.to_bits(), colour.0));
                }
            }
        }
    }
}

impl Painter for Fingerprint {
    fn fill(&self, place: &Placement, path: &Path, paint: &Paint) {
        self.add_place(place);
        self.add_paint(paint);
        for point in path.points() {
            self.add_point(point);
        }
    }

    fn stroke(&self, place: &Placement, path: &Path, paint: &Paint, width: f64) {
        self.fill(place, path, paint);
        self.add(width.to_bits());
    }

    fn text(&self, place: &Placement, text: &Text) {
        self.add_place(place);
        self.add_paint(&text.paint);
        self.add((text.words, text.size, text.align as u8, text.outline.map(|colour| colour.0)));
    }

    fn image(&self, place: &Placement, name: &str, bounds: Bounds) {
        self.add_place(place);
        self.add(name);
        self.add_point(bounds.size());
    }

    fn sprite(&self, place: &Placement, key: SpriteKey, _: CacheMode, _: Drawing) {
        self.add_place(place);
        self.add(key);
    }
}
