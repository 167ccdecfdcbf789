//! A run's pegs and bricks. Blue pays points and red multiplies them, as on the display.

use glam::DAffine2;

use super::{Look, PartFrame, SHADOW, SHADOW_OFFSET, dome, key_of};
use crate::game::Spot;
use crate::graphics::{Colour, Paint, Path};
use crate::parts::Piece;
use crate::physics::{Rect, Vec2, vec2};
use crate::table::Theme;
use crate::view::ease::{afterglow, stepped};
use crate::view::run_colours::{COIN, FIRE, MULT, POINTS, SPROUT};
use crate::view::solid::{Material, Stage};
use crate::view::{Brush, Emblem};

/// Of a brick, in px.
pub const PIECE_HEIGHT: f64 = 15.0;
/// A solid brick is drawn this much smaller all round, in px, so that a stack shows its joints.
const MORTAR: f64 = 1.5;
/// A piece takes this long to grow, and a flame this long to flicker, in ms.
const GROW_MS: f64 = 200.0;
const FLICKER_MS: u32 = 110;

/// A piece that is standing, as it looks in one frame.
struct Standing<'a> {
    spot: &'a Spot,
    colour: Colour,
    scale: f64,
    flash: f64,
}

impl<'a> Standing<'a> {
    fn of(piece: &Piece, frame: &PartFrame<'a>) -> Option<Self> {
        let spot = frame.game.run()?.field.spot_of(frame.id as usize)?;
        if !spot.is_standing() {
            return None;
        }
        let colour = match piece.colour(frame.theme) {
            colour if spot.plant.is_none() => colour,
            _ if spot.is_burning() => FIRE,
            _ if spot.blow.is_some() => Colour::WHITE,
            _ if spot.is_gold => COIN,
            _ if spot.is_sprout => SPROUT,
            colour if spot.hits > 1 => colour.darker(0.4),
            colour => colour,
        };
        // The first field is there from the start.
        let age_ms = f64::from(frame.game.table_time_ms().saturating_sub(spot.grew_at));
        let is_growing = spot.grew_at > 0 && age_ms < GROW_MS && spot.plant.is_some();
        let scale = if is_growing { 0.25 + 0.75 * stepped(age_ms / GROW_MS, 3.0) } else { 1.0 };
        Some(Self { spot, colour, scale, flash: afterglow(frame.since_hit, 200.0) })
    }

    fn key(&self, piece: &Piece) -> u32 {
        let size = piece.size.unwrap_or_default();
        let colour = u32::from_be_bytes(self.colour.0);
        key_of(&[size.x, size.y, colour.into(), self.spot.hits.into(), self.spot.groups().into()])
    }

    /// What tells it from the others without its colour.
    fn paint_mark(&self, brush: Brush) {
        let Spot { plant, hits, is_gold, is_sprout, .. } = *self.spot;
        let ink = self.colour.darker(0.6);
        if is_gold {
            Emblem::Coin.paint(brush.scaled(0.85), ink);
        } else if is_sprout {
            Emblem::Leaf.paint(brush.scaled(0.75), ink);
        } else if plant.is_some() && hits > 1 {
            for pip in 0..hits {
                let x = 10.0 * f64::from(pip) - 5.0 * f64::from(hits - 1);
                brush.at(vec2(x, 0.0)).disc(3.2, Colour::WHITE.faded(0.8));
            }
        }
    }

    fn has_mark(&self) -> bool {
        self.spot.is_gold || self.spot.is_sprout || self.spot.hits > 1
    }

    fn paint_flame(&self, brush: Brush, frame: &PartFrame) {
        if self.spot.is_burning() {
            let is_still = brush.style().reduced_motion;
            paint_flame(
                brush,
                if is_still { 0 } else { frame.game.table_time_ms() / FLICKER_MS + frame.id },
            );
        }
    }
}

