//! A run's display: points × multiplier, the way to the night's quota, and the clock.

use super::slots::{Slot, Slots};
use super::{ROLL_MS, URGENT};
use crate::game::Run;
use crate::graphics::{Colour, Path};
use crate::physics::vec2;
use crate::table::Theme;
use crate::view::effects::LAST_SECONDS;
use crate::view::looks::key_of;
use crate::view::run_colours::{MULT, POINTS};
use crate::view::{Align, Brush, Language, Text, TextId, gold_gradient, with_commas};

/// The points, the multiplier and the night's score, each ticking up to its true value.
#[derive(Clone, Copy, Debug, Default)]
pub struct Figures([f64; 3]);

impl Figures {
    pub fn of(run: &Run) -> Self {
        Self([run.pot.points(), run.pot.mult(), run.pot.score()].map(|figure| figure as f64))
    }

    pub fn advance(&mut self, dt_ms: f64, run: &Run) {
        for (shown, wanted) in self.0.iter_mut().zip(Self::of(run).0) {
            *shown = (*shown + ((wanted - *shown) / ROLL_MS).max(0.03) * dt_ms).min(wanted);
        }
    }

    /// Each in a box of its own colour, which is brighter while it is rising. Until a run's first
    /// points, the boxes have their names.
    pub fn paint_pot(self, brush: Brush, slot: Slot, run: &Run) {
        let size = slot.size.min(44);
        let half = vec2(slot.room.min(450.0) / 4.0 - 11.0, 0.62 * f64::from(size));
        let brush = brush.at(slot.at);
        let boxes = [(0, -1.0, POINTS, TextId::Points), (1, 1.0, MULT, TextId::Multiplier)];
        for (index, side, colour, name) in boxes {
            let is_rising = self.0[index] < Self::of(run).0[index];
            let brush = brush.at(vec2(side * (half.x + 22.0), 0.0));
            let fill = colour.darker(if is_rising { 0.15 } else { 0.3 });
            brush.sprite(("pot", key_of(&[side, half.x, half.y, is_rising.into()])), &|brush| {
                brush.fill(&Path::round_rect(-half, half, 10.0), fill)
            });
            let figure = with_commas(self.0[index] as u64);
            let text = if run.night == 1 && run.pot.score() == 0 {
                Text::new(brush.style().language.say(name), size * 2 / 3, Colour::WHITE)
            } else {
                Text::new(&figure, size, Colour::WHITE)
            };
            brush.text_within(2.0 * half.x - 14.0, &text);
        }
        brush.text(&Text::new("×", 40, Colour::WHITE));
    }

    pub fn paint_score(self, brush: Brush, slot: Slot, theme: &Theme) {
        slot.write(brush, &with_commas(self.0[2] as u64), gold_gradient(theme, slot.size));
    }

    /// The night, the clock, and a bar that fills towards the quota and then towards each extra coin.
    pub fn paint_progress(self, brush: Brush, slots: &Slots, run: &Run, theme: &Theme) {
        let language = &brush.style().language;
        let score = self.0[2];
        let is_met = run.is_quota_met();
        let next_coin = run.next_coin_at();
        let target = next_coin.unwrap_or(run.quota);
        let half = vec2(slots.status.room.min(360.0) / 2.0, 14.0);
        let filled = 2.0 * half.x * (score / target as f64).min(1.0);
        let bar = brush.at(slots.status.at);
        bar.fill(&Path::rect(-half, half), theme.shade(theme.background, 0.4));
        let colour =
            if is_met { theme.shade(theme.highlight, 0.5) } else { theme.shade(theme.trim, 0.45) };
        bar.fill(&Path::rect(-half, half.with_x(filled - half.x)), colour);
        bar.stroke(
            &Path::rect(-half, half),
            if is_met { theme.highlight } else { theme.trim },
            1.5,
        );
        let goal = match next_coin {
            Some(at) => language.count(TextId::NextCoin, at),
            None if is_met => language.say(TextId::QuotaMet).to_owned(),
            None => language.count(TextId::Quota, run.quota),
        };
        let words = match slots.score {
            Some(_) => goal,
            None => format!("{} · {goal}", with_commas(score as u64)),
        };
        bar.text_within(2.0 * half.x - 12.0, &Text::new(&words, 21, theme.text));

        let night = Text::new("", 21, theme.text).aligned(Align::Left);
        let name = night_name(run, language);
        brush.at(slots.lives - vec2(12.0, 0.0)).text_within(120.0, &Text { words: &name, ..night });
        let is_urgent = run.seconds_left() <= LAST_SECONDS;
        let ink = if is_urgent { theme.ink(URGENT, 0.0) } else { theme.ink(theme.highlight, 0.4) };
        let clock = language.count(TextId::Seconds, run.seconds_left().into());
        brush
            .at(slots.best.at)
            .text_within(112.0, &Text::new(&clock, 32, ink).aligned(Align::Right));
    }
}

/// Such as "Night 2/9". An endless one is out of nothing.
pub fn night_name(run: &Run, language: &Language) -> String {
    let nights = run.rules.nights();
    let number =
        if run.is_won() { run.night.to_string() } else { format!("{}/{nights}", run.night) };
    language.fill(TextId::Night, &[&number])
}
