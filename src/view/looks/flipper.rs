//! A flipper: a pale bat in a ring of rubber.

use glam::DAffine2;

use super::{Look, PartFrame, SHADOW, SHADOW_OFFSET, dome};
use crate::graphics::{Paint, Path};
use crate::parts::Flipper;
use crate::physics::{FlipperShape, Vec2, direction, heading, vec2};
use crate::view::pictures::Image;
use crate::view::solid::{Material, Stage};
use crate::view::{Brush, CacheMode};

/// The thickness of the rubber, in px.
const RUBBER: f64 = 3.2;
const HEIGHT: f64 = 21.0;

/// The outline, `inset` within the surface that a ball meets, pointing right from the origin.
fn outline(shape: &FlipperShape, inset: f64) -> Path {
    let taper = heading(vec2(shape.length, shape.base_radius - shape.tip_radius));
    Path::default()
        .arc(Vec2::ZERO, shape.base_radius - inset, 90.0 - taper, 180.0 + 2.0 * taper)
        .arc(vec2(shape.length, 0.0), shape.tip_radius - inset, taper - 90.0, 180.0 - 2.0 * taper)
        .closed()
}

impl Look for Flipper {
    fn live(&self, brush: Brush, frame: &PartFrame) {
        let body = &frame.game.world().flippers()[self.index];
        let theme = frame.theme;
        let shape = body.shape;
        let axis = body.axis_at(frame.game.step_fraction());
        // It spends most of its time at one stop or the other.
        let is_at = |degrees| axis.distance_squared(direction(degrees)) < 1e-12;
        let is_still = is_at(shape.rest_angle) || is_at(shape.rest_angle + shape.stroke);
        let mode = if is_still { CacheMode::Posed } else { CacheMode::Upright };
        if let Some(image) = Image::find(brush, theme, |images| &images.flipper) {
            return brush.at(self.at).along(axis).cached(("flipper", frame.id), mode, &|brush| {
                let upright = brush.stretched(vec2(1.0, -shape.stroke.signum()));
                image.paint(upright, image.size_to_reach(shape.length + shape.tip_radius));
            });
        }
        brush.at(self.at + SHADOW_OFFSET).along(axis).fill(&outline(&shape, -1.0), SHADOW);
        brush.at(self.at).along(axis).cached(("flipper", frame.id), mode, &|brush| {
            let top = vec2(0.0, shape.base_radius * shape.stroke.signum());
            let bat = [
                (0.2, theme.text.lighter(0.8)),
                (1.0, theme.text.mixed(theme.trim, 0.6).darker(0.1)),
            ];
            brush.fill(&outline(&shape, -0.8), theme.plastic.darker(0.6));
            brush.fill(&outline(&shape, 0.0), theme.plastic.lighter(0.08));
            brush.fill(&outline(&shape, RUBBER), Paint::linear(top, -top, &bat));
            brush.line(vec2(13.0, 0.0), vec2(shape.length - 12.0, 0.0), theme.trim.faded(0.8), 1.4);
            brush.disc(5.4, theme.trim.darker(0.45));
            brush.disc(4.4, dome(4.4, theme.trim));
        });
    }

    fn pose(&self, stage: &mut Stage, frame: &PartFrame) {
        let body = &frame.game.world().flippers()[self.index];
        let theme = frame.theme;
        let axis = body.axis_at(frame.game.step_fraction());
        if Image::find(stage.images(), theme, |images| &images.flipper).is_some() {
            return stage.paint(HEIGHT / 2.0, &|brush| self.live(brush, frame));
        }
        let place = DAffine2::from_cols(axis, axis.perp(), self.at);
        stage.rigid(frame.id, &[], place, &|mesh| {
            for (inset, heights, colour) in [
                (0.0, [2.0, HEIGHT - 5.0], theme.plastic),
                (RUBBER - 1.0, [HEIGHT - 5.0, HEIGHT], theme.text),
            ] {
                for line in outline(&body.shape, inset).polylines() {
                    mesh.prism(&line.points, heights, 2.0, Material::plastic(colour).glowing(0.15));
                }
            }
            mesh.pillar(Vec2::ZERO, 4.6, HEIGHT, HEIGHT + 3.0, Material::metal(theme.trim));
        });
    }
}
