//! A character: a puppet of cut-outs from its table's art, over a row of lights for its health.

use glam::DAffine2;

use super::{Look, PartFrame, SHADOW_OFFSET};
use crate::graphics::Colour;
use crate::parts::Character;
use crate::physics::{Vec2, direction, vec2};
use crate::table::{Art, Pose};
use crate::view::ease::afterglow;
use crate::view::solid::{Material, Stage};
use crate::view::{Brush, CacheMode, art};

const HURT_MS: f64 = 650.0;
/// One swing of a piece that wags, and one breath.
const SWING_MS: f64 = 1700.0;
/// A blow knocks it back this far, in px.
const RECOIL: f64 = 13.0;
/// The lowest piece is this high, and each is this much above the last, in px.
const FIRST_HEIGHT: f64 = 29.0;
const PIECE_STEP: f64 = 1.5;

/// Each piece that shows, with its place in the table's art.
fn pieces<'a>(
    character: &Character,
    frame: &'a PartFrame,
) -> impl Iterator<Item = (u32, &'a Art)> + use<'a> {
    let pose = match frame.since_hit {
        _ if character.is_beaten() => Pose::Beaten,
        ..HURT_MS => Pose::Hurt,
        _ => Pose::Calm,
    };
    let id = &frame.game.parts()[frame.id as usize].id;
    let art = (0..).zip(&frame.game.table().art);
    let shows = move |own| own == pose || frame.is_prewarm;
    art.filter(move |(_, piece)| piece.part == *id && piece.pose.is_none_or(shows))
}

fn paint_piece(brush: Brush, character: &Character, (key, piece): (u32, &Art), frame: &PartFrame) {
    let centre = character.centre();
    let flinch = afterglow(frame.since_hit, HURT_MS);
    let is_still = brush.style().reduced_motion || character.is_beaten();
    let turns = f64::from(frame.game.time_ms()) / SWING_MS + 0.17 * f64::from(key);
    let swing = if is_still { 0.0 } else { direction(360.0 * (turns.fract() + 3.0 * flinch)).y };
    let recoil = (centre - frame.hit_at).normalize_or_zero() * RECOIL * flinch;
    let ball = frame.game.player_balls().next().map_or(centre, |ball| ball.position);
    let gaze = (ball - centre).normalize_or_zero() * piece.gaze;
    let (size, strength) = if character.is_beaten() { (0.8, 0.6) } else { (1.0, 1.0) };

    let brush = brush.at(centre + recoil).scaled(size).faded(strength).at(piece.at + gaze);
    let mode = if piece.wag == 0.0 { CacheMode::Posed } else { CacheMode::Upright };
    brush
        .turned(piece.wag * swing)
        .cached(("figure", key), mode, &|brush| art::paint(brush.at(-piece.at), piece));
}

fn paint_ground(brush: Brush, character: &Character, frame: &PartFrame) {
    let brush = brush.at(character.centre());
    let flash = afterglow(frame.since_hit, HURT_MS);
    brush.at(SHADOW_OFFSET * 2.0).glow(character.radius * 2.0, Colour::BLACK);
    brush.faded(flash).glow(character.radius * 3.4, frame.theme.trim);
}

fn paint_health(brush: Brush, character: &Character, frame: &PartFrame) {
    let (left, health) = character.health();
    for light in 0..health {
        let across = 14.0 * (f64::from(light) - f64::from(health - 1) / 2.0);
        let is_lit = if frame.is_prewarm { light > 0 } else { light < left };
        let brush = brush.at(character.centre() + vec2(across, character.radius + 17.0));
        brush.sprite(("health", is_lit.into()), &|brush| {
            brush.disc(6.5, frame.theme.background);
            brush.ring(5.0, frame.theme.text.faded(0.6), 1.0);
            brush.faded(is_lit.into()).disc(5.0, Colour::hex(0xff5a48));
        });
    }
}

impl Look for Character {
    fn signs(&self, brush: Brush, frame: &PartFrame) {
        paint_health(brush, self, frame);
    }

    fn live(&self, brush: Brush, frame: &PartFrame) {
        paint_ground(brush, self, frame);
        if pieces(self, frame).next().is_none() && !self.is_beaten() {
            brush.at(self.centre()).disc(self.radius, frame.theme.plastic);
        }
        for piece in pieces(self, frame) {
            paint_piece(brush, self, piece, frame);
        }
        paint_health(brush, self, frame);
    }

    fn pose(&self, stage: &mut Stage, frame: &PartFrame) {
        stage.paint(0.0, &|brush| paint_ground(brush, self, frame));
        if !self.is_beaten() {
            stage.rigid(frame.id, &[], DAffine2::from_translation(self.centre()), &|mesh| {
                let body = Material::plastic(frame.theme.plastic.darker(0.5));
                mesh.pillar(Vec2::ZERO, 0.7 * self.radius, 0.0, FIRST_HEIGHT - 5.0, body);
            });
        }
        for (order, piece) in (0..).zip(pieces(self, frame)) {
            let standing = FIRST_HEIGHT + PIECE_STEP * f64::from(order);
            let height = if self.is_beaten() { 1.0 } else { standing };
            stage.paint_label(height, &|brush| paint_piece(brush, self, piece, frame));
        }
        stage.paint_label(0.0, &|brush| paint_health(brush, self, frame));
    }
}
