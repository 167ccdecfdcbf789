//! What each level of quality spends. The shell chooses the level, and the canvas's size with it.

use crate::physics::Vec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quality {
    /// The still picture has up to so many pixels for each of the canvas's, which smooths its
    /// edges, and no more than so many in all.
    supersampling: f64,
    max_pixels: f64,
    /// Of each sheet of art.
    pub sheet_pixels: f64,
    /// Whether lights are blurred, and sprites bloom.
    pub has_bloom: bool,
}

impl Quality {
    /// High, middle and low.
    pub const LEVELS: [Self; 3] = [
        Self { supersampling: 3.0, max_pixels: 4e6, sheet_pixels: 2.2e6, has_bloom: true },
        Self { supersampling: 2.0, max_pixels: 2.2e6, sheet_pixels: 1.4e6, has_bloom: true },
        Self { supersampling: 1.5, max_pixels: 1e6, sheet_pixels: 0.8e6, has_bloom: false },
    ];
    /// For a table's first frames, so that it is ready sooner.
    pub const DRAFT: Self =
        Self { supersampling: 1.0, max_pixels: 0.3e6, sheet_pixels: 0.25e6, has_bloom: false };

    pub fn still_size(self, screen: Vec2) -> Vec2 {
        fit(screen, self.max_pixels.min(self.supersampling * screen.element_product()))
    }
}

/// The size with this shape and this many pixels, or less if a side would be too long for a phone.
pub fn fit(shape: Vec2, pixels: f64) -> Vec2 {
    const LONGEST_SIDE: f64 = 4096.0;
    let scale = (pixels / shape.element_product()).sqrt().min(LONGEST_SIDE / shape.max_element());
    (shape * scale).floor().max(Vec2::ONE)
}
