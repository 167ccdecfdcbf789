//! A bumper: a ribbed, glowing cap that jumps when it fires.

use super::{Look, PartFrame, SHADOW, dome};
use crate::graphics::{Colour, Paint, Path};
use crate::parts::Bumper;
use crate::physics::{Vec2, vec2};
use crate::table::Theme;
use crate::view::ease::{afterglow, stepped};
use crate::view::pictures::Image;
use crate::view::solid::{Material, Stage, StillModel};
use crate::view::{Brush, Emblem, Text};

const FLASH_MS: f64 = 260.0;
/// In px.
const CAP_HEIGHT: f64 = 40.0;

impl Look for Bumper {
    fn floor(&self, brush: Brush, theme: &Theme) {
        let brush = brush.at(self.at);
        let colour = self.colour.unwrap_or(theme.plastic);
        brush.faded(0.75).glow(self.radius * 2.7, colour.mixed(theme.trim, 0.3));
        brush.faded(0.3).ring(self.radius + 8.0, theme.trim, 1.0);
    }

    fn shadow(&self, brush: Brush) {
        brush.at(self.at).disc(self.radius + 2.0, SHADOW);
    }

    fn body(&self, brush: Brush, theme: &Theme) {
        cap(brush.at(self.at), self, self.colour.unwrap_or(theme.plastic), theme);
    }

    fn live(&self, brush: Brush, frame: &PartFrame) {
        let flash = afterglow(frame.since_hit, FLASH_MS);
        let theme = frame.theme;
        let brush = brush.at(self.at);
        brush.faded(flash).glow(self.radius * 2.8, theme.trim.lighter(0.3));
        brush.faded(flash * 2.0).scaled(1.0 + 0.14 * stepped(flash, 1.0)).sprite(
            ("lit bumper", frame.id),
            &|brush| {
                cap(
                    brush,
                    self,
                    self.colour.unwrap_or(theme.plastic).mixed(theme.trim, 0.6),
                    theme,
                );
                brush.faded(0.75).glow(self.radius * 1.5, theme.text);
            },
        );
    }

    fn model(&self, model: &mut StillModel, theme: &Theme) {
        let (mesh, at, radius) = (&mut model.solids, self.at, self.radius);
        let colour = self.colour.unwrap_or(theme.plastic);
        let skirt = [(radius + 1.0, 0.0), (radius, 3.0), (0.6 * radius, 6.0)];
        mesh.lathe(at, &skirt, Material::plastic(colour));
        mesh.pillar(
            at,
            0.62 * radius,
            0.0,
            CAP_HEIGHT - 6.0,
            Material::plastic(colour.lighter(0.6)).glowing(0.7),
        );
        let cap = [
            (0.95 * radius, CAP_HEIGHT - 8.0),
            (0.8 * radius, CAP_HEIGHT - 3.0),
            (0.45 * radius, CAP_HEIGHT),
            (0.0, CAP_HEIGHT),
        ];
        mesh.lathe(at, &cap, Material::printed(colour).glowing(0.25));
        mesh.hoop(at.extend(CAP_HEIGHT - 8.0), 0.94 * radius, 2.2, Material::metal(theme.trim));
    }

    /// The ring slams down, and rises again.
    fn pose(&self, stage: &mut Stage, frame: &PartFrame) {
        let flash = afterglow(frame.since_hit, FLASH_MS);
        let height = 20.0 - 15.0 * stepped(flash, 4.0);
        stage.solid(frame.id, &[height, self.at.x, self.at.y], &|mesh| {
            mesh.hoop(self.at.extend(height), self.radius - 1.5, 2.8, Material::STEEL)
        });
        let colour =
            self.colour.unwrap_or(frame.theme.plastic).mixed(frame.theme.trim, 0.3 + 0.7 * flash);
        stage.light(self.at.extend(20.0), self.radius * (2.4 + 2.0 * flash), colour, 0.14 + flash);
    }
}

fn cap(brush: Brush, bumper: &Bumper, colour: Colour, theme: &Theme) {
    if let Some(image) = Image::find(brush, theme, |images| &images.bumper) {
        return image.paint(brush, Vec2::splat(2.0 * bumper.radius));
    }
    let brush = brush.scaled(bumper.radius / 30.0);
    brush.disc(31.0, theme.trim.darker(0.6));
    brush.disc(30.0, dome(30.0, theme.trim));
    let paper = [(0.35, colour.mixed(theme.trim, 0.75)), (0.68, colour), (1.0, colour.darker(0.4))];
    brush.disc(27.0, Paint::radial(Vec2::ZERO, 27.0, &paper));
    for rib in 0..16 {
        let curve = Path::default().arc(vec2(19.5, 11.0), 13.0, -120.0, 62.0);
        brush.turned(f64::from(rib) * 22.5).stroke(&curve, colour.darker(0.5).faded(0.55), 1.1);
    }
    brush.stroke(
        &Path::default().arc(Vec2::ZERO, 23.0, 195.0, 60.0),
        Colour::WHITE.faded(0.4),
        2.6,
    );
    brush.disc(14.5, colour.darker(0.45));
    if bumper.label.is_empty() {
        // A plain pale centre would look like a ball.
        brush.disc(13.5, colour.darker(0.2));
        return Emblem::Star.paint(brush, theme.text);
    }
    brush.disc(13.5, dome(16.0, theme.trim.lighter(0.35)));
    brush.text_within(21.0, &Text::new(&bumper.label, 18, theme.plastic.darker(0.3)));
}
