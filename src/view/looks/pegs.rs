//! Pegs, and the bucket.

use glam::DAffine2;

use super::{Look, PartFrame, SHADOW, SHADOW_OFFSET, dome, stud};
use crate::graphics::{Colour, Paint, Path};
use crate::parts::{Bucket, Peg, PegState};
use crate::physics::{Rect, Vec2, direction, vec2};
use crate::table::Theme;
use crate::view::ease::{afterglow, stepped};
use crate::view::pictures::Image;
use crate::view::solid::{Material, Stage};
use crate::view::{Brush, Emblem, Text, with_commas};

impl Look for Peg {
    fn signs(&self, brush: Brush, frame: &PartFrame) {
        let (brush, colour) = (brush.at(self.centre()), self.colour(frame.theme));
        match self.state {
            PegState::Cleared => {}
            PegState::Standing if self.power.is_none() && self.hits <= 1 => {}
            PegState::Standing => {
                brush.sprite(("peg mark", role_of(self)), &|brush| paint_mark(brush, self, colour))
            }
            _ => brush.glow(2.4 * self.radius, colour.lighter(0.6)),
        }
    }

    fn live(&self, brush: Brush, frame: &PartFrame) {
        if self.state == PegState::Cleared {
            return;
        }
        let flash = afterglow(frame.since_hit, 260.0);
        let is_lit = self.state != PegState::Standing || flash > 0.2;
        let size = self.size.unwrap_or(Vec2::splat(self.radius));
        let angle = self.size.map_or(0.0, |_| self.angle);
        let key = super::key_of(&[
            size.x,
            size.y,
            angle,
            role_of(self).into(),
            is_lit.into(),
            self.permanent.into(),
        ]);
        brush
            .at(self.centre())
            .scaled(1.0 + 0.35 * stepped(flash, 2.0))
            .sprite(("peg", key), &|brush| paint_peg(brush, self, is_lit, frame.theme));
    }

    fn pose(&self, stage: &mut Stage, frame: &PartFrame) {
        if self.state == PegState::Cleared {
            return;
        }
        let theme = frame.theme;
        let middle = frame.game.table().ball_radius;
        let has_image = |pick| Image::find(stage.images(), theme, pick).is_some();
        if has_image(|images| &images.peg) || self.target && has_image(|images| &images.target_peg)
        {
            return stage.paint(middle, &|brush| self.live(brush, frame));
        }
        let flash = afterglow(frame.since_hit, 260.0);
        let glow = if self.state == PegState::Standing { flash } else { 1.0 };
        let (centre, colour) = (self.centre().extend(middle), self.colour(theme));
        let radius = self.size.map_or(self.radius, |size| size.min_element() * 0.56);
        match self.size {
            None => stage.marble(centre, radius * (1.0 + 0.3 * flash), colour, glow),
            Some(size) => {
                stage.rigid(frame.id, &[glow], DAffine2::from_translation(self.centre()), &|mesh| {
                    let rect = Rect {
                        centre: Vec2::ZERO,
                        half_size: size / 2.0,
                        axis: direction(self.angle),
                    };
                    let glass =
                        Material::plastic(colour.lighter(0.5 * glow)).glowing(0.2 + 0.8 * glow);
                    mesh.block(rect, [0.0, middle + 3.0], glass);
                })
            }
        }
        let is_special = self.target || self.power.is_some();
        stage.light(
            centre,
            3.6 * radius.max(12.0),
            colour,
            0.7 * glow + if is_special { 0.22 } else { 0.0 },
        );
        if is_special || self.permanent || self.hits > 1 {
            stage.paint_over(middle + 2.0, &|brush| {
                let brush = brush.at(self.centre()).scaled(radius / 15.0);
                brush.sprite(("peg mark", role_of(self)), &|brush| paint_mark(brush, self, colour))
            });
        }
    }

    fn colour(&self, theme: &Theme) -> Colour {
        match self.power {
            Some(_) => theme.highlight,
            None if self.target => theme.trim,
            // Dark, so that it is not taken for the ball.
            None if self.permanent => theme.plastic.darker(0.22),
            None => theme.plastic,
        }
    }
}

/// The same for pegs that have the same mark.
fn role_of(peg: &Peg) -> u32 {
    peg.power.map_or(u32::from(peg.target), |power| 2 + power as u32) + 16 * peg.hits.min(3)
}

/// What tells a kind of peg without its colour, within a radius of 10.
fn paint_mark(brush: Brush, peg: &Peg, hue: Colour) {
    match peg.power.map(Emblem::from).or(peg.target.then_some(Emblem::Star)) {
        Some(emblem) => emblem.paint(brush, hue.darker(0.68)),
        None if peg.permanent => brush.ring(6.0, hue.lighter(0.5), 2.0),
        None => {}
    }
    // A steel band for each hit that it will take before its last.
    for band in 1..peg.hits.min(3) {
        let radius = 11.5 + 4.5 * f64::from(band);
        brush.ring(radius, Colour::hex(0x2a2f42), 5.5);
        brush.ring(radius, Colour::hex(0xd5dcf0), 3.2);
    }
}

