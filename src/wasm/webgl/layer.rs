//! A flat drawing as a texture, which is painted and uploaded only when the drawing changes.

use glam::DAffine2;

use super::device::{Blend, Device};
use super::objects::Texture;
use super::scratch::{Paints, Scratch};
use crate::physics::{Vec2, vec2};
use crate::view::{Bounds, Brush, Drawing, Extent, Fingerprint, Painter, Placement};

/// A layer's edges are on multiples of this many pixels, so that its canvas seldom changes size.
const GRAIN: f64 = 16.0;

pub struct Layer {
    pub name: &'static str,
    pub is_in_frame: bool,
    fingerprint: Option<u64>,
    texture: Texture,
    /// Its top left corner on the screen, in pixels, and its canvas. `None` if it is empty.
    picture: Option<(Vec2, Scratch)>,
}

impl Layer {
    pub fn new(name: &'static str, device: &Device) -> Self {
        let texture = Texture::blank(&device.gl);
        Self { name, is_in_frame: true, fingerprint: None, texture, picture: None }
    }

    pub fn update(
        &mut self,
        drawing: Drawing,
        device: &Device,
        fonts: &dyn Painter,
        paints: Paints,
    ) {
        let fingerprint = Some(Fingerprint::of(drawing));
        if self.fingerprint != fingerprint {
            self.fingerprint = fingerprint;
            self.picture = self.paint(drawing, device, fonts, paints);
        }
    }

    fn paint(
        &mut self,
        drawing: Drawing,
        device: &Device,
        fonts: &dyn Painter,
        paints: Paints,
    ) -> Option<(Vec2, Scratch)> {
        let Bounds { min, max } = Extent::of(drawing, Placement::default(), fonts)?;
        let grains = paints.density / GRAIN;
        let wanted =
            Bounds { min: (min * grains).floor() * GRAIN, max: (max * grains).ceil() * GRAIN };
        let area = wanted.overlap(Bounds { min: Vec2::ZERO, max: device.screen_size() })?;
        let scratch = match self.picture.take() {
            Some((_, scratch)) if scratch.size == area.size() => scratch,
            _ => Scratch::new(area.size(), paints)?,
        };
        scratch.wipe();
        let transform = DAffine2::from_translation(-area.min / paints.density);
        drawing(Brush::new(&scratch.screen_painter(paints), Placement { transform, opacity: 1.0 }));
        self.texture.upload(&scratch.canvas);
        Some((area.min, scratch))
    }

    /// Only the place's translation and opacity count.
    pub fn draw(&self, place: Placement, device: &Device, density: f64) {
        let Some((corner, scratch)) = &self.picture else { return };
        let to_clip = vec2(2.0, -2.0) / device.screen_size();
        let corner = (*corner + place.transform.translation * density) * to_clip + vec2(-1.0, 1.0);
        let size = scratch.size * to_clip;
        device.select_screen();
        device.set_blend(Blend::Over);
        device.copy(&self.texture, [corner.x, corner.y, size.x, size.y], place.opacity);
    }
}
