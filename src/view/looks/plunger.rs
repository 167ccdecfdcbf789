//! The plunger: a spring that squeezes as it charges, under a bar that shows the power.

use glam::{DAffine2, DVec3};

use super::{Look, PartFrame, rail};
use crate::graphics::{Colour, Path};
use crate::parts::Plunger;
use crate::physics::{Rect, Vec2, direction, vec2};
use crate::table::Theme;
use crate::view::Brush;
use crate::view::solid::{Material, Stage, level};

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
    fn signs(&self, brush: Brush, frame: &PartFrame) {
        paint_power(brush.at(self.at), frame.game.charge().unwrap_or(0.0), frame.theme);
    }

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
        paint_power(brush, charge, theme);
    }

    fn pose(&self, stage: &mut Stage, frame: &PartFrame) {
        let charge = frame.game.charge().unwrap_or(0.0);
        let radius = frame.game.table().ball_radius;
        stage.paint(0.0, &|brush| paint_power(brush.at(self.at), charge, frame.theme));
        stage.light(self.at.extend(radius), 90.0, frame.theme.trim, 0.6 * charge);
        // The two models are told apart by their keys.
        let (spring_key, tip_key) = ([0.0], [1.0]);
        let base = self.at + vec2(0.0, radius + 4.0 + SPRING);
        let length = SPRING - TRAVEL * charge;
        let squeezed = DAffine2::from_cols(Vec2::X, vec2(0.0, length / SPRING), base);
        stage.rigid(frame.id, &spring_key, squeezed, &|mesh| {
            let (head, foot) = (vec2(0.0, -SPRING), Vec2::ZERO);
            let coil = |step: u32| {
                let round = direction(45.0 * f64::from(step)) * 9.0;
                head.lerp(foot, f64::from(step) / 56.0).extend(radius)
                    + DVec3::new(round.x, 0.0, round.y)
            };
            mesh.tube(&(0..=56).map(coil).collect::<Vec<_>>(), false, 1.3, Material::STEEL);
            mesh.tube(&level(&[head, foot], radius), false, 3.0, Material::STEEL);
        });
        let pulled = DAffine2::from_translation(base - Vec2::Y * length);
        stage.rigid(frame.id, &tip_key, pulled, &|mesh| {
            let tip = Rect { centre: Vec2::ZERO, half_size: vec2(12.0, 4.5), axis: Vec2::X };
            mesh.block(tip, [4.0, radius + 10.0], Material::plastic(frame.theme.plastic));
        });
    }
}

fn paint_power(brush: Brush, charge: f64, theme: &Theme) {
    for index in 0..(charge * f64::from(CHEVRONS)).ceil() as u32 {
        let share = f64::from(index) / f64::from(CHEVRONS);
        let brush = brush.faded((charge - share) * f64::from(CHEVRONS));
        brush.stroke(&chevron(index), theme.trim.faded(0.3), 13.0);
        brush.stroke(&chevron(index), theme.text.mixed(theme.trim, share), 6.0);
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
