//! One texture that holds every sprite of the 3D view. Each is painted when it is first wanted.

use glam::DAffine2;
use rustc_hash::FxHashMap;

use crate::physics::{Vec2, vec2};
use crate::view::{Bounds, Brush, Drawing, Extent, Painter, Placement, SpriteKey};

/// Texels to a px of the table, while there is room.
const DENSITY: f64 = 2.0;
/// In texels.
const LARGEST_SPRITE: f64 = 300.0;
const GUTTER: f64 = 2.0;

#[derive(Clone, Copy, Debug)]
pub struct Region {
    /// In the drawing's own units.
    pub bounds: Bounds,
    /// In shares of the texture.
    pub texture: Bounds,
}

#[derive(Debug)]
pub struct Atlas {
    /// `None` is a drawing with nothing in it.
    regions: FxHashMap<SpriteKey, Option<Region>>,
    density: f64,
    /// Sprites go in rows. This is where the next one starts, and where its row ends.
    cursor: Vec2,
    row_bottom: f64,
    is_full: bool,
    /// Whether anything has been painted since the texture was uploaded.
    pub is_dirty: bool,
}

impl Default for Atlas {
    fn default() -> Self {
        Self {
            regions: FxHashMap::default(),
            density: DENSITY,
            cursor: Vec2::ZERO,
            row_bottom: 0.0,
            is_full: false,
            is_dirty: false,
        }
    }
}

impl Atlas {
    /// Of the texture, in texels.
    pub const SIDE: f64 = 1024.0;

    /// If a sprite has found no room, starts again with coarser ones, and returns true. The caller
    /// then wipes the canvas.
    pub fn restart_if_full(&mut self) -> bool {
        let is_full = self.is_full;
        if is_full {
            *self = Self { density: 0.7 * self.density, ..Self::default() };
        }
        is_full
    }

    /// Where a sprite is. If it is new, it is painted with `painter`.
    pub fn find(
        &mut self,
        key: SpriteKey,
        drawing: Drawing,
        painter: &dyn Painter,
    ) -> Option<Region> {
        if let Some(&region) = self.regions.get(&key) {
            return region;
        }
        let region = self.add(drawing, painter);
        self.regions.insert(key, region);
        region
    }

    fn add(&mut self, drawing: Drawing, painter: &dyn Painter) -> Option<Region> {
        let bounds = Extent::of(drawing, Placement::default(), painter)?.grown(1.0);
        let density = self.density.min(LARGEST_SPRITE / bounds.size().max_element());
        let size = bounds.size() * density;
        if self.cursor.x + size.x > Self::SIDE {
            self.cursor = vec2(0.0, self.row_bottom);
        }
        let corner = self.cursor;
        if corner.y + size.y > Self::SIDE {
            self.is_full = true;
            return None;
        }
        self.cursor.x += size.x.ceil() + GUTTER;
        self.row_bottom = self.row_bottom.max(corner.y + size.y.ceil() + GUTTER);
        self.is_dirty = true;

        let transform = DAffine2::from_translation(corner - bounds.min * density);
        drawing(Brush::new(painter, Placement { transform, opacity: 1.0 }).scaled(density));
        let texture = Bounds { min: corner / Self::SIDE, max: (corner + size) / Self::SIDE };
        Some(Region { bounds, texture })
    }
}
