//! Drawings that have been painted once onto off-screen canvases.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use glam::DMat2;
use web_sys::HtmlCanvasElement;

use crate::physics::Vec2;
use crate::view::SpriteKey;

pub struct Sprite {
    pub image: HtmlCanvasElement,
    /// Its top left corner and its size, in the screen's pixels, from the drawing's origin.
    pub corner: Vec2,
    pub size: Vec2,
}

/// Poses that differ by less than one part in this many share a sprite.
const POSE_STEPS: f64 = 256.0;

type PosedKey = (SpriteKey, [i32; 4]);

/// `None` is a drawing with nothing in it.
#[derive(Default)]
pub struct Sprites(RefCell<HashMap<PosedKey, Option<Rc<Sprite>>>>);

impl Sprites {
    pub fn get_or_make(
        &self,
        key: SpriteKey,
        pose: DMat2,
        make: &dyn Fn() -> Option<Sprite>,
    ) -> Option<Rc<Sprite>> {
        let pose = pose.to_cols_array().map(|entry| (entry * POSE_STEPS).round() as i32);
        self.0.borrow_mut().entry((key, pose)).or_insert_with(|| make().map(Rc::new)).clone()
    }

    pub fn clear(&self) {
        // iOS counts a canvas against its memory limit until it is collected or has no size.
        for sprite in self.0.take().into_values().flatten() {
            sprite.image.set_width(0);
            sprite.image.set_height(0);
        }
    }
}

impl Drop for Sprites {
    fn drop(&mut self) {
        self.clear();
    }
}
