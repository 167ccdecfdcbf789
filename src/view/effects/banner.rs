//! A few words that slide in over the table and fade. Weighty ones wait their turn.

use crate::graphics::{Paint, Path};
use crate::physics::vec2;
use crate::table::Theme;
use crate::view::hud::gold_gradient;
use crate::view::{Brush, Text, overshoot, with_commas};

const ENTER_MS: f64 = 260.0;
const LEAVE_MS: f64 = 300.0;
const SHOWN_MS: f64 = 1500.0;

/// One that has another waiting is cut short at this, in ms, and no more than this many wait.
const HURRIED_MS: f64 = 900.0;
const MAX_WAITING: usize = 2;
/// A bonus takes this long to count up, in ms.
const COUNT_MS: f64 = 750.0;

#[derive(Debug, Default)]
pub struct Banner {
    title: String,
    detail: String,
    /// The points and the multiplier, if it is counting a bonus.
    bonus: Option<(u32, u32)>,
    is_important: bool,
    left_ms: f64,
    waiting: Vec<(String, String)>,
}

impl Banner {
    pub fn show(&mut self, title: String, detail: String, is_important: bool) {
        if !self.is_showing() || !self.is_important {
            self.title = title;
            self.detail = detail;
            self.bonus = None;
            self.is_important = is_important;
            self.left_ms = SHOWN_MS;
        } else if is_important && self.waiting.len() < MAX_WAITING {
            self.waiting.push((title, detail));
        }
    }

    pub fn count_up(&mut self, title: &str, points: u32, times: u32) {
        *self = Self {
            title: title.to_owned(),
            bonus: Some((points, times)),
            is_important: true,
            left_ms: SHOWN_MS,
            ..Self::default()
        };
    }

    pub fn advance(&mut self, dt_ms: f64) {
        self.left_ms -= dt_ms;
        let age_ms = SHOWN_MS - self.left_ms;
        if let Some((points, times)) = self.bonus {
            let counted = f64::from(points) * (age_ms / COUNT_MS).min(1.0);
            self.detail = format!("{} × {times}", with_commas(counted as u64));
        }
        if age_ms > HURRIED_MS && !self.waiting.is_empty() {
            let (title, detail) = self.waiting.remove(0);
            self.left_ms = 0.0;
            self.show(title, detail, true);
        }
    }

    pub fn is_showing(&self) -> bool {
        self.left_ms > 0.0
    }

    /// Paints it about the origin.
    pub fn paint(&self, brush: Brush, theme: &Theme) {
        if !self.is_showing() {
            return;
        }
        let entered = (SHOWN_MS - self.left_ms) / ENTER_MS;
        let staying = self.left_ms / LEAVE_MS;
        let brush = brush.faded(entered * 2.0).faded(staying);
        let rise = if self.detail.is_empty() { 0.0 } else { 17.0 };

        brush.sprite(("banner", 0), &|brush| {
            let corner = vec2(290.0, 50.0);
            let fading = |colour: crate::graphics::Colour| {
                let stops = [(0.0, 0.0), (0.3, 1.0), (0.7, 1.0), (1.0, 0.0)];
                let stops = stops.map(|(place, strength)| (place, colour.faded(strength)));
                Paint::linear(vec2(-corner.x, 0.0), vec2(corner.x, 0.0), &stops)
            };
            brush.fill(&Path::rect(-corner, corner), fading(theme.background.faded(0.6)));
            for y in [-corner.y, corner.y] {
                brush.fill(
                    &Path::rect(vec2(-corner.x, y - 1.0), vec2(corner.x, y + 1.0)),
                    fading(theme.trim),
                );
            }
        });
        // It moves and does not swell: a canvas renders its letters anew for each size.
        let brush = brush.at(vec2(90.0 * (1.0 - overshoot(entered)), 0.0));
        let title = Text::new(&self.title, 48, gold_gradient(theme, 48)).outlined(theme.background);
        brush.at(vec2(0.0, -rise)).text_within(480.0, &title);
        brush.at(vec2(0.0, 29.0)).text_within(480.0, &Text::new(&self.detail, 28, theme.text));
    }
}
