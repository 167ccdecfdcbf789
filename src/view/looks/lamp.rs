//! A lamp: dark glass in the playfield, and the same glass alight.

use super::{Look, PartFrame};
use crate::graphics::{Colour, Paint, Path, Verb};
use crate::parts::{Lamp, LampShape};
use crate::physics::{Vec2, vec2};
use crate::table::Theme;
use crate::view::solid::{Material, PLASTIC_HEIGHT, Stage, StillModel};
use crate::view::{Brush, Text};

/// Lamps are drawn at this radius, and scaled.
const UNIT: f64 = 20.0;

impl Look for Lamp {
    fn signs(&self, brush: Brush, frame: &PartFrame) {
        brush.at(self.at).faded(0.4 * frame.brightness).glow(self.radius * 2.3, self.colour);
    }

    fn floor(&self, brush: Brush, theme: &Theme) {
        if self.shape != LampShape::Bulb {
            glass(brush.at(self.at), self, theme, false);
        }
    }

    fn live(&self, brush: Brush, frame: &PartFrame) {
        brush.at(self.at).faded(frame.brightness).sprite(("lamp", frame.id), &|brush| {
            if self.shape == LampShape::Bulb {
                brush.glow(self.radius * 4.5, self.colour);
                brush.disc(self.radius, self.colour.lighter(0.75));
            } else {
                brush.faded(0.9).glow(self.radius * 2.3, self.colour);
                glass(brush, self, frame.theme, true);
            }
        });
    }

    fn model(&self, model: &mut StillModel, _: &Theme) {
        if self.shape == LampShape::Bulb {
            let glass = Material::plastic(self.colour.lighter(0.5)).glowing(0.4);
            model.solids.globe(
                self.at.extend(PLASTIC_HEIGHT + 2.0),
                Vec2::splat(self.radius),
                glass,
            );
        }
    }

    fn pose(&self, stage: &mut Stage, frame: &PartFrame) {
        let brightness = frame.brightness;
        if self.shape == LampShape::Bulb {
            let at = self.at.extend(PLASTIC_HEIGHT + 2.0);
            return stage.light(at, self.radius * 8.0, self.colour, 0.55 * brightness);
        }
        // Never quite out, so that its sprite is made with the first frame and not in play.
        stage.paint(0.0, &|brush| {
            let brush = brush.at(self.at).faded(brightness.max(0.005));
            brush.sprite(("lamp", frame.id), &|brush| glass(brush, self, frame.theme, true))
        });
        let (reach, power) = if self.shape == LampShape::Arrow { (3.9, 0.9) } else { (3.0, 0.3) };
        stage.light(
            self.at.extend(0.0),
            self.radius * reach,
            self.colour,
            power * brightness * brightness,
        );
    }
}

fn glass(brush: Brush, lamp: &Lamp, theme: &Theme, is_lit: bool) {
    let brush = brush.turned(lamp.lean).scaled(lamp.radius / UNIT);
    let colour = lamp.colour;
    let (middle, edge, rim, ink) = if is_lit {
        let ink = if theme.is_light() { theme.text } else { theme.background };
        (colour.mixed(theme.trim, 0.3).lighter(0.8), colour, colour.lighter(0.6), ink)
    } else if theme.is_light() {
        let pale = |share| theme.background.mixed(colour, share);
        (pale(0.3), pale(0.45), colour.darker(0.25), pale(0.5).mixed(theme.text, 0.6))
    } else {
        let dark = |share| theme.background.mixed(colour, share);
        (dark(0.26), dark(0.12), dark(0.55), dark(0.62))
    };
    let outline = outline(lamp.shape);
    brush.stroke(&outline, theme.background.faded(0.75), 5.5);
    brush.fill(&outline, Paint::radial(Vec2::ZERO, UNIT, &[(0.1, middle), (1.0, edge)]));
    brush.stroke(&outline, rim, 1.8);
    if lamp.shape == LampShape::Lantern {
        let rib = edge.darker(0.35).mixed(rim, 0.25);
        let fitting = if is_lit { theme.trim } else { rim };
        paint_lantern_fittings(brush, rib, fitting);
    }
    brush.text_within(
        1.6 * UNIT,
        &Text::new(brush.style().language.translate(&lamp.label), 22, ink),
    );
}

fn outline(shape: LampShape) -> Path {
    match shape {
        LampShape::Round | LampShape::Bulb => Path::circle(Vec2::ZERO, UNIT),
        LampShape::Lantern => Path::oval(Vec2::ZERO, vec2(UNIT, 16.5)),
        LampShape::Arrow => Path(vec![
            Verb::Move(vec2(0.0, -24.0)),
            Verb::Curve([vec2(7.0, -13.0), vec2(13.0, 2.0), vec2(16.0, 17.0)]),
            Verb::Line(vec2(0.0, 8.0)),
            Verb::Line(vec2(-16.0, 17.0)),
            Verb::Curve([vec2(-13.0, 2.0), vec2(-7.0, -13.0), vec2(0.0, -24.0)]),
            Verb::Close,
        ]),
    }
}

fn paint_lantern_fittings(brush: Brush, rib: Colour, fitting: Colour) {
    for width in [5.0, 13.5] {
        brush.stroke(&Path::oval(Vec2::ZERO, vec2(width, 16.0)), rib, 1.1);
    }
    for y in [-17.5, 17.5] {
        brush.line(vec2(-6.0, y), vec2(6.0, y), fitting, 4.5);
    }
    for x in [-3.0, 0.0, 3.0] {
        brush.line(vec2(x / 3.0, 21.0), vec2(x, 33.0), fitting, 1.3);
    }
}
