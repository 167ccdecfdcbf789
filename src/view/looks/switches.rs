//! Rollovers, gates, spinners and saucers: things that a ball passes over, under or into.

use glam::{DAffine3, DVec3};

use super::steel_post;
use super::{Look, PartFrame, SHADOW, rail, stud};
use crate::graphics::{Colour, Paint, Path};
use crate::parts::{Gate, Rollover, Saucer, Spinner};
use crate::physics::{Rect, Vec2, direction, vec2};
use crate::table::Theme;
use crate::view::Brush;
use crate::view::ease::{afterglow, pulse, stepped};
use crate::view::solid::{Material, Mesh, Stage, StillModel, level};

const STEEL: Colour = Colour::hex(0xc9d1e6);

/// Gates and spinners hang from this high, in px.
const AXLE_HEIGHT: f64 = 27.0;

/// An axle on two posts.
fn gantry(mesh: &mut Mesh, ends: [Vec2; 2]) {
    mesh.tube(&level(&ends, AXLE_HEIGHT), false, 1.6, Material::STEEL);
    for end in ends {
        steel_post(mesh, end, 3.2, AXLE_HEIGHT + 2.0);
    }
}

/// For a plate that is built level, with its axle along x. At no turn it lies to the axle's right.
fn hinge(ends: [Vec2; 2], degrees: f64) -> DAffine3 {
    let along = (ends[1] - ends[0]).normalize_or(Vec2::X);
    let turn = direction(degrees);
    let x = along.extend(0.0);
    let y = (along.perp() * turn.x).extend(-turn.y);
    let z: DVec3 = (along.perp() * turn.y).extend(turn.x);
    DAffine3::from_cols(x, y, z, ends[0].midpoint(ends[1]).extend(AXLE_HEIGHT))
}

fn axle_of(spinner: &Spinner) -> [Vec2; 2] {
    [-0.5, 0.5].map(|side| spinner.at + direction(spinner.angle).perp() * side * spinner.width)
}

impl Look for Rollover {
    fn floor(&self, brush: Brush, theme: &Theme) {
        let brush = brush.at(self.at);
        let half = direction(self.angle) * 10.0;
        brush.line(-half, half, theme.background.darker(0.4), 6.5);
        brush.line(-half * 0.85, half * 0.85, STEEL.faded(0.85), 2.0);
    }

    fn live(&self, brush: Brush, frame: &PartFrame) {
        brush
            .at(self.at)
            .faded(afterglow(frame.since_hit, 450.0))
            .glow(48.0, frame.theme.highlight);
    }
}

impl Look for Gate {
    fn shadow(&self, brush: Brush) {
        brush.line(self.from, self.to, SHADOW, 3.0);
    }

    fn overhead(&self, brush: Brush, frame: &PartFrame) {
        let swing = afterglow(frame.since_hit, 420.0);
        let flap = |brush: Brush| {
            let lift = self.passage() * (3.0 + 15.0 * swing);
            let [near, far] = [0.2, 0.8].map(|share| self.from.lerp(self.to, share));
            brush.stroke(
                &Path::line(&[near, near + lift, far + lift, far]),
                STEEL.darker(0.2),
                2.0,
            );
            rail(brush, &Path::line(&[self.from, self.to]), STEEL, 3.0);
            for end in [self.from, self.to] {
                stud(brush.at(end), 4.5, STEEL, frame.theme);
            }
        };
        if swing > 0.0 { flap(brush) } else { brush.sprite(("gate", frame.id), &flap) }
    }

    fn model(&self, model: &mut StillModel, _: &Theme) {
        gantry(&mut model.solids, [self.from, self.to]);
    }

