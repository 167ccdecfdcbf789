//! Volley's shapes and pick-ups. A shape's colour goes round from green to violet as its number grows.

use glam::DAffine2;

use super::{Look, PartFrame, SHADOW, SHADOW_OFFSET, dome, key_of, paint_flame};
use crate::game::{Game, Phase};
use crate::graphics::{Colour, Path};
use crate::parts::Numbered;
use crate::physics::{Vec2, vec2};
use crate::table::{Theme, VolleyBoss};
use crate::view::art::paint_all;
use crate::view::ease::{afterglow, stepped};
use crate::view::solid::{Material, Stage};
use crate::view::{Brush, Text, ease_out};

/// In px.
const HEIGHT: f64 = 20.0;
/// The shapes are shown rising for this long, and a hit for this long, in ms.
const RISE_MS: f64 = 320.0;
const FLASH_MS: f64 = 130.0;
const HUES: [u32; 7] = [0x4fe07a, 0x3fd8d0, 0x4aa8ff, 0xffd34e, 0xff9a3c, 0xff5a6e, 0xc983ff];
const INK: Colour = Colour::hex(0x1a1030);

/// It changes each time that the number doubles.
pub fn number_colour(number: u32) -> Colour {
    Colour::hex(HUES[(number / 2).max(1).ilog2() as usize % HUES.len()])
}

/// A shape is at its new place at once, and is shown sliding there.
pub fn shown_centre(shape: &Numbered, game: &Game) -> Vec2 {
    let Some(volley) = game.volley().filter(|_| game.phase() != Phase::GameOver) else {
        return shape.at;
    };
    let age_ms = volley.rose_at.map_or(RISE_MS, |time| game.table_time_ms().abs_diff(time).into());
    shape.at + vec2(0.0, volley.rules.rows.step.y * (1.0 - ease_out(age_ms / RISE_MS)))
}

fn outline(shape: &Numbered) -> Path {
    match shape.polygon(Vec2::ZERO) {
        Some(polygon) => Path::polygon(&polygon.corners()),
        None => Path::circle(Vec2::ZERO, shape.radius),
    }
}

/// One that is painted by its own art.
fn boss_of<'a>(frame: &PartFrame<'a>) -> Option<&'a VolleyBoss> {
    frame.game.volley()?.rules.boss_of(frame.id as usize).filter(|boss| !boss.art.is_empty())
}

fn paint_pickup(brush: Brush, shape: &Numbered, theme: &Theme) {
    brush.sprite(("pick-up", key_of(&[shape.radius, shape.number.into()])), &|brush| {
        brush.faded(0.7).glow(2.2 * shape.radius, theme.text);
        brush.disc(shape.radius, theme.background);
        brush.ring(shape.radius, theme.text, 3.0);
        let words = format!("+{}", shape.number);
        brush.text_within(1.7 * shape.radius, &Text::new(&words, 22, theme.text));
    });
}

/// Its number, its flame, and a boss's art.
fn paint_face(brush: Brush, shape: &Numbered, flash: f64, frame: &PartFrame) {
    let number = shape.number.to_string();
    if let Some(boss) = boss_of(frame) {
        let squash = 1.0 - 0.05 * stepped(flash, 1.0);
        brush.scaled(squash).sprite(("boss", frame.id), &|brush| paint_all(brush, &boss.art));
        let text = Text::new(&number, 36, Colour::WHITE).outlined(INK);
        brush.at(vec2(0.0, 0.78 * shape.radius)).text(&text);
    } else {
        let size = match (number.len(), shape.sides) {
            (..=2, Some(3)) | (3, None | Some(4..)) => 26,
            (..=2, _) => 32,
            _ => 20,
        };
        brush.text(&Text::new(&number, size, INK));
    }
    if shape.is_burning {
        let is_still = brush.style().reduced_motion;
        let picture = if is_still { 0 } else { frame.game.table_time_ms() / 110 + frame.id };
        paint_flame(brush.at(vec2(0.55, -0.4) * shape.radius), picture);
    }
}

impl Look for Numbered {
    fn signs(&self, brush: Brush, frame: &PartFrame) {
        paint_face(brush.at(shown_centre(self, frame.game)), self, 0.0, frame);
    }

    fn live(&self, brush: Brush, frame: &PartFrame) {
        let brush = brush.at(shown_centre(self, frame.game));
        if self.pickup {
            return paint_pickup(brush, self, frame.theme);
        }
        let flash = afterglow(frame.since_hit, FLASH_MS);
        let colour = number_colour(self.number).lighter(if flash > 0.3 { 0.5 } else { 0.0 });
        let sides = self.sides.unwrap_or(0).into();
        let key = key_of(&[self.radius, sides, self.angle, u32::from_be_bytes(colour.0).into()]);
        brush.sprite(("numbered", key), &|brush| {
            brush.at(SHADOW_OFFSET).fill(&outline(self), SHADOW);
            brush.fill(&outline(self), dome(1.4 * self.radius, colour));
            brush.stroke(&outline(self), colour.lighter(0.6), 2.5);
        });
        paint_face(brush, self, flash, frame);
    }

    fn pose(&self, stage: &mut Stage, frame: &PartFrame) {
        let centre = shown_centre(self, frame.game);
        if self.pickup {
            return stage.paint(HEIGHT / 2.0, &|brush| self.live(brush, frame));
        }
        let colour = number_colour(self.number);
        let flash = afterglow(frame.since_hit, FLASH_MS);
        let pose = [u32::from_be_bytes(colour.0).into()];
        stage.rigid(frame.id, &pose, DAffine2::from_translation(centre), &|mesh| {
            let glaze = Material::plastic(colour).glowing(0.3);
            for line in outline(self).polylines() {
                mesh.prism(&line.points, [0.0, HEIGHT], 4.0, glaze);
            }
        });
        stage.light(centre.extend(HEIGHT), 1.9 * self.radius, colour, 0.6 * flash);
        stage.paint(HEIGHT + 0.5, &|brush| paint_face(brush.at(centre), self, flash, frame));
    }
}
