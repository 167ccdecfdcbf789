//! Bricks, the paddle, and the drops that fall to it.

use glam::DAffine2;

use super::{Look, PartFrame, SHADOW, SHADOW_OFFSET};
use crate::event::Drop;
use crate::game::ModeState;
use crate::graphics::{Colour, Paint, Path};
use crate::parts::{Brick, Paddle};
use crate::physics::{Rect, Vec2, vec2};
use crate::table::Theme;
use crate::view::ease::afterglow;
use crate::view::pictures::Image;
use crate::view::solid::{Material, Stage};
use crate::view::{Brush, Emblem};

/// Of bricks and the paddle, in px.
const HEIGHT: f64 = 20.0;
const STEEL: Colour = Colour::hex(0x8791ab);

impl Look for Brick {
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
        if image.is_some() || self.unbreakable || self.explosive || self.hits > 1 {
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
        self.colour.unwrap_or(if self.unbreakable { STEEL } else { theme.plastic })
    }
}

fn key_of(brick: &Brick, colour: Colour) -> u32 {
    super::key_of(&[
        brick.size.x,
        brick.size.y,
        brick.hits.into(),
        brick.unbreakable.into(),
        brick.explosive.into(),
        u32::from_be_bytes(colour.0).into(),
    ])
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

/// Rivets mean unbreakable, a burst explosive, and pips the hits that it will take.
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
    } else if brick.hits > 1 {
        brush.stroke(&tile(brick, 1.2), colour.lighter(0.7), 2.0);
        let pitch = (1.6 * half.x / f64::from(brick.hits)).min(9.0);
        for pip in 0..brick.hits.min(9) {
            brush
                .at(vec2((f64::from(pip) - f64::from(brick.hits - 1) / 2.0) * pitch, 1.0))
                .disc(pitch / 3.0, ink)
        }
    }
}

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
        place.sprite(
            ("paddle", super::key_of(&[self.is_wide.into(), self.is_sticky.into()])),
            &|brush| {
                if let Some(image) = Image::find(brush, theme, |images| &images.paddle) {
                    return image
                        .paint(brush.at(vec2(0.0, height / 2.0)), vec2(2.0 * half, height));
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
            },
        );
    }

    fn overhead(&self, brush: Brush, frame: &PartFrame) {
        let theme = frame.theme;
        let height = self.size.y;
        let ModeState::Bricks(bricks) = frame.game.mode() else { return };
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
    let hues = [0x5cc8ff, 0xffd34e, 0xb79bff, 0x7bed8d, 0xff9a4d, 0xff7a9c];
    brush.sprite(("drop", drop as u32), &|brush| {
        let colour = Colour::hex(hues[drop as usize]);
        let capsule = Path::round_rect(vec2(-25.0, -15.0), vec2(25.0, 15.0), 15.0);
        brush.faded(0.8).glow(44.0, colour);
        brush.fill(&capsule, theme.background);
        brush.stroke(&capsule, colour, 3.0);
        Emblem::from(drop).paint(brush.scaled(1.05), colour.lighter(0.4));
    });
}
