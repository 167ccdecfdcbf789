//! A turntable: a disc of petals, let into the playfield.

use super::{Look, PartFrame};
use crate::graphics::{Path, Verb};
use crate::parts::Turntable;
use crate::physics::{Vec2, vec2};
use crate::table::Theme;
use crate::view::{Brush, CacheMode};

const PETALS: u32 = 6;
/// It is shown turning no faster than this, in turns a second, or its petals would flicker.
const FASTEST: f64 = 0.45;

impl Look for Turntable {
    fn floor(&self, brush: Brush, theme: &Theme) {
        brush.at(self.at).disc(self.radius + 2.0, theme.background.faded(0.8));
        brush.at(self.at).ring(self.radius + 2.0, theme.trim, 2.0);
    }

    fn live(&self, brush: Brush, frame: &PartFrame) {
        let theme = frame.theme;
        let colour = self.colour.unwrap_or(theme.plastic);
        let seconds = f64::from(frame.game.time_ms()) / 1000.0;
        let (turns, mode, strength) = match self.lit {
            true => (seconds * self.turns.clamp(-FASTEST, FASTEST), CacheMode::Upright, 1.0),
            false => (0.0, CacheMode::Posed, 0.55),
        };
        let brush = brush.at(self.at).faded(strength).turned(360.0 * turns.fract());
        brush.cached(("turntable", frame.id), mode, &|brush| {
            let brush = brush.scaled(self.radius / 50.0);
            let petal = Path(vec![
                Verb::Move(Vec2::ZERO),
                Verb::Curve([vec2(8.0, -22.0), vec2(30.0, -30.0), vec2(47.0, -10.0)]),
                Verb::Curve([vec2(36.0, 4.0), vec2(18.0, -10.0), Vec2::ZERO]),
            ]);
            for index in 0..PETALS {
                let brush = brush.turned(360.0 * f64::from(index) / f64::from(PETALS));
                brush.fill(&petal, if index % 2 == 0 { colour } else { colour.darker(0.35) });
                brush.stroke(&petal, theme.trim, 1.2);
            }
            brush.disc(6.0, theme.trim);
        });
    }
}
