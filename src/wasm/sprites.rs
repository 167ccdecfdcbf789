//! Drawings that have been painted once onto off-screen canvases.

use std::cell::RefCell;
use std::rc::Rc;

use web_sys::HtmlCanvasElement;

use crate::physics::Vec2;
use crate::view::SpriteKey;

pub struct Sprite {
    pub image: HtmlCanvasElement,
    /// Its top left corner and its size, in its own pixels, from the drawing's origin.
    pub corner: Vec2,
    pub size: Vec2,
    /// Its pixels to each unit of the drawing.
    pub density: f64,
}

/// Sorted by key. `None` is a drawing with nothing in it.
#[derive(Default)]
pub struct Sprites(RefCell<Vec<(SpriteKey, Option<Rc<Sprite>>)>>);

impl Sprites {
    /// `make` may use other sprites.
    pub fn get_or_make(
        &self,
        key: SpriteKey,
        make: &dyn Fn() -> Option<Sprite>,
    ) -> Option<Rc<Sprite>> {
        // Numbers before names, because they are quicker to compare and seldom equal.
        let order = |(name, number): SpriteKey| (number, name.len(), name);
        let find = || self.0.borrow().binary_search_by_key(&order(key), |&(key, _)| order(key));
        if let Ok(index) = find() {
            return self.0.borrow()[index].1.clone();
        }
        let sprite = make().map(Rc::new);
        let index = find().unwrap_or_else(|index| index);
        self.0.borrow_mut().insert(index, (key, sprite.clone()));
        sprite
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
