//! A subway: a deep hole, and a hatch that glows before the ball comes out of it.

use super::{Look, PartFrame};
use crate::graphics::{Colour, Paint};
use crate::parts::Subway;
use crate::physics::{Level, Vec2};
use crate::table::Theme;
use crate::view::ease::afterglow;
use crate::view::solid::{Material, StillModel};
use crate::view::{Brush, Emblem};

/// In px.
const HATCH_RADIUS: f64 = 16.0;

impl Look for Subway {
    fn floor(&self, brush: Brush, theme: &Theme) {
        let brush = brush.at(self.at);
        let radius = self.radius + 2.0;
        let depth = [(0.45, Colour::BLACK), (1.0, theme.background.mixed(theme.highlight, 0.45))];
        brush.faded(0.6).glow(radius * 2.4, theme.highlight);
        brush.disc(radius, Paint::radial(Vec2::ZERO, radius, &depth));
        for (share, strength) in [(1.0, 1.0), (0.7, 0.45), (0.42, 0.2)] {
            brush.faded(strength).ring(radius * share, theme.highlight, 2.0);
        }
    }

    fn exit(&self, brush: Brush, theme: &Theme, level: Level) {
        if level == self.to_level {
            let brush = brush.at(self.exit);
            brush.disc(HATCH_RADIUS, theme.background.darker(0.5).faded(0.85));
            brush.ring(HATCH_RADIUS, theme.trim, 2.0);
            Emblem::Chevrons.paint(brush.turned(self.angle + 90.0), theme.highlight.faded(0.6));
        }
    }

    fn live(&self, brush: Brush, frame: &PartFrame) {
        let colour = frame.theme.highlight;
        brush.at(self.at).faded(afterglow(frame.since_hit, 700.0)).glow(self.radius * 5.0, colour);
        brush.at(self.exit).faded(self.warning()).glow(HATCH_RADIUS * 4.0, colour);
    }

    fn model(&self, model: &mut StillModel, theme: &Theme) {
        model.solids.hoop(self.at.extend(1.0), self.radius + 3.0, 2.0, Material::metal(theme.trim));
    }
}