fn paint_peg(brush: Brush, peg: &Peg, is_lit: bool, theme: &Theme) {
    let hue = peg.colour(theme);
    let colour = if is_lit { hue.lighter(0.6) } else { hue };
    let (outline, radius) = match peg.size {
        Some(size) => {
            let turn = direction(peg.angle);
            let outline = Path::round_rect(-size / 2.0, size / 2.0, size.min_element() / 4.0);
            (outline.mapped(|point| turn.rotate(point)), size.min_element() * 0.56)
        }
        None => (Path::circle(Vec2::ZERO, peg.radius), peg.radius),
    };
    if is_lit || peg.target || peg.power.is_some() {
        brush
            .faded(if is_lit { 1.0 } else { 0.5 })
            .glow(if is_lit { 2.8 } else { 2.0 } * radius.max(12.0), hue);
    } else {
        brush.at(SHADOW_OFFSET * 0.6).fill(&outline, SHADOW);
    }
    let own = Image::find(brush, theme, |images| &images.target_peg).filter(|_| peg.target);
    if let Some(image) = own.or_else(|| Image::find(brush, theme, |images| &images.peg)) {
        image.paint(
            brush.turned(peg.size.map_or(0.0, |_| peg.angle)),
            peg.size.unwrap_or(Vec2::splat(2.0 * radius)),
        );
        if is_lit {
            brush.faded(0.5).fill(&outline, Colour::WHITE);
        }
    } else {
        brush
            .fill(&outline, dome(peg.size.map_or(radius, |size| size.max_element() * 0.6), colour));
        brush.stroke(&outline, if is_lit { Colour::WHITE } else { colour.lighter(0.35) }, 1.4);
    }
    if own.is_none() || peg.power.is_some() {
        paint_mark(brush.scaled(radius / 13.5), peg, hue);
    }
}

/// What a bucket pays, and its colour.
fn prize_of(frame: &PartFrame) -> (String, Colour) {
    let part = &frame.game.parts()[frame.id as usize];
    if part.is_spare() {
        (with_commas(part.points.into()), frame.theme.trim)
    } else {
        ("+1".to_owned(), frame.theme.highlight)
    }
}

impl Look for Bucket {
    fn overhead(&self, brush: Brush, frame: &PartFrame) {
        if !self.is_open(frame.game.world()) {
            return;
        }
        let theme = frame.theme;
        let half = self.width / 2.0;
        let (label, colour) = prize_of(frame);
        brush.at(self.centre()).sprite(("bucket", frame.id), &|brush| {
            let body = Path::polygon(&[
                vec2(-half, 0.0),
                vec2(half, 0.0),
                vec2(half - 12.0, 40.0),
                vec2(12.0 - half, 40.0),
            ]);
            let shine = [
                (0.0, colour.darker(0.6)),
                (0.35, colour.darker(0.05)),
                (1.0, colour.darker(0.65)),
            ];
            brush.stretched(vec2(half / 30.0, 1.0)).faded(0.6).glow(36.0, colour);
            brush.fill(&body, Paint::linear(vec2(-half, 0.0), vec2(half, 0.0), &shine));
            let mouth = Path::oval(Vec2::ZERO, vec2(half, 7.0));
            brush.fill(&mouth, theme.background);
            brush.stroke(&mouth, colour, 2.5);
            brush.at(vec2(0.0, 23.0)).text(&Text::new(&label, 22, theme.background));
            for x in [-half, half] {
                stud(brush.at(vec2(x, 0.0)), Self::LIP_RADIUS, theme.text, theme);
            }
        });
    }

    fn pose(&self, stage: &mut Stage, frame: &PartFrame) {
        if !self.is_open(frame.game.world()) {
            return;
        }
        let (label, colour) = prize_of(frame);
        let (centre, half, theme) = (self.centre(), self.width / 2.0, frame.theme);
        let place = DAffine2::from_translation(centre);
        stage.rigid(frame.id, &[], place, &|mesh| {
            let body = [
                vec2(-half, 2.0),
                vec2(half, 2.0),
                vec2(half - 12.0, 34.0),
                vec2(12.0 - half, 34.0),
            ];
            let paint = Material::plastic(colour.darker(0.2)).glowing(0.25);
            mesh.prism(&body, [0.0, 20.0], 5.0, paint);
            for x in [-half, half] {
                mesh.pillar(vec2(x, 0.0), Self::LIP_RADIUS, 0.0, 26.0, Material::STEEL);
            }
        });
        stage.light(centre.extend(10.0), 1.6 * half, colour, 0.3);
        stage.paint(20.5, &|brush| {
            brush.at(centre + vec2(0.0, 18.0)).text(&Text::new(&label, 22, theme.background))
        });
    }
}
