//! The few things that a surface must be able to do. All are within a mini game's canvas.

use glam::DAffine2;

use crate::graphics::{Colour, Paint, Path};
use crate::physics::Vec2;

/// Something that can paint itself, as often as it is asked.
pub type Drawing<'a> = &'a dyn Fn(super::Brush);

pub trait Painter {
    fn fill(&self, place: &Placement, path: &Path, paint: &Paint);

    /// Caps and joins are round.
    fn stroke(&self, place: &Placement, path: &Path, paint: &Paint, width: f64);

    /// Bold, and centred vertically on the origin.
    fn text(&self, place: &Placement, text: &Text);

    /// The width of some text. This guess is for painters that have no fonts.
    fn measure(&self, text: &str, size: u32) -> f64 {
        estimate_width(text, size)
    }

    /// In pixels, if the image of that name has arrived.
    fn image_size(&self, _name: &str) -> Option<Vec2> {
        None
    }

    fn image(&self, _place: &Placement, _name: &str, _bounds: Bounds) {}

    /// Paints a drawing that never changes, so a painter may keep its pixels under `key`.
    fn sprite(&self, place: &Placement, key: SpriteKey, mode: CacheMode, drawing: Drawing);

    /// A soft pool of light with a radius of 1.
    fn glow(&self, place: &Placement, colour: Colour) {
        self.sprite(place, ("glow", u32::from_be_bytes(colour.0)), CacheMode::Posed, &|brush| {
            let stops = [(0.0, 1.0), (0.3, 0.55), (0.6, 0.16), (1.0, 0.0)];
            let stops = stops.map(|(place, strength)| (place, colour.faded(strength)));
            brush.disc(1.0, Paint::radial(Vec2::ZERO, 1.0, &stops));
        });
    }

    fn ring(&self, place: &Placement, radius: f64, paint: &Paint, width: f64) {
        self.stroke(place, &Path::circle(Vec2::ZERO, radius), paint, width);
    }

    /// Drops whatever it has kept: the keys are about to mean other drawings.
    fn forget_sprites(&self) {}
}

pub fn estimate_width(text: &str, size: u32) -> f64 {
    text.chars().map(|letter| if letter.is_ascii() { 0.58 } else { 1.0 }).sum::<f64>()
        * f64::from(size)
}

/// How a sprite's pixels are kept. Copying them is some twenty times quicker than resampling them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CacheMode {
    /// Once for each size and angle that it is shown at, so there had better be few of those.
    Posed,
    /// Once, upright, to be resampled at any angle.
    Upright,
    /// As posed, and only what is within these bounds.
    Cropped(Bounds),
    /// The same, for one that fills its bounds with no gaps.
    Opaque(Bounds),
}

/// What a sprite is of, and which one of those it is.
pub type SpriteKey = (&'static str, u32);

/// Where, on the stage, and how strongly.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    pub transform: DAffine2,
    pub opacity: f64,
}

impl Default for Placement {
    fn default() -> Self {
        Self { transform: DAffine2::IDENTITY, opacity: 1.0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub min: Vec2,
    pub max: Vec2,
}

impl Bounds {
    pub fn around(centre: Vec2, size: Vec2) -> Self {
        Self { min: centre - size / 2.0, max: centre + size / 2.0 }
    }

    pub fn centre(&self) -> Vec2 {
        self.min.midpoint(self.max)
    }

    pub fn size(&self) -> Vec2 {
        self.max - self.min
    }

    pub fn contains(&self, point: Vec2) -> bool {
        point.cmpge(self.min).all() && point.cmple(self.max).all()
    }

    #[must_use]
    pub fn moved(self, by: Vec2) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    #[must_use]
    pub fn grown(self, margin: f64) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    pub fn overlap(self, other: Self) -> Option<Self> {
        let min = self.min.max(other.min);
        let max = self.max.min(other.max);
        min.cmplt(max).all().then_some(Self { min, max })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Text<'a> {
    pub words: &'a str,
    /// Whole, because mini-game hosts ignore a font with a fractional size.
    pub size: u32,
    pub paint: Paint,
    pub align: Align,
    /// An edge round the letters, for text over art.
    pub outline: Option<Colour>,
}

impl<'a> Text<'a> {
    pub fn new(words: &'a str, size: u32, paint: impl Into<Paint>) -> Self {
        Self { words, size, paint: paint.into(), align: Align::Centre, outline: None }
    }

    #[must_use]
    pub fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    #[must_use]
    pub fn outlined(self, colour: Colour) -> Self {
        Self { outline: Some(colour), ..self }
    }

    /// How far below the origin the baseline is. Hosts disagree on where a font's middle is.
    pub fn baseline(&self) -> f64 {
        f64::from(self.size) * 0.365
    }

    pub fn outline_width(&self) -> f64 {
        f64::from(self.size) / 5.0
    }
}
