//! A reskin's images, in place of drawings.

use super::{Bounds, Brush};
use crate::graphics::Picture;
use crate::physics::Vec2;
use crate::table::{Images, Theme};

/// An image that has arrived.
#[derive(Clone, Copy)]
pub struct Image<'a> {
    picture: &'a Picture,
    /// In its own pixels.
    pub pixels: Vec2,
}

impl<'a> Image<'a> {
    pub fn of(brush: Brush, picture: &'a Picture) -> Option<Self> {
        Some(Self { picture, pixels: brush.painter().image_size(&picture.name)? })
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

    /// Paints it with its anchor on the origin, at this size unless it has one of its own.
    pub fn paint(self, brush: Brush, size: Vec2) {
        let size = self.picture.size.unwrap_or(size);
        let min = -size * self.anchor();
        brush.image(&self.picture.name, Bounds { min, max: min + size });
    }
}
