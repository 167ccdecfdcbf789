//! Drawings that have been painted once onto off-screen canvases.

use std::cell::RefCell;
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

/// Sorted by a number made from the key and the pose. `None` is a drawing with nothing in it.
#[derive(Default)]
pub struct Sprites(RefCell<Vec<(u64, Option<Rc<Sprite>>)>>);

impl Sprites {
    pub fn get_or_make(
        &self,
        (name, number): SpriteKey,
        pose: DMat2,
        make: &dyn Fn() -> Option<Sprite>,
    ) -> Option<Rc<Sprite>> {
        let mix =
            |key: u64, part: u64| (key.rotate_left(29) ^ part).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        // A name is a literal, so its address stands for it.
        let mut key = mix(mix(name.len() as u64, name.as_ptr() as u64), number.into());
        for entry in [pose.x_axis.x, pose.x_axis.y, pose.y_axis.x, pose.y_axis.y] {
            key = mix(key, (entry * 256.0 + 0.5).floor() as i32 as u64);
        }
        let kept = &mut *self.0.borrow_mut();
        let index = kept.binary_search_by(|(other, _)| other.cmp(&key)).unwrap_or_else(|index| {
            kept.insert(index, (key, make().map(Rc::new)));
            index
        });
        kept[index].1.clone()
    }

    pub fn clear(&self) {
        // iOS counts a canvas against its memory limit until it is collected or has no size.
        for sprite in self.0.take().into_iter().filter_map(|(_, sprite)| sprite) {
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
