//! The launcher, with its preview and its helper.

use glam::{DAffine2, DAffine3, DVec3};

use super::{Look, PartFrame, dome, rail};
use crate::event::Helper;
use crate::game::{BLAST_RADIUS, Phase};
use crate::graphics::{Paint, Path};
use crate::parts::Launcher;
use crate::physics::{Vec2, direction, vec2};
use crate::table::Theme;
use crate::view::solid::{Material, Stage, StillModel};
use crate::view::{Brush, CacheMode, Text, paint_helper};

impl Look for Launcher {
    fn signs(&self, brush: Brush, frame: &PartFrame) {
        if frame.game.phase() == Phase::Waiting {
            paint_preview(brush, frame);
        }
        paint_charge(brush.at(self.at), self, frame);
    }

    fn floor(&self, brush: Brush, theme: &Theme) {
        let brush = brush.at(self.at);
        brush.faded(0.5).glow(110.0, theme.plastic);
        brush.stroke(&dial(self, 1.0), theme.text.faded(0.18), 7.0);
    }

    fn live(&self, brush: Brush, frame: &PartFrame) {
        let theme = frame.theme;
        let game = frame.game;
        if game.phase() == Phase::Waiting {
            paint_preview(brush, frame);
        }
        // Balls fall past one at the bottom, so it fades while they are in play.
        let is_faded = game.phase() == Phase::Playing && !self.down;
        let brush = brush.at(self.at).faded(if is_faded { 0.45 } else { 1.0 });
        paint_charge(brush, self, frame);
        brush.turned(self.angle()).cached(("launcher", 0), CacheMode::Upright, &|brush| {
            let barrel = Path::polygon(&[
                vec2(0.0, -19.0),
                vec2(56.0, -14.0),
                vec2(56.0, 14.0),
                vec2(0.0, 19.0),
            ]);
            let shine = [
                (0.0, theme.trim.darker(0.4)),
                (0.4, theme.trim.lighter(0.6)),
                (1.0, theme.trim.darker(0.5)),
            ];
            brush.fill(&barrel, Paint::linear(vec2(0.0, -19.0), vec2(0.0, 19.0), &shine));
            rail(brush, &Path::line(&[vec2(56.0, -14.0), vec2(56.0, 14.0)]), theme.trim, 8.0);
            brush.disc(27.0, dome(27.0, theme.trim));
            brush.disc(19.0, theme.background);
        });
    }

    /// The helper, and how many shots it will help with.
    fn overhead(&self, brush: Brush, frame: &PartFrame) {
        let Some(pegs) = frame.game.pegs().filter(|pegs| pegs.charges > 0) else { return };
        let brush = brush.at(self.at + vec2(-92.0, -6.0));
        paint_helper(brush.scaled(0.9), pegs.helper);
        let count = format!("×{}", pegs.charges);
        let text = Text::new(&count, 34, frame.theme.text).outlined(frame.theme.background);
        brush.at(vec2(-52.0, 0.0)).text(&text);
    }

    fn model(&self, model: &mut StillModel, theme: &Theme) {
        let turret = [(31.0, 0.0), (29.0, 6.0), (22.0, 9.0), (18.0, 5.0)];
        model.solids.lathe(self.at, &turret, Material::metal(theme.trim));
    }

    fn pose(&self, stage: &mut Stage, frame: &PartFrame) {
        let middle = frame.game.table().ball_radius;
        let way = direction(self.angle());
        let place = DAffine2::from_cols(way, way.perp(), self.at);
        stage.rigid(frame.id, &[], place, &|mesh| {
            // It is turned upright, and laid down along the aim.
            let laid = DAffine3::from_cols(DVec3::Y, DVec3::Z * 0.7, DVec3::X, DVec3::Z * middle);
            let barrel = [
                (12.0, 15.0),
                (17.0, 19.0),
                (13.5, 50.0),
                (17.0, 53.0),
                (17.0, 59.0),
                (11.0, 60.0),
            ];
            mesh.placed(laid, |mesh| {
                mesh.lathe(Vec2::ZERO, &barrel, Material::metal(frame.theme.trim))
            });
        });
        stage.paint(0.0, &|brush| paint_charge(brush.at(self.at), self, frame));
        stage.paint_label(middle, &|brush| self.overhead(brush, frame));
        if frame.game.phase() == Phase::Waiting {
            stage.paint(middle, &|brush| paint_preview(brush, frame));
        }
    }
}

/// A share of the arc that it turns through.
fn dial(launcher: &Launcher, share: f64) -> Path {
    Path::default().arc(Vec2::ZERO, 44.0, launcher.angle_at(0.0) - 75.0, 150.0 * share)
}

fn paint_charge(brush: Brush, launcher: &Launcher, frame: &PartFrame) {
    if let Some(charge) = frame.game.charge().filter(|_| frame.game.tuning().is_charged()) {
        let colour = frame.theme.highlight.mixed(frame.theme.trim, charge);
        brush.stroke(&dial(launcher, charge), colour, 7.0);
    }
}

fn paint_preview(brush: Brush, frame: &PartFrame) {
    let (game, theme) = (frame.game, frame.theme);
    let brush = brush.faded(if game.charge().is_some() { 1.0 } else { 0.55 });
    for (&end, dots) in frame.previews.iter().filter_map(|path| path.split_last()) {
        for &dot in dots.iter().skip(2) {
            brush.at(dot).sprite(("preview dot", 0), &|brush| brush.disc(3.2, theme.text));
        }
        brush.at(end).ring(game.table().ball_radius, theme.text, 2.5);
        if game.pegs().and_then(|pegs| pegs.ready_helper()) == Some(Helper::Rabbit) {
            brush.at(end).ring(BLAST_RADIUS, theme.highlight, 3.0);
        }
    }
}
