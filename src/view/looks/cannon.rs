//! A cannon: a barrel on a turret, and a line of dots where it would fire.

use glam::{DAffine2, DVec3};

use super::{Look, PartFrame, SHADOW, SHADOW_OFFSET, dome, rail};
use crate::graphics::Path;
use crate::parts::Cannon;
use crate::physics::{Vec2, vec2};
use crate::table::Theme;
use crate::view::ease::afterglow;
use crate::view::solid::{Material, Stage};
use crate::view::{Brush, CacheMode};

/// The barrel is a rail to each side of the ball. In px.
const HALF_BORE: f64 = 15.0;
const BARREL: [f64; 2] = [-14.0, 40.0];
const SIGHT_DOTS: u32 = 12;

fn paint_sight(brush: Brush, cannon: &Cannon, frame: &PartFrame) {
    let colour = frame.theme.highlight;
    brush.at(cannon.at).faded(afterglow(frame.since_hit, 700.0)).glow(70.0, colour);
    for dot in (0..SIGHT_DOTS).filter(|_| cannon.is_ready() || frame.is_prewarm).map(f64::from) {
        let brush = brush.at(cannon.at + cannon.aim_in(0) * (60.0 + 24.0 * dot));
        brush.faded(1.0 - 0.05 * dot).sprite(("sight", 0), &|brush| {
            brush.disc(5.0, frame.theme.background);
            brush.disc(3.8, colour.lighter(0.5));
        });
    }
}

impl Look for Cannon {
    fn signs(&self, brush: Brush, frame: &PartFrame) {
        paint_sight(brush, self, frame);
    }

    fn floor(&self, brush: Brush, theme: &Theme) {
        let brush = brush.at(self.at);
        brush.disc(Self::RADIUS + 9.0, dome(Self::RADIUS + 9.0, theme.plastic.darker(0.3)));
        brush.ring(Self::RADIUS + 9.0, theme.trim, 2.5);
        brush.disc(Self::RADIUS - 5.0, theme.background);
    }

    fn live(&self, brush: Brush, frame: &PartFrame) {
        paint_sight(brush, self, frame);
        let mode = if self.is_ready() { CacheMode::Upright } else { CacheMode::Posed };
        brush.at(self.at).along(self.aim_in(0)).cached(("cannon", 0), mode, &|brush| {
            for side in [-HALF_BORE, HALF_BORE] {
                let line = Path::line(&BARREL.map(|along| vec2(along, side)));
                brush.at(SHADOW_OFFSET).stroke(&line, SHADOW, 8.0);
                rail(brush, &line, frame.theme.trim, 7.0);
            }
        });
    }

    fn pose(&self, stage: &mut Stage, frame: &PartFrame) {
        stage.paint_label(14.0, &|brush| paint_sight(brush, self, frame));
        let aim = self.aim_in(0);
        stage.rigid(frame.id, &[], DAffine2::from_cols(aim, aim.perp(), self.at), &|mesh| {
            let tip = Material::plastic(frame.theme.highlight).glowing(0.7);
            for side in [-HALF_BORE, HALF_BORE] {
                let line = BARREL.map(|along| DVec3::new(along, side, 30.0));
                mesh.tube(&line, false, 4.5, Material::metal(frame.theme.trim));
                mesh.globe(line[1], Vec2::splat(5.5), tip);
                mesh.pillar(vec2(0.0, side), 5.0, 0.0, 36.0, Material::STEEL);
            }
        });
    }
}
