//! A painter that only keeps a list of the sprites that it has had to paint.

use std::cell::RefCell;

use danzhu_engine::graphics::{Paint, Path};
use danzhu_engine::view::{CacheMode, Drawing, Painter, Placement, SpriteKey, Text};

#[derive(Default)]
pub struct Cache {
    kept: RefCell<Vec<SpriteKey>>,
    painted: RefCell<Vec<&'static str>>,
}

impl Cache {
    pub fn painted(&self) -> Vec<&'static str> {
        self.painted.borrow().clone()
    }
}

impl Painter for Cache {
    fn fill(&self, _: &Placement, _: &Path, _: &Paint) {}

    fn stroke(&self, _: &Placement, _: &Path, _: &Paint, _: f64) {}

    fn text(&self, _: &Placement, _: &Text) {}

    fn sprite(&self, _: &Placement, key: SpriteKey, _: CacheMode, _: Drawing) {
        if !self.kept.borrow().contains(&key) {
            self.kept.borrow_mut().push(key);
            self.painted.borrow_mut().push(key.0);
        }
    }

    fn forget_sprites(&self) {
        self.kept.take();
    }
}