    fn pose(&self, stage: &mut Stage, frame: &PartFrame) {
        let swing = stepped(afterglow(frame.since_hit, 420.0), 8.0);
        stage.solid(frame.id, &[swing], &|mesh| {
            let half_size = vec2(0.32 * self.from.distance(self.to), 9.0);
            let flap = Rect { centre: vec2(0.0, 9.0), half_size, axis: Vec2::X };
            mesh.placed(hinge([self.from, self.to], 105.0 + 75.0 * swing), |mesh| {
                mesh.prism(&flap.corners(), [-0.8, 0.8], 0.5, Material::STEEL)
            });
        });
    }
}

impl Look for Spinner {
    fn overhead(&self, brush: Brush, frame: &PartFrame) {
        let brush = brush.at(self.at).turned(self.angle + 90.0);
        let theme = frame.theme;
        let half = vec2(self.width / 2.0, 0.0);
        brush.faded(afterglow(frame.since_hit, 200.0) * 0.7).glow(46.0, theme.trim);
        brush.sprite(("spinner axle", frame.id), &|brush| {
            rail(brush, &Path::line(&[-half, half]), STEEL, 2.5);
            for end in [-half, half] {
                stud(brush.at(end), 4.5, STEEL, theme);
            }
        });
        let facing = stepped(pulse(self.turn).sqrt(), 4.0).max(0.12);
        brush.stretched(vec2(1.0, facing)).sprite(("spinner", frame.id), &|brush| {
            let corner = vec2(half.x - 8.0, 10.0);
            let shine = [(0.0, Colour::WHITE), (0.5, STEEL), (1.0, STEEL.darker(0.35))];
            let plate = Path::round_rect(-corner, corner, 3.0);
            brush.stroke(&plate, theme.background, 2.0);
            brush.fill(&plate, Paint::linear(vec2(0.0, -10.0), vec2(0.0, 10.0), &shine));
            brush.disc(6.5, theme.plastic);
            brush.fill(&Path::rect(Vec2::splat(-2.2), Vec2::splat(2.2)), theme.text);
        });
    }

    fn model(&self, model: &mut StillModel, _: &Theme) {
        gantry(&mut model.solids, axle_of(self));
    }

    fn pose(&self, stage: &mut Stage, frame: &PartFrame) {
        stage.solid(frame.id, &[self.turn, self.at.x, self.at.y], &|mesh| {
            let half_size = vec2(self.width / 2.0 - 7.0, 12.0);
            let plate = Rect { centre: Vec2::ZERO, half_size, axis: Vec2::X };
            mesh.placed(hinge(axle_of(self), 45.0 + 180.0 * self.turn), |mesh| {
                mesh.prism(&plate.corners(), [-1.0, 1.0], 0.6, Material::STEEL);
                let stripe = Rect { half_size: half_size * vec2(0.8, 0.45), ..plate };
                mesh.prism(
                    &stripe.corners(),
                    [-1.5, 1.5],
                    0.4,
                    Material::plastic(frame.theme.highlight).glowing(0.4),
                );
            });
        });
        stage.light(
            self.at.extend(AXLE_HEIGHT),
            70.0,
            frame.theme.trim,
            0.6 * afterglow(frame.since_hit, 200.0),
        );
    }
}

impl Look for Saucer {
    fn floor(&self, brush: Brush, theme: &Theme) {
        let brush = brush.at(self.at);
        let radius = self.radius + 1.0;
        let depth = [(0.3, Colour::BLACK), (1.0, theme.background.mixed(theme.highlight, 0.25))];
        brush.faded(0.5).glow(radius * 2.6, theme.highlight);
        brush.disc(radius, Paint::radial(vec2(-2.0, -3.0), radius * 1.2, &depth));
        brush.ring(radius, theme.highlight, 2.5);
    }

    fn live(&self, brush: Brush, frame: &PartFrame) {
        let glow = afterglow(frame.since_hit, 1500.0);
        brush.at(self.at).faded(glow * 1.5).glow(self.radius * 5.5, frame.theme.highlight);
    }

    fn model(&self, model: &mut StillModel, _: &Theme) {
        model.solids.hoop(self.at.extend(1.0), self.radius + 2.0, 2.0, Material::STEEL);
    }
}
