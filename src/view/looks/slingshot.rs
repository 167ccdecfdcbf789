//! A slingshot: a plastic on three posts, with a band that snaps out.

use super::steel_post;
use super::{Look, PartFrame, SHADOW, rail, stud};
use crate::graphics::{Paint, Path};
use crate::parts::Slingshot;
use crate::table::Theme;
use crate::view::Brush;
use crate::view::ease::{afterglow, stepped};
use crate::view::solid::{Material, PLASTIC_HEIGHT, Stage, StillModel, level};

const SNAP_MS: f64 = 170.0;

fn outline(sling: &Slingshot) -> Path {
    Path::polygon(&[sling.from, sling.to, sling.back])
}

impl Look for Slingshot {
    fn shadow(&self, brush: Brush) {
        brush.stroke(&outline(self), SHADOW, 2.0 * Self::RADIUS + 3.0);
    }

    fn body(&self, brush: Brush, theme: &Theme) {
        let stops = [(0.0, theme.plastic.lighter(0.06)), (1.0, theme.plastic.darker(0.42))];
        let plastic = Paint::linear(self.from, self.to.midpoint(self.back), &stops);
        brush.stroke(&outline(self), theme.trim.darker(0.5), 2.0 * Self::RADIUS + 1.0);
        brush.stroke(&outline(self), theme.trim, 2.0 * Self::RADIUS - 1.0);
        brush.stroke(&outline(self), plastic.clone(), 2.0 * Self::RADIUS - 6.0);
        brush.fill(&outline(self), plastic);
        let edge = self.outwards() * 2.5;
        rail(brush, &Path::line(&[self.from + edge, self.to + edge]), theme.text, 6.5);
        for corner in [self.from, self.to, self.back] {
            stud(brush.at(corner), Self::RADIUS + 0.5, theme.text, theme);
        }
    }

    fn live(&self, brush: Brush, frame: &PartFrame) {
        let snap = afterglow(frame.since_hit, SNAP_MS);
        let middle = self.from.midpoint(self.to);
        if snap > 0.0 {
            brush.at(middle).faded(snap).glow(70.0, frame.theme.trim.lighter(0.3));
            let band = Path::line(&[self.from, middle + self.outwards() * 18.0 * snap, self.to]);
            brush.faded(snap * 4.0).stroke(&band, frame.theme.text, 7.0);
        }
    }

    fn model(&self, model: &mut StillModel, theme: &Theme) {
        let mesh = &mut model.solids;
        let corners = [self.from, self.to, self.back];
        mesh.prism(
            &corners,
            [0.0, PLASTIC_HEIGHT - 1.0],
            0.0,
            Material::plastic(theme.trim.darker(0.4)).glowing(0.5),
        );
        mesh.plate(&corners, PLASTIC_HEIGHT, Material::printed(theme.plastic));
        for [from, to] in [[self.from, self.to], [self.to, self.back], [self.back, self.from]] {
            mesh.tube(&level(&[from, to], PLASTIC_HEIGHT), false, 3.0, Material::metal(theme.trim));
            mesh.pillar(from, Self::RADIUS, 7.0, 19.0, Material::plastic(theme.text));
            steel_post(mesh, from, 4.4, PLASTIC_HEIGHT + 4.0);
        }
    }

    fn pose(&self, stage: &mut Stage, frame: &PartFrame) {
        let snap = stepped(afterglow(frame.since_hit, SNAP_MS), 4.0);
        let middle = self.from.midpoint(self.to);
        stage.solid(frame.id, &[snap], &|mesh| {
            let band = [self.from, middle + self.outwards() * 20.0 * snap, self.to]
                .map(|point| point + self.outwards() * 3.0);
            mesh.tube(
                &level(&band, 13.0),
                false,
                3.8,
                Material::plastic(frame.theme.text).glowing(0.2),
            );
        });
        stage.light(middle.extend(10.0), 80.0 + 50.0 * snap, frame.theme.trim, 0.13 + 0.8 * snap);
    }
}
