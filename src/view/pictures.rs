//! A reskin's images, in place of drawings.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::{Bounds, Brush};
use crate::graphics::Picture;
use crate::physics::Vec2;
use crate::table::{Images, Theme};

/// An image that has arrived.
#[derive(Clone, Copy)]
pub struct Image<'a> {
    picture: &'a Picture,
    /// Of the frame that is showing.
    name: &'a str,
    /// In its own pixels.
    pub pixels: Vec2,
}

impl<'a> Image<'a> {
    pub fn of(brush: Brush, picture: &'a Picture) -> Option<Self> {
        let name = &picture.frames()[picture.frame_at(brush.time_ms())];
        Some(Self { picture, name, pixels: brush.painter().image_size(name)? })
    }

    /// The table's own image for some purpose, or else the game's. High contrast has none.
    pub fn find(
        brush: Brush<'a>,
        theme: &'a Theme,
        pick: fn(&Images) -> &Option<Picture>,
    ) -> Option<Self> {
        if brush.style().high_contrast {
            return None;
        }
        Self::of(brush, pick(&theme.images).as_ref().or(pick(&brush.style().images).as_ref())?)
    }

    pub fn anchor(self) -> Vec2 {
        self.picture.anchor
    }

    pub fn is_flipped(self) -> bool {
        self.picture.is_flipped
    }

    /// Its own size if it has one, and else this.
    pub fn size_or(self, size: Vec2) -> Vec2 {
        self.picture.size.unwrap_or(size)
    }

    pub fn size_at_width(self, width: f64) -> Vec2 {
        self.pixels * width / self.pixels.x
    }

    /// The largest that it can be in a box, with its own proportions.
    pub fn size_within(self, room: Vec2) -> Vec2 {
        self.pixels * (room / self.pixels).min_element()
    }

    /// Its size if it points right, with its right edge this far from its anchor.
    pub fn size_to_reach(self, reach: f64) -> Vec2 {
        self.size_at_width(reach / (1.0 - self.anchor().x).max(0.1))
    }

    /// The same for two that [`Self::paint`] alike.
    pub fn sprite_key(self, size: Vec2) -> u32 {
        let numbers = [self.size_or(size), self.anchor()].map(|it| it.to_array().map(f64::to_bits));
        FxBuildHasher.hash_one((self.name, numbers)) as u32
    }

    /// Paints it with its anchor on the origin, at this size unless it has one of its own.
    pub fn paint(self, brush: Brush, size: Vec2) {
        let size = self.size_or(size);
        let min = -size * self.anchor();
        brush.image(self.name, Bounds { min, max: min + size });
    }
}

/// A picture about the origin, as large as fits `room`. Nothing, if it has not arrived.
pub fn paint_within(brush: Brush, picture: &Picture, room: Vec2) {
    if let Some(image) = Image::of(brush, picture) {
        image.paint(brush, image.size_within(room));
    }
}