/// One of the three pictures of a flame, standing on the origin.
pub fn paint_flame(brush: Brush, picture: u32) {
    brush.sprite(("flame", picture % 3), &|brush| {
        let brush = brush.turned([-12.0, 0.0, 12.0][picture as usize % 3]).at(vec2(0.0, -11.0));
        brush.faded(0.7).glow(26.0, FIRE);
        Emblem::Flame.paint(brush.scaled(1.5), FIRE);
        Emblem::Flame.paint(brush.at(vec2(0.0, 5.0)).scaled(0.85), COIN.lighter(0.4));
    });
}

pub fn is_standing(piece: &Piece, frame: &PartFrame) -> bool {
    Standing::of(piece, frame).is_some()
}

fn outline(piece: &Piece) -> Path {
    match piece.size {
        Some(size) => Path::round_rect(-size / 2.0, size / 2.0, 4.0),
        None => Path::circle(Vec2::ZERO, Piece::PEG_RADIUS),
    }
}

impl Look for Piece {
    fn signs(&self, brush: Brush, frame: &PartFrame) {
        if let Some(standing) = Standing::of(self, frame) {
            standing.paint_mark(brush.at(self.centre()));
            standing.paint_flame(brush.at(self.centre()), frame);
        }
    }

    fn live(&self, brush: Brush, frame: &PartFrame) {
        let Some(standing) = Standing::of(self, frame) else { return };
        let colour = standing.colour;
        let brush = brush.at(self.centre());
        brush.scaled(standing.scale).sprite(("piece", standing.key(self)), &|brush| {
            let paint = self.size.map_or(dome(Self::PEG_RADIUS, colour), |size| {
                let glaze =
                    [(0.0, colour.lighter(0.4)), (0.25, colour), (1.0, colour.darker(0.35))];
                Paint::linear(vec2(0.0, -size.y / 2.0), vec2(0.0, size.y / 2.0), &glaze)
            });
            brush.at(SHADOW_OFFSET * 0.6).fill(&outline(self), SHADOW);
            brush.fill(&outline(self), paint);
            brush.stroke(&outline(self), colour.lighter(0.4), 1.4);
            standing.paint_mark(brush);
        });
        if standing.flash > 0.0 {
            brush.faded(standing.flash).fill(&outline(self), Colour::WHITE);
        }
    }

    fn overhead(&self, brush: Brush, frame: &PartFrame) {
        if let Some(standing) = Standing::of(self, frame) {
            standing.paint_flame(brush.at(self.centre()), frame);
        }
    }

    fn pose(&self, stage: &mut Stage, frame: &PartFrame) {
        let Some(standing) = Standing::of(self, frame) else { return };
        let Standing { spot, colour, scale, flash } = standing;
        let at = self.centre();
        let centre = at.extend(frame.game.table().ball_radius);
        let glow = if spot.blow.is_some() { 0.8 } else { 0.15 };
        match self.size {
            None => stage.marble(centre, Self::PEG_RADIUS * scale, colour, glow),
            Some(size) => {
                let place = DAffine2::from_cols(Vec2::X * scale, Vec2::Y * scale, at);
                stage.rigid(frame.id, &[u32::from_be_bytes(colour.0).into()], place, &|mesh| {
                    let half_size = size / 2.0 - MORTAR;
                    let rect = Rect { centre: Vec2::ZERO, half_size, axis: Vec2::X };
                    mesh.block(rect, [0.0, PIECE_HEIGHT], Material::plastic(colour).glowing(glow));
                });
            }
        }
        if spot.blow.is_some() || spot.is_gold || flash > 0.0 {
            stage.light(centre, 48.0, colour, 0.45 + flash);
        }
        if standing.has_mark() || spot.is_burning() {
            stage.paint_over(if self.size.is_some() { PIECE_HEIGHT } else { centre.z }, &|brush| {
                let brush = brush.at(at).scaled(scale);
                brush.sprite(("piece", standing.key(self)), &|brush| standing.paint_mark(brush));
                standing.paint_flame(brush, frame);
            });
        }
    }

    fn colour(&self, _: &Theme) -> Colour {
        self.colour.unwrap_or(if self.size.is_some() { MULT } else { POINTS })
    }
}
