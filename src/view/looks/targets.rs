//! Targets: bright faces, and the dark slots that drop targets sink into.

use super::{Look, PartFrame, SHADOW, SHADOW_OFFSET};
use crate::graphics::{Colour, Paint, Path};
use crate::parts::{DropTargets, Standup};
use crate::physics::{Rect, vec2};
use crate::table::Theme;
use crate::view::Brush;
use crate::view::ease::afterglow;
use crate::view::solid::{Material, Stage, StillModel};

/// In px.
const HEIGHT: f64 = 30.0;

impl Look for DropTargets {
    fn floor(&self, brush: Brush, theme: &Theme) {
        for index in 0..self.count {
            let slot = Path::polygon(&self.target(index).corners());
            brush.fill(&slot, theme.background.darker(0.5));
            brush.stroke(&slot, self.colour.unwrap_or(theme.highlight).faded(0.35), 1.0);
        }
    }

    fn live(&self, brush: Brush, frame: &PartFrame) {
        let colour = self.colour.unwrap_or(frame.theme.highlight);
        brush
            .at(self.from.midpoint(self.to))
            .faded(afterglow(frame.since_hit, 300.0))
            .glow(64.0, colour);
        for target in
            (0..self.count).filter(|&index| !self.is_down(index)).map(|index| self.target(index))
        {
            brush.at(target.centre).sprite(("target", frame.id), &|brush| {
                paint_face(brush, &target, colour, frame.theme)
            });
        }
    }

    fn pose(&self, stage: &mut Stage, frame: &PartFrame) {
        let colour = self.colour.unwrap_or(frame.theme.highlight);
        let flash = afterglow(frame.since_hit, 300.0);
        let middle = self.from.midpoint(self.to);
        stage.light(middle.extend(10.0), 90.0, colour, 0.8 * flash);
        for index in 0..self.count {
            let target = self.target(index);
            // The one that was just hit is still on its way down.
            let is_sinking = frame.hit_at.distance(target.centre) < target.half_size.length() + 1.0;
            let raised = match self.is_down(index) {
                true if is_sinking => afterglow(frame.since_hit, 160.0),
                true => 0.0,
                false => 1.0,
            };
            if raised > 0.0 {
                stage.solid(frame.id, &[index.into(), raised], &|mesh| {
                    mesh.block(
                        target,
                        [0.0, 2.0 + (HEIGHT - 2.0) * raised],
                        Material::plastic(colour).glowing(0.35),
                    )
                });
            }
        }
    }
}

impl Look for Standup {
    fn body(&self, brush: Brush, theme: &Theme) {
        paint_face(brush.at(self.at), &self.rect(), self.colour.unwrap_or(theme.trim), theme);
    }

    fn live(&self, brush: Brush, frame: &PartFrame) {
        brush
            .at(self.at)
            .faded(afterglow(frame.since_hit, 350.0))
            .glow(60.0, self.colour.unwrap_or(frame.theme.trim).lighter(0.4));
    }

    fn model(&self, model: &mut StillModel, theme: &Theme) {
        let face = Material::plastic(self.colour.unwrap_or(theme.trim)).glowing(0.35);
        model.solids.block(self.rect(), [0.0, HEIGHT], face);
    }
}

fn paint_face(brush: Brush, target: &Rect, colour: Colour, theme: &Theme) {
    let corner = target.half_size + vec2(-0.5, 1.5);
    let face = Path::round_rect(-corner, corner, corner.min_element().min(2.5));
    let shine = [(0.0, colour.lighter(0.75)), (0.5, colour), (1.0, colour.darker(0.35))];
    brush.at(SHADOW_OFFSET * 0.7).along(target.axis).fill(&face, SHADOW);
    let brush = brush.along(target.axis);
    brush.stroke(&face, theme.background, 2.0);
    brush.fill(&face, Paint::linear(vec2(0.0, -corner.y), vec2(0.0, corner.y), &shine));
}
