//! Points that float up from where they were scored.

use crate::physics::{Vec2, vec2};
use crate::table::Table;
use crate::view::{Brush, Text, ease_out, with_commas};

const MAX_POPUPS: usize = 8;
const LIFE_MS: f64 = 850.0;
/// Points scored this near a young pop-up, in px, are added to it.
const MERGE_PX: f64 = 90.0;
/// From this many points a pop-up is large and gold.
const BIG: u64 = 3000;

#[derive(Debug)]
struct Popup {
    at: Vec2,
    points: u64,
    age_ms: f64,
}

#[derive(Debug, Default)]
pub struct Popups(Vec<Popup>);

impl Popups {
    pub fn add(&mut self, at: Vec2, points: u64) {
        let near = self
            .0
            .iter_mut()
            .find(|popup| popup.age_ms < LIFE_MS / 2.0 && popup.at.distance(at) < MERGE_PX);
        if let Some(popup) = near {
            popup.points += points;
            popup.age_ms = popup.age_ms.min(120.0);
        } else if self.0.len() < MAX_POPUPS {
            self.0.push(Popup { at, points, age_ms: 0.0 });
        }
    }

    pub fn advance(&mut self, dt_ms: f64) {
        self.0.retain_mut(|popup| {
            popup.age_ms += dt_ms;
            popup.age_ms < LIFE_MS
        });
    }

    pub fn paint(&self, brush: Brush, table: &Table, scale: f64) {
        for popup in &self.0 {
            let share = popup.age_ms / LIFE_MS;
            let theme = &table.theme;
            let (size, colour) = if popup.points >= BIG {
                (30, theme.ink(theme.trim, 0.3))
            } else {
                (21, theme.text)
            };
            let margin = 2.2 * scale * f64::from(size);
            let x = popup.at.x.min(table.size.x - margin).max(margin);
            brush
                .at(vec2(x, popup.at.y - 22.0 - 34.0 * ease_out(share)))
                .scaled(scale)
                .faded((12.0 * share).min(3.0 - 3.0 * share))
                .text(
                    &Text::new(&format!("+{}", with_commas(popup.points)), size, colour)
                        .outlined(theme.background),
                );
        }
    }
}
