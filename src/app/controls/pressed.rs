//! The keys and fingers that are down, on whatever screen they landed, and the last press of a button.

use std::collections::{HashMap, HashSet};

use super::touch::{Touch, TouchEvent};
use crate::physics::Vec2;
use crate::view::Layout;

/// A press this soon after another, in ms, and this near it, in the screen's points, is a double tap.
const DOUBLE_TAP_MS: f64 = 500.0;
const DOUBLE_TAP_POINTS: f64 = 45.0;

#[derive(Debug)]
pub enum Press {
    Finger(Vec2),
    /// By its code.
    Key(String),
}

#[derive(Debug, Default)]
pub struct Pressed {
    pub keys: HashSet<String>,
    /// Where each landed.
    pub fingers: HashMap<i32, Vec2>,
    /// What last pressed a menu's button, and how many ms ago.
    menu_press: Option<(Press, f64)>,
}

impl Pressed {
    pub fn is_empty(&self) -> bool {
        self.keys.is_empty() && self.fingers.is_empty()
    }

    pub fn note_key(&mut self, code: &str, is_down: bool) {
        if is_down {
            self.keys.insert(code.to_owned());
        } else {
            self.keys.remove(code);
        }
    }

    pub fn note_touch(&mut self, touch: TouchEvent) {
        match touch.phase {
            Touch::Down => _ = self.fingers.insert(touch.finger, touch.point),
            Touch::Up | Touch::Cancel => _ = self.fingers.remove(&touch.finger),
            Touch::Move => {}
        }
    }

    pub fn note_menu_press(&mut self, press: Press) {
        self.menu_press = Some((press, 0.0));
    }

    pub fn advance(&mut self, dt_ms: f64) {
        if let Some((_, age_ms)) = &mut self.menu_press {
            *age_ms += dt_ms;
        }
    }

    /// Whether a press is the second half of a double tap on a menu's button.
    pub fn is_double_tap(&self, press: &Press, layout: &Layout) -> bool {
        let Some((first, ..DOUBLE_TAP_MS)) = &self.menu_press else { return false };
        match (first, press) {
            (Press::Finger(first), Press::Finger(second)) => {
                first.distance(*second) * layout.points_per_pixel < DOUBLE_TAP_POINTS
            }
            (Press::Key(first), Press::Key(second)) => first == second,
            _ => false,
        }
    }
}
