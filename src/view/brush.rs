//! A painter and a place on it. Moving a brush makes a new one, so nothing is saved or restored.

use glam::DMat2;

use super::{Bounds, CacheMode, Drawing, Painter, Placement, SpriteKey, Style, Text};
use crate::graphics::{Colour, Paint, Path};
use crate::physics::{Vec2, direction};

#[derive(Clone, Copy)]
pub struct Brush<'a> {
    painter: &'a dyn Painter,
    style: &'a Style,
    place: Placement,
    /// It chooses the frame of an animated image.
    time_ms: u32,
}

impl<'a> Brush<'a> {
    pub fn new(painter: &'a dyn Painter, place: Placement) -> Self {
        static PLAIN: Style = Style::PLAIN;
        Self { painter, style: &PLAIN, place, time_ms: 0 }
    }

    #[must_use]
    pub fn styled(&self, style: &'a Style) -> Self {
        Self { style, ..*self }
    }

    pub fn style(&self) -> &'a Style {
        self.style
    }

    #[must_use]
    pub fn at_time(&self, time_ms: u32) -> Self {
        Self { time_ms: if self.style.reduced_motion { 0 } else { time_ms }, ..*self }
    }

    pub(super) fn time_ms(&self) -> u32 {
        self.time_ms
    }

    #[must_use]
    pub fn at(&self, offset: Vec2) -> Self {
        let mut moved = *self;
        moved.place.transform.translation = self.place.transform.transform_point2(offset);
        moved
    }

    /// Turns the x axis to a unit vector.
    #[must_use]
    pub fn along(&self, axis: Vec2) -> Self {
        self.with_axes(axis, axis.perp())
    }

    #[must_use]
    pub fn turned(&self, degrees: f64) -> Self {
        self.along(direction(degrees))
    }

    #[must_use]
    pub fn stretched(&self, scale: Vec2) -> Self {
        self.with_axes(Vec2::X * scale, Vec2::Y * scale)
    }

    fn with_axes(&self, x: Vec2, y: Vec2) -> Self {
        let mut changed = *self;
        changed.place.transform.matrix2 *= DMat2::from_cols(x, y);
        changed
    }

    #[must_use]
    pub fn scaled(&self, scale: f64) -> Self {
        self.stretched(Vec2::splat(scale))
    }

    #[must_use]
    pub fn faded(&self, opacity: f64) -> Self {
        let mut faded = *self;
        faded.place.opacity *= opacity.clamp(0.0, 1.0);
        faded
    }

    pub(super) fn painter(&self) -> &'a dyn Painter {
        self.painter
    }

    /// The same place, with another painter.
    pub(super) fn through(&self, painter: &'a dyn Painter) -> Self {
        Self { painter, ..*self }
    }

    fn is_visible(&self) -> bool {
        self.place.opacity > 0.004
    }

    pub fn fill(&self, path: &Path, paint: impl Into<Paint>) {
        if self.is_visible() {
            self.painter.fill(&self.place, path, &paint.into());
        }
    }

    pub fn stroke(&self, path: &Path, paint: impl Into<Paint>, width: f64) {
        if self.is_visible() && width > 0.0 {
            self.painter.stroke(&self.place, path, &paint.into(), width);
        }
    }

    pub fn line(&self, from: Vec2, to: Vec2, colour: Colour, width: f64) {
        self.stroke(&Path::line(&[from, to]), colour, width);
    }

    pub fn disc(&self, radius: f64, paint: impl Into<Paint>) {
        self.fill(&Path::circle(Vec2::ZERO, radius), paint);
    }

    pub fn ring(&self, radius: f64, paint: impl Into<Paint>, width: f64) {
        if self.is_visible() && width > 0.0 {
            self.painter.ring(&self.place, radius, &paint.into(), width);
        }
    }

    pub fn text(&self, text: &Text) {
        if self.is_visible() && !text.words.is_empty() {
            self.painter.text(&self.place, text);
        }
    }

    /// Paints text, smaller if it would be wider than `room`.
    pub fn text_within(&self, room: f64, text: &Text) {
        self.scaled((room / self.painter.measure(text.words, text.size)).min(1.0)).text(text);
    }

    pub fn measure(&self, words: &str, size: u32) -> f64 {
        self.painter.measure(words, size)
    }

    pub(super) fn image(&self, name: &str, bounds: Bounds) {
        self.painter.image(&self.place, name, bounds);
    }

    /// A drawing that never changes, and that is shown at only a few sizes and angles.
    pub fn sprite(&self, key: SpriteKey, drawing: Drawing) {
        self.cached(key, CacheMode::Posed, drawing);
    }

    pub fn cached(&self, key: SpriteKey, mode: CacheMode, drawing: Drawing) {
        if self.is_visible() {
            let Self { style, time_ms, .. } = *self;
            let styled = |brush: Brush| drawing(Brush { style, time_ms, ..brush });
            self.painter.sprite(&self.place, key, mode, &styled);
        }
    }

    /// A soft pool of light, or of shadow.
    pub fn glow(&self, radius: f64, colour: Colour) {
        if self.is_visible() {
            self.painter.glow(&self.scaled(radius).place, colour);
        }
    }
}
