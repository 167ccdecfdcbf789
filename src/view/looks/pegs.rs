//! Pegs, the launcher with its preview, and the bucket.

use super::{Look, PartFrame, SHADOW, SHADOW_OFFSET, dome, rail, stud};
use crate::game::Phase;
use crate::graphics::{Colour, Paint, Path};
use crate::parts::{Bucket, Launcher, Peg, PegState};
use crate::physics::{Vec2, vec2};
use crate::table::Theme;
use crate::view::ease::{afterglow, stepped};
use crate::view::pictures::Image;
use crate::view::{Brush, CacheMode, Emblem};

impl Look for Peg {
    fn live(&self, brush: Brush, frame: &PartFrame) {
        if self.state == PegState::Cleared {
            return;
        }
        let flash = afterglow(frame.since_hit, 260.0);
        let is_lit = self.state != PegState::Standing || flash > 0.2;
        let size = self.size.unwrap_or(Vec2::splat(self.radius));
        let angle = self.size.map_or(0.0, |_| self.angle);
        let role = self.power.map_or(u32::from(self.target), |power| 2 + power as u32);
        let key = super::key_of(&[
            size.x,
            size.y,
            angle,
            role.into(),
            is_lit.into(),
            self.permanent.into(),
        ]);
        brush
            .at(self.centre())
            .scaled(1.0 + 0.35 * stepped(flash, 2.0))
            .sprite(("peg", key), &|brush| paint_peg(brush, self, is_lit, frame.theme));
    }

    fn colour(&self, theme: &Theme) -> Colour {
        match self.power {
            Some(_) => theme.highlight,
            None if self.target => theme.trim,
            None if self.permanent => theme.plastic.mixed(theme.text, 0.55),
            None => theme.plastic,
        }
    }
}

fn paint_peg(brush: Brush, peg: &Peg, is_lit: bool, theme: &Theme) {
    let hue = peg.colour(theme);
    let colour = if is_lit { hue.lighter(0.6) } else { hue };
    let (outline, radius) = match peg.size {
        Some(size) => {
            let turn = crate::physics::direction(peg.angle);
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
    match peg.power.map(Emblem::from).or((peg.target && own.is_none()).then_some(Emblem::Star)) {
        Some(emblem) => emblem.paint(brush.scaled(radius / 13.5), hue.darker(0.68)),
        None if peg.permanent => brush.ring(radius * 0.45, hue.darker(0.45), 2.0),
        None => {}
    }
}

impl Look for Launcher {
    fn floor(&self, brush: Brush, theme: &Theme) {
        let brush = brush.at(self.at);
        brush.faded(0.5).glow(110.0, theme.plastic);
        brush.stroke(
            &Path::default().arc(Vec2::ZERO, 44.0, -165.0, 150.0),
            theme.text.faded(0.18),
            7.0,
        );
    }

    fn live(&self, brush: Brush, frame: &PartFrame) {
        let theme = frame.theme;
        let game = frame.game;
        if game.phase() == Phase::Waiting {
            paint_preview(brush, frame);
        }
        // Balls fall past it, so it fades while one is in play.
        let brush =
            brush.at(self.at).faded(if game.phase() == Phase::Playing { 0.45 } else { 1.0 });
        if let Some(charge) = game.charge() {
            brush.stroke(
                &Path::default().arc(Vec2::ZERO, 44.0, -165.0, 150.0 * charge),
                theme.highlight.mixed(theme.trim, charge),
                7.0,
            );
        }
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
}

fn paint_preview(brush: Brush, frame: &PartFrame) {
    let Some((&end, dots)) = frame.preview.split_last() else { return };
    let strength = if frame.game.charge().is_some() { 1.0 } else { 0.55 };
    for &dot in dots.iter().skip(2) {
        brush
            .at(dot)
            .faded(strength)
            .sprite(("preview dot", 0), &|brush| brush.disc(3.2, frame.theme.text));
    }
    brush.at(end).faded(strength).ring(frame.game.table().ball_radius, frame.theme.text, 2.5);
}

impl Look for Bucket {
    fn overhead(&self, brush: Brush, frame: &PartFrame) {
        let theme = frame.theme;
        let half = self.width / 2.0;
        brush.at(self.centre()).sprite(("bucket", frame.id), &|brush| {
            let body = Path::polygon(&[
                vec2(-half, 0.0),
                vec2(half, 0.0),
                vec2(half - 12.0, 40.0),
                vec2(12.0 - half, 40.0),
            ]);
            let shine = [
                (0.0, theme.highlight.darker(0.7)),
                (0.35, theme.highlight.darker(0.15)),
                (1.0, theme.highlight.darker(0.75)),
            ];
            brush.stretched(vec2(half / 30.0, 1.0)).faded(0.6).glow(36.0, theme.highlight);
            brush.fill(&body, Paint::linear(vec2(-half, 0.0), vec2(half, 0.0), &shine));
            let mouth = Path::oval(Vec2::ZERO, vec2(half, 7.0));
            brush.fill(&mouth, theme.background);
            brush.stroke(&mouth, theme.highlight, 2.5);
            brush.at(vec2(0.0, 23.0)).text(&crate::view::Text::new("+1", 20, theme.background));
            for x in [-half, half] {
                stud(brush.at(vec2(x, 0.0)), Self::LIP_RADIUS, theme.text, theme);
            }
        });
    }
}
