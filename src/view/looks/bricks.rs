//! Bricks.

use glam::DAffine2;

use super::{Look, PartFrame};
use crate::graphics::{Colour, Paint, Path};
use crate::parts::Brick;
use crate::physics::{Rect, Vec2, vec2};
use crate::table::Theme;
use crate::view::ease::afterglow;
use crate::view::pictures::Image;
use crate::view::solid::{Material, Stage};
use crate::view::{Brush, Emblem};

/// In px.
const HEIGHT: f64 = 20.0;
const STEEL: Colour = Colour::hex(0x8791ab);
const SHIELD: Colour = Colour::hex(0x9ff3ff);
const VINE: Colour = Colour::hex(0x3fae5a);

impl Look for Brick {
    fn signs(&self, brush: Brush, frame: &PartFrame) {
        if self.hits > 0 {
            let colour = self.colour(frame.theme);
            brush.at(self.centre()).sprite(("brick marks", key_of(self, colour)), &|brush| {
                paint_marks(brush, self, colour)
            });
        }
    }

    fn live(&self, brush: Brush, frame: &PartFrame) {
        if self.hits == 0 {
            return;
        }
        let size = self.size;
        let colour = self.colour(frame.theme);
        let key = key_of(self, colour);
        let brush = brush.at(self.centre());
        let flash = afterglow(frame.since_hit, 200.0);
        brush.sprite(("brick", key), &|brush| paint_brick(brush, self, colour, frame.theme));
        if flash > 0.0 {
            brush.faded(flash).fill(&Path::rect(-size / 2.0, size / 2.0), Colour::WHITE);
        }
    }

    fn pose(&self, stage: &mut Stage, frame: &PartFrame) {
        if self.hits == 0 {
            return;
        }
        let (centre, colour) = (self.centre(), self.colour(frame.theme));
        let place = DAffine2::from_translation(centre);
        stage.rigid(frame.id, &[], place, &|mesh| {
            let rect = Rect {
                centre: Vec2::ZERO,
                half_size: (self.size / 2.0 - 0.4).max(Vec2::splat(0.5)),
                axis: Vec2::X,
            };
            let glaze = Material {
                metal: if self.unbreakable { 0.8 } else { 0.12 },
                ..Material::plastic(colour)
            };
            mesh.block(rect, [0.0, HEIGHT], glaze);
        });
        stage.light(
            centre.extend(HEIGHT),
            1.3 * self.size.x,
            Colour::WHITE,
            0.7 * afterglow(frame.since_hit, 200.0),
        );
        let image = Image::find(stage.images(), frame.theme, |images| &images.brick);
        if image.is_some()
            || self.unbreakable
            || self.hits > 1
            || self.is_shielded
            || emblem_of(self).is_some()
        {
            stage.paint(HEIGHT + 0.5, &|brush| {
                brush.at(centre).sprite(("brick", key_of(self, colour)), &|brush| {
                    if let Some(image) = image {
                        image.paint(brush, self.size);
                    }
                    paint_marks(brush, self, colour);
                })
            });
        }
    }

    fn colour(&self, theme: &Theme) -> Colour {
        self.colour.unwrap_or(match self {
            Self { unbreakable: true, .. } => STEEL,
            Self { shields: Some(_), .. } => SHIELD,
            Self { regrows: Some(_), .. } => VINE,
            _ => theme.plastic,
        })
    }
}

fn key_of(brick: &Brick, colour: Colour) -> u32 {
    super::key_of(&[
        brick.size.x,
        brick.size.y,
        brick.hits.into(),
        brick.unbreakable.into(),
        brick.is_shielded.into(),
        emblem_of(brick).map_or(-1.0, |emblem| f64::from(emblem as u8)),
        u32::from_be_bytes(colour.0).into(),
    ])
}

fn emblem_of(brick: &Brick) -> Option<Emblem> {
    match brick {
        Brick { explosive: true, .. } => Some(Emblem::Burst),
        Brick { shields: Some(_), .. } => Some(Emblem::Shield),
        Brick { regrows: Some(_), .. } => Some(Emblem::Leaf),
        _ => brick.drop.map(Emblem::from),
    }
}

fn tile(brick: &Brick, inset: f64) -> Path {
    let half = brick.size / 2.0;
    Path::round_rect(-half + inset, half - inset, (half.min_element() / 3.0).min(4.0))
}

/// A glazed tile.
fn paint_brick(brush: Brush, brick: &Brick, colour: Colour, theme: &Theme) {
    let half = brick.size / 2.0;
    let glaze = [
        (0.0, colour.lighter(0.4)),
        (0.18, colour.lighter(0.08)),
        (0.8, colour.darker(0.08)),
        (1.0, colour.darker(0.35)),
    ];
    brush.fill(&tile(brick, 0.0), Paint::linear(vec2(0.0, -half.y), vec2(0.0, half.y), &glaze));
    // The brick's own colour shows wherever an image is translucent.
    match Image::find(brush, theme, |images| &images.brick) {
        Some(image) => image.paint(brush, brick.size),
        None => brush.line(
            vec2(5.0 - half.x, 4.0 - half.y),
            vec2(-0.2 * half.x, 4.0 - half.y),
            Colour::WHITE.faded(0.45),
            1.8,
        ),
    }
    paint_marks(brush, brick, colour);
}

/// Rivets mean unbreakable, an emblem what it does, pips the hits that it will take, and a pane of
/// glass that it is shielded.
fn paint_marks(brush: Brush, brick: &Brick, colour: Colour) {
    let half = brick.size / 2.0;
    let ink = colour.darker(0.65);
    if brick.unbreakable {
        brush.stroke(&tile(brick, 1.0), ink, 2.0);
        for corner in [vec2(1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0)] {
            brush.at((half - 6.5) * corner).disc(1.9, ink);
        }
    } else if brick.explosive {
        Emblem::Burst.paint(brush.scaled(half.min_element() / 10.5), ink);
        Emblem::Burst.paint(brush.scaled(half.min_element() / 20.0), Colour::WHITE);
    } else if let Some(emblem) = emblem_of(brick) {
        emblem.paint(brush.scaled(half.min_element() / 12.0), colour.darker(0.78));
        if brick.hits > 1 {
            brush.stroke(&tile(brick, 2.0), ink, 3.5);
        }
    } else if brick.hits > 1 {
        brush.stroke(&tile(brick, 1.2), colour.lighter(0.7), 2.0);
        let pitch = (1.6 * half.x / f64::from(brick.hits)).min(9.0);
        for pip in 0..brick.hits.min(9) {
            brush
                .at(vec2((f64::from(pip) - f64::from(brick.hits - 1) / 2.0) * pitch, 1.0))
                .disc(pitch / 3.0, ink)
        }
    }
    if brick.is_shielded {
        brush.fill(&tile(brick, 0.0), SHIELD.faded(0.22));
        brush.stroke(&tile(brick, 1.0), SHIELD, 2.5);
        let glint = vec2(0.5, -0.5) * half.y;
        brush.at(vec2(-0.5 * half.x, 0.0)).line(-glint, glint, Colour::WHITE, 2.5);
    }
}
