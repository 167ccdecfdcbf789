//! The plunger: a spring that squeezes as it charges, under a bar that shows the power.

use super::{Look, PartFrame, rail};
use crate::graphics::{Colour, Path};
use crate::parts::Plunger;
use crate::physics::vec2;
use crate::table::Theme;
use crate::view::Brush;

/// The power bar is this many chevrons, this far apart in px.
const CHEVRONS: u32 = 12;
const PITCH: f64 = 21.0;
/// The spring's length at rest, and how far a full pull squeezes it, in px.
const SPRING: f64 = 56.0;
const TRAVEL: f64 = 30.0;
const COILS: u32 = 14;

fn chevron(index: u32) -> Path {
    let y = -34.0 - PITCH * f64::from(index);
    Path::line(&[vec2(-9.0, y + 4.0), vec2(0.0, y - 4.0), vec2(9.0, y + 4.0)])
}

impl Look for Plunger {
    fn floor(&self, brush: Brush, theme: &Theme) {
        for index in 0..CHEVRONS {
            brush.at(self.at).stroke(&chevron(index), theme.trim.faded(0.28), 4.0)
        }
    }

    fn live(&self, brush: Brush, frame: &PartFrame) {
        let brush = brush.at(self.at);
        let theme = frame.theme;
        let charge = frame.game.charge();
        let top = frame.game.table().ball_radius + 4.0;
        let Some(charge) = charge else {
            return brush.sprite(("spring", frame.id), &|brush| spring(brush, top, 0.0, theme));
        };
        spring(brush, top, charge, theme);
        for index in 0..CHEVRONS {
            let share = f64::from(index) / f64::from(CHEVRONS);
            let brush = brush.faded((charge - share) * f64::from(CHEVRONS));
            brush.stroke(&chevron(index), theme.trim.faded(0.3), 13.0);
            brush.stroke(&chevron(index), theme.text.mixed(theme.trim, share), 6.0);
        }
    }
}

fn spring(brush: Brush, top: f64, charge: f64, theme: &Theme) {
    let head = top + TRAVEL * charge;
    let foot = top + SPRING;
    let turn = |coil| {
        vec2(
            if coil % 2 == 0 { -9.0 } else { 9.0 },
            head + (foot - head) * f64::from(coil) / f64::from(COILS),
        )
    };
    let steel = Colour::hex(0xb4bdd6);
    brush.line(vec2(0.0, head), vec2(0.0, foot), steel.darker(0.5), 5.0);
    brush.stroke(&Path::line(&(0..=COILS).map(turn).collect::<Vec<_>>()), steel, 2.0);
    rail(brush, &Path::line(&[vec2(-9.0, head), vec2(9.0, head)]), theme.plastic, 8.0);
}
