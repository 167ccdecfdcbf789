//! Locks, kickbacks, magnets and toys.

use glam::DAffine2;

use super::{Look, PartFrame, SHADOW_OFFSET, rail};
use crate::graphics::{Colour, Path};
use crate::parts::{Kickback, Lock, Magnet, Toy};
use crate::physics::{Vec2, direction, vec2};
use crate::table::{Layer, Theme};
use crate::view::art::paint_layer;
use crate::view::ease::afterglow;
use crate::view::solid::{Material, Stage};
use crate::view::{Brush, CacheMode, Emblem};

impl Look for Lock {
    fn floor(&self, brush: Brush, theme: &Theme) {
        self.hole.floor(brush, theme);
    }

    fn top(&self, brush: Brush, theme: &Theme) {
        for &berth in &self.berths {
            brush.at(berth).disc(15.0, theme.background.faded(0.85));
            brush.at(berth).ring(15.0, theme.trim, 2.0);
            Emblem::Lock.paint(brush.at(berth).scaled(0.8), theme.trim.faded(0.6));
        }
    }

    fn live(&self, brush: Brush, frame: &PartFrame) {
        self.hole.live(brush, frame);
    }
}

impl Look for Kickback {
    fn floor(&self, brush: Brush, theme: &Theme) {
        rail(brush.at(self.at), &Path::line(&[vec2(-9.0, 18.0), vec2(9.0, 18.0)]), theme.text, 5.0);
        Emblem::Chevrons.paint(brush.at(self.at).scaled(1.3), theme.highlight.faded(0.25));
    }

    fn live(&self, brush: Brush, frame: &PartFrame) {
        let brush = brush.at(self.at);
        let colour = frame.theme.highlight;
        brush.faded(afterglow(frame.since_hit, 500.0)).glow(80.0, colour);
        if self.lit {
            brush.sprite(("kickback", 0), &|brush| {
                brush.glow(30.0, colour);
                Emblem::Chevrons.paint(brush.scaled(1.3), colour.lighter(0.7));
            });
        }
    }
}

impl Look for Magnet {
    fn floor(&self, brush: Brush, theme: &Theme) {
        brush.at(self.at).glow(self.radius * 2.4, theme.background);
        brush.at(self.at).faded(0.6).ring(self.radius + 12.0, theme.highlight, 1.5);
    }

    fn live(&self, brush: Brush, frame: &PartFrame) {
        let brush = brush.at(self.at);
        let colour = frame.theme.highlight;
        let turns = f64::from(frame.game.time_ms() % 6000)
            / if self.is_gripping() { 500.0 } else { 6000.0 };
        brush.faded(afterglow(frame.since_hit, 1600.0) * 2.0).glow(self.radius * 3.0, colour);
        brush.turned(360.0 * turns).cached(("magnet", frame.id), CacheMode::Upright, &|brush| {
            let arm: Vec<Vec2> = (0..16)
                .map(|step| {
                    direction(-14.0 * f64::from(step)) * (self.radius + 8.0) * f64::from(step + 1)
                        / 16.0
                })
                .collect();
            for turn in 0..6 {
                brush.turned(60.0 * f64::from(turn)).stroke(
                    &Path::line(&arm),
                    colour.faded(if turn % 2 == 0 { 0.9 } else { 0.4 }),
                    3.0,
                );
            }
        });
    }
}

impl Look for Toy {
    fn live(&self, brush: Brush, frame: &PartFrame) {
        let brush = brush.at(self.at + self.motion.offset);
        let flash = afterglow(frame.since_hit, 450.0);
        brush.at(SHADOW_OFFSET * 2.0).glow(self.radius * 1.9, Colour::BLACK);
        brush.faded(flash).glow(self.radius * 3.2, frame.theme.highlight);
        brush.turned(16.0 * flash * direction(frame.since_hit.min(450.0) * 2.5).y).cached(
            ("toy", 0),
            if flash > 0.0 { CacheMode::Upright } else { CacheMode::Posed },
            &|brush| paint_layer(brush, &frame.game.table().art, Layer::Toy),
        );
    }

    /// Its art, on a steel hull.
    fn pose(&self, stage: &mut Stage, frame: &PartFrame) {
        let at = self.at + self.motion.offset;
        let place = DAffine2::from_translation(at);
        stage.rigid(frame.id, &[], place, &|mesh| {
            let hull = [
                (0.35 * self.radius, 4.0),
                (0.9 * self.radius, 16.0),
                (self.radius, 23.0),
                (0.0, 25.0),
            ];
            mesh.lathe(Vec2::ZERO, &hull, Material::STEEL);
        });
        stage.paint(27.0, &|brush| self.live(brush, frame));
    }
}
