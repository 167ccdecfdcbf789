//! Drop targets: bright faces that stand in dark slots.

use super::{Look, Moment, SHADOW, SHADOW_OFFSET};
use crate::format::{Paint, Path};
use crate::parts::DropTargets;
use crate::physics::vec2;
use crate::table::Theme;
use crate::view::Brush;
use crate::view::ease::afterglow;

impl Look for DropTargets {
    fn floor(&self, brush: Brush, theme: &Theme) {
        for index in 0..self.count {
            let slot = Path::polygon(&self.target(index).corners());
            brush.fill(&slot, theme.background.darker(0.5));
            brush.stroke(&slot, self.colour.unwrap_or(theme.highlight).faded(0.35), 1.0);
        }
    }

    fn live(&self, brush: Brush, moment: &Moment) {
        let colour = self.colour.unwrap_or(moment.theme.highlight);
        brush
            .at(self.from.midpoint(self.to))
            .faded(afterglow(moment.since_hit, 300.0))
            .glow(64.0, colour);
        for target in
            (0..self.count).filter(|&index| !self.is_down(index)).map(|index| self.target(index))
        {
            brush.at(target.centre).sprite(("target", moment.id), &|brush| {
                let corner = target.half_size + vec2(-0.5, 1.5);
                let face = Path::round_rect(-corner, corner, corner.min_element().min(2.5));
                let shine =
                    [(0.0, colour.lighter(0.75)), (0.5, colour), (1.0, colour.darker(0.35))];
                brush.at(SHADOW_OFFSET * 0.7).along(target.axis).fill(&face, SHADOW);
                let brush = brush.along(target.axis);
                brush.stroke(&face, moment.theme.background, 2.0);
                brush.fill(&face, Paint::linear(vec2(0.0, -corner.y), vec2(0.0, corner.y), &shine));
            });
        }
    }
}
