//! Drawings that have been painted once onto off-screen canvases, within a budget of memory.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use glam::DMat2;
use rustc_hash::FxHashMap;
use web_sys::HtmlCanvasElement;

use super::text_widths::TextWidths;
use crate::physics::Vec2;
use crate::view::{CacheMode, SpriteKey};

/// Poses that differ by less than one part in this many share a sprite.
const POSE_STEPS: f64 = 256.0;
/// In pixels, which take four bytes each. Small sprites stop at the first, so that the layers which
/// fill the screen always have room.
const SPRITE_BUDGET: f64 = 14e6;
const LAYER_BUDGET: f64 = 20e6;
/// However small a canvas is, it counts as this many pixels.
const LEAST_COST: f64 = 4096.0;
/// After the host has refused a canvas, none is asked for in this many frames.
const BACK_OFF_FRAMES: u32 = 60;

pub struct Sprite {
    pub image: HtmlCanvasElement,
    /// Its top left corner and its size, in the screen's pixels, from the drawing's origin.
    pub corner: Vec2,
    pub size: Vec2,
}

/// iOS counts a canvas against its memory limit until it is collected or has no size.
pub fn release(canvas: &HtmlCanvasElement) {
    canvas.set_width(0);
    canvas.set_height(0);
}

impl Drop for Sprite {
    fn drop(&mut self) {
        release(&self.image);
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct PosedKey(SpriteKey, [i32; 4]);

impl PosedKey {
    pub fn new(key: SpriteKey, pose: DMat2) -> Self {
        let step = |entry: f64| (entry * POSE_STEPS).round_ties_even() as i32;
        let DMat2 { x_axis, y_axis } = pose;
        Self(key, [step(x_axis.x), step(x_axis.y), step(y_axis.x), step(y_axis.y)])
    }
}

struct Entry {
    /// `None` is a drawing with nothing in it.
    sprite: Option<Rc<Sprite>>,
    cost: f64,
    last_frame: u32,
}

#[derive(Default)]
pub struct Sprites {
    pub text_widths: TextWidths,
    entries: RefCell<FxHashMap<PosedKey, Entry>>,
    cost: Cell<f64>,
    frame: Cell<u32>,
    swept_in: Cell<u32>,
    backs_off_until: Cell<u32>,
}

impl Sprites {
    pub fn begin_frame(&self) {
        self.frame.set(self.frame.get() + 1);
    }

    pub fn get(&self, key: PosedKey) -> Option<Option<Rc<Sprite>>> {
        let mut entries = self.entries.borrow_mut();
        let entry = entries.get_mut(&key)?;
        entry.last_frame = self.frame.get();
        Some(entry.sprite.clone())
    }

    /// Whether a sprite of so many pixels may be made. Those that are no longer drawn give way to it.
    pub fn make_room(&self, pixels: f64, mode: CacheMode) -> bool {
        let budget = match mode {
            CacheMode::Opaque(_) | CacheMode::Cropped(_) => LAYER_BUDGET,
            CacheMode::Posed | CacheMode::Upright => SPRITE_BUDGET,
        };
        let frame = self.frame.get();
        let fits = || self.cost.get() + pixels.max(LEAST_COST) <= budget;
        if !fits() && self.swept_in.replace(frame) != frame {
            let mut entries = self.entries.borrow_mut();
            entries.retain(|_, entry| entry.last_frame + 1 >= frame);
            self.cost.set(entries.values().map(|entry| entry.cost).sum());
        }
        fits() && frame >= self.backs_off_until.get()
    }

    pub fn insert(&self, key: PosedKey, sprite: Option<Rc<Sprite>>, pixels: f64) {
        let entry = Entry { sprite, cost: pixels.max(LEAST_COST), last_frame: self.frame.get() };
        self.cost.set(self.cost.get() + entry.cost);
        self.entries.borrow_mut().insert(key, entry);
    }

    pub fn back_off(&self) {
        self.backs_off_until.set(self.frame.get() + BACK_OFF_FRAMES);
    }

    pub fn clear(&self) {
        self.entries.borrow_mut().clear();
        self.cost.set(0.0);
    }
}
