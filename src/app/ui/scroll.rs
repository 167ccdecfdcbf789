//! How far a long page has scrolled: by a drag, a flick, a wheel or the focus.

use super::page::Page;
use crate::view::Bounds;

/// A finger that moves this far, in the screen's own points, is scrolling and not pressing.
const DRAG_THRESHOLD: f64 = 8.5;
/// A flicked page slows with this time constant, in ms, and stops below this speed, in px/ms.
const COAST_MS: f64 = 325.0;
const STOP_SPEED: f64 = 0.05;
/// A flick's speed is averaged over about this long, in ms.
const SMOOTHING_MS: f64 = 50.0;

#[derive(Debug)]
struct Drag {
    last_y: f64,
    has_started: bool,
    /// Since the last frame.
    moved: f64,
}

#[derive(Debug, Default)]
pub struct Scroll {
    /// `None` until the player has moved it.
    offset: Option<f64>,
    /// In px/ms.
    velocity: f64,
    drag: Option<Drag>,
}

impl Scroll {
    /// In px. It is never past an end, even if the page or the screen has changed size.
    pub fn offset(&self, page: &Page) -> f64 {
        let opening = || page.opens_at.map_or(0.0, |bounds| page.scroll_to_show(bounds, 0.0));
        self.offset.unwrap_or_else(opening).clamp(0.0, page.scroll_range())
    }

    pub fn is_coasting(&self) -> bool {
        self.drag.is_none() && self.velocity != 0.0
    }

    /// Whether it needs to be told of time passing.
    pub fn is_active(&self) -> bool {
        self.velocity != 0.0 || self.drag.as_ref().is_some_and(|drag| drag.has_started)
    }

    pub fn stop(&mut self) {
        self.velocity = 0.0;
        self.drag = None;
    }

    pub fn jump_by(&mut self, distance: f64, page: &Page) {
        self.velocity = 0.0;
        self.move_by(distance, page);
    }

    pub fn show(&mut self, bounds: Bounds, page: &Page) {
        self.velocity = 0.0;
        self.offset = Some(page.scroll_to_show(bounds, self.offset(page)));
    }

    fn move_by(&mut self, distance: f64, page: &Page) {
        if distance.is_finite() {
            self.offset = Some(self.offset(page) + distance);
        }
    }

    pub fn grab(&mut self, y: f64, page: &Page) {
        self.stop();
        if page.scroll_range() > 0.0 {
            self.drag = Some(Drag { last_y: y, has_started: false, moved: 0.0 });
        }
    }

    /// Returns whether the finger is scrolling.
    pub fn drag(&mut self, y: f64, page: &Page) -> bool {
        let Some(drag) = &mut self.drag else { return false };
        let distance = drag.last_y - y;
        if !drag.has_started && distance.abs() * page.layout.points_per_pixel < DRAG_THRESHOLD {
            return false;
        }
        drag.has_started = true;
        drag.last_y = y;
        drag.moved += distance;
        self.move_by(distance, page);
        true
    }

    /// The page coasts on at the speed that it had.
    pub fn release(&mut self) {
        self.drag = None;
    }

    pub fn advance(&mut self, dt_ms: f64, page: &Page) {
        if dt_ms == 0.0 {
            return;
        }
        if let Some(drag) = &mut self.drag {
            let speed = std::mem::take(&mut drag.moved) / dt_ms;
            self.velocity += (speed - self.velocity) * (dt_ms / SMOOTHING_MS).min(1.0);
            return;
        }
        let before = self.offset(page);
        self.move_by(self.velocity * dt_ms, page);
        self.velocity *= 1.0 - (dt_ms / COAST_MS).min(1.0);
        if self.velocity.abs() < STOP_SPEED || self.offset(page) == before {
            self.velocity = 0.0;
        }
    }
}
