//! The paddle, its laser, and the drops that fall to it.

use glam::DAffine2;

use super::{Look, PartFrame, SHADOW, SHADOW_OFFSET};
use crate::event::Drop;
use crate::game::{Bricks, LaserKind, Phase};
use crate::graphics::{Colour, Paint, Path};
use crate::parts::Paddle;
use crate::physics::{Rect, Vec2, vec2};
use crate::table::Theme;
use crate::view::ease::afterglow;
use crate::view::pictures::Image;
use crate::view::run_colours::LASER;
use crate::view::solid::{Material, Stage};
use crate::view::{Brush, Emblem};

impl Look for Paddle {
    fn live(&self, brush: Brush, frame: &PartFrame) {
        let theme = frame.theme;
        let flash = afterglow(frame.since_hit, 220.0);
        let half = self.half_width();
        let height = self.size.y;
        let place = brush.at(self.at + vec2(0.0, 5.0 * flash));
        place
            .stretched(vec2(half / 22.0, 1.0))
            .faded(0.35 + 0.65 * flash)
            .glow(36.0, theme.highlight);
        place.sprite(("paddle", super::key_of(&[half, self.is_sticky.into()])), &|brush| {
            if let Some(image) = Image::find(brush, theme, |images| &images.paddle) {
                return image.paint(brush.at(vec2(0.0, height / 2.0)), vec2(2.0 * half, height));
            }
            let pill = |half: f64| {
                Path::round_rect(vec2(-half, 0.0), vec2(half, height), (height / 2.0).min(half))
            };
            let shine = |colour: Colour| {
                Paint::linear(
                    Vec2::ZERO,
                    vec2(0.0, height),
                    &[(0.0, colour.lighter(0.7)), (0.4, colour), (1.0, colour.darker(0.45))],
                )
            };
            brush.at(SHADOW_OFFSET).fill(&pill(half), SHADOW);
            brush.fill(&pill(half), shine(theme.trim));
            brush.fill(
                &Path::rect(vec2(-0.68 * half, 0.0), vec2(0.68 * half, height)),
                shine(theme.text.darker(0.1)),
            );
            brush.line(
                vec2(-0.3 * half, height / 2.0),
                vec2(0.3 * half, height / 2.0),
                theme.highlight.darker(0.25),
                height / 4.0,
            );
            if self.is_sticky {
                for bead in -4..=4 {
                    brush
                        .at(vec2(f64::from(bead) * half / 5.0, 1.0))
                        .disc(half / 12.0, theme.highlight);
                }
            }
        });
    }

    fn overhead(&self, brush: Brush, frame: &PartFrame) {
        let theme = frame.theme;
        let height = self.size.y;
        let Some(bricks) = frame.game.bricks() else { return };
        paint_laser(brush, self, bricks, frame);
        for (drop, at) in bricks.falling() {
            paint_drop(brush.at(at), drop, theme);
        }
        let middle = vec2(frame.game.table().size.x / 2.0, self.at.y + height + 44.0);
        let count = bricks.in_force().count() as f64;
        for (index, (drop, share)) in (0..).zip(bricks.in_force()) {
            let brush = brush
                .at(middle + vec2(56.0 * (f64::from(index) - (count - 1.0) / 2.0), 0.0))
                .faded(0.8);
            Emblem::from(drop).paint(brush.scaled(1.2), theme.text);
            brush.stroke(
                &Path::default().arc(Vec2::ZERO, 20.0, -90.0, 360.0 * share),
                theme.highlight,
                3.0,
            );
        }
    }

    fn pose(&self, stage: &mut Stage, frame: &PartFrame) {
        let theme = frame.theme;
        let flash = afterglow(frame.since_hit, 220.0);
        let middle = frame.game.table().ball_radius;
        stage.paint_over(middle, &|brush| self.overhead(brush, frame));
        if Image::find(stage.images(), theme, |images| &images.paddle).is_some() {
            return stage.paint(middle, &|brush| self.live(brush, frame));
        }
        let half = vec2(self.half_width(), self.size.y / 2.0);
        let centre = self.at + vec2(0.0, half.y + 5.0 * flash);
        stage.light(centre.extend(0.0), 1.7 * half.x, theme.highlight, 0.2 + 0.6 * flash);
        let place = DAffine2::from_translation(centre);
        stage.rigid(frame.id, &[half.x, self.is_sticky.into()], place, &|mesh| {
            let top = middle + 4.0;
            for line in Path::round_rect(-half, half, half.min_element()).polylines() {
                mesh.prism(
                    &line.points,
                    [0.0, top],
                    0.5 * half.min_element(),
                    Material::metal(theme.trim),
                );
            }
            let pad =
                Rect { centre: Vec2::ZERO, half_size: half * vec2(0.68, 1.05), axis: Vec2::X };
            let colour = if self.is_sticky { theme.highlight } else { theme.text };
            mesh.block(pad, [0.0, top + 1.5], Material::plastic(colour).glowing(0.15));
        });
    }
}

fn paint_drop(brush: Brush, drop: Drop, theme: &Theme) {
    let hues = [
        0x5cc8ff, 0xffd34e, 0xb79bff, 0x7bed8d, 0xff9a4d, 0xff7a9c, 0xff6ad5, 0xffb02e, 0x6ff2ff,
        0xff3b30,
    ];
    brush.sprite(("drop", drop as u32), &|brush| {
        let colour = Colour::hex(hues[drop as usize]);
        // What hurts has spikes, and what tempts is a diamond.
        let outline = match drop {
            _ if drop.is_harmful() => "M-30 0L-18-7L-20-21L-7-16L0-27L7-16L20-21L18-7L30 0L18 7L20 21L7 16L0 27L-7 16L-20 21L-18 7Z",
            Drop::Rush | Drop::Gem => "M-28 0L0-23L28 0L0 23Z",
            _ => "M-10-15H10A15 15 0 0 1 10 15H-10A15 15 0 0 1-10-15Z",
        };
        let capsule = Path::parse(outline).unwrap_or_default();
        brush.faded(0.8).glow(44.0, colour);
        brush.fill(&capsule, if drop.is_harmful() { colour.darker(0.55) } else { theme.background });
        brush.stroke(&capsule, colour, 3.0);
        Emblem::from(drop).paint(brush.scaled(1.05), colour.lighter(0.4));
    });
}

/// A sight line up from the paddle, and a ring that closes on the mark as the laser charges.
fn paint_laser(brush: Brush, paddle: &Paddle, bricks: &Bricks, frame: &PartFrame) {
    let game = frame.game;
    let kind = bricks.laser_kind(game.table_time_ms()).filter(|_| game.phase() == Phase::Playing);
    let Some(kind) = kind else { return };
    let mark = bricks.laser_mark(kind, paddle, game.parts(), game.table().size.x);
    let end = mark.map_or(paddle.at.with_y(0.12 * game.table().size.y), |(at, _)| at);
    let beam = brush.faded(if mark.is_some() { 1.0 } else { 0.6 });
    beam.line(paddle.at, end, LASER.faded(0.35), 12.0);
    beam.line(paddle.at, end, LASER.lighter(0.4), 4.0);
    brush.at(paddle.at).sprite(("muzzle", 0), &|brush| {
        brush.glow(26.0, LASER);
        brush.fill(&Path::polygon(&[vec2(-9.0, 2.0), vec2(0.0, -15.0), vec2(9.0, 2.0)]), LASER);
    });
    if let (Some((at, charge)), LaserKind::Finisher) = (mark, kind) {
        brush.at(at).ring(12.0 + 34.0 * (1.0 - charge), LASER.lighter(0.5), 4.0);
    }
}
