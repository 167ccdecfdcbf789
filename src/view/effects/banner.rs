//! A few words that spring up over the table and fade. The latest replaces the last.

use crate::format::{Paint, Path};
use crate::physics::vec2;
use crate::table::Theme;
use crate::view::hud::gilt;
use crate::view::{Brush, Text, ease_out, overshoot};

const ENTER_MS: f64 = 260.0;
const LEAVE_MS: f64 = 300.0;
const SHOWN_MS: f64 = 1500.0;

#[derive(Debug, Default)]
pub struct Banner {
    title: String,
    detail: String,
    left_ms: f64,
}

impl Banner {
    pub fn show(&mut self, title: String, detail: String) {
        *self = Self { title, detail, left_ms: SHOWN_MS };
    }

    pub fn advance(&mut self, dt_ms: f64) {
        self.left_ms -= dt_ms;
    }

    pub fn is_showing(&self) -> bool {
        self.left_ms > 0.0
    }

    /// Paints it about the origin.
    pub fn paint(&self, brush: Brush, theme: &Theme) {
        if !self.is_showing() {
            return;
        }
        let (entered, staying) = ((SHOWN_MS - self.left_ms) / ENTER_MS, self.left_ms / LEAVE_MS);
        let brush = brush.faded(entered * 2.0).faded(staying);
        let rise = if self.detail.is_empty() { 0.0 } else { 17.0 };

        let band = vec2(ease_out(entered), 1.0 + rise / 40.0);
        brush.stretched(band).sprite(("banner", 0), &|brush| {
            let corner = vec2(290.0, 38.0);
            let fading = |colour: crate::format::Colour| {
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
        let brush = brush.scaled(0.5 + 0.5 * overshoot(entered));
        let title = Text::new(&self.title, 48, gilt(theme, 48)).outlined(theme.background);
        brush.at(vec2(0.0, -rise)).text_within(480.0, &title);
        brush.at(vec2(0.0, 29.0)).text_within(480.0, &Text::new(&self.detail, 28, theme.text));
    }
}
