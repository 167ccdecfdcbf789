//! Steel balls: where each is shown, how it has rolled, and the trail that keeps a fast one in sight.

use std::collections::VecDeque;

use glam::DQuat;

use super::levels::{SUNKEN_SCALE, elevation};
use super::looks::{SHADOW_OFFSET, track_height_under};
use super::pictures::Image;
use super::solid::PLASTIC_HEIGHT;
use super::{Brush, Style};
use crate::game::Game;
use crate::graphics::{Colour, Paint, Path};
use crate::parts::{Kind, Part};
use crate::physics::{Ball, BallId, BallState, Vec2, vec2};
use crate::table::Theme;

/// How far back a trail goes, in ms of the game's time.
const TRAIL_MS: u32 = 110;
const MAX_TRAILS: usize = 12;
/// More balls than this are drawn plainly.
const CROWD: usize = 40;
/// A ball that leaves a ramp drops at this speed, in px/ms.
const FALL_SPEED: f64 = 0.3;
/// A frozen ball is shown standing for this long, in ms, and takes as long again to catch up.
const FREEZE_MS: f64 = 80.0;
/// A ball is shown turning at most this far in a frame, in radians. Faster, it would flicker.
const MAX_TURN: f64 = 0.5;

/// One ball, as it is shown.
#[derive(Debug, Default)]
pub struct Track {
    /// Where it has lately been and when, newest first.
    points: VecDeque<(u32, Vec2)>,
    /// Of its underside above the playfield.
    pub height: f64,
    pub rotation: DQuat,
    /// Where it was frozen, and how many ms ago.
    freeze: Option<(Vec2, f64)>,
}

impl Track {
    pub fn position(&self) -> Vec2 {
        self.points.front().map_or(Vec2::ZERO, |&(_, point)| point)
    }

    fn follow(&mut self, dt_ms: f64, game: &Game, ball: &Ball) {
        let mut position = ball.previous.lerp(ball.position, game.world_step_fraction());
        if let Some((frozen_at, age_ms)) = &mut self.freeze {
            *age_ms += dt_ms;
            position = frozen_at.lerp(position, (*age_ms / FREEZE_MS - 1.0).clamp(0.0, 1.0));
        }
        self.freeze.take_if(|(_, age_ms)| *age_ms >= 2.0 * FREEZE_MS);

        let radius = game.table().ball_radius;
        let moved = position - self.position();
        let turn = (-moved.perp() / radius).clamp_length_max(MAX_TURN);
        self.rotation = (self.rotation * DQuat::from_scaled_axis(turn.extend(0.0))).normalize();
        let floor = match ball.state {
            BallState::Lifted => track_height_under(game, ball.id).unwrap_or(PLASTIC_HEIGHT),
            BallState::Stowed => PLASTIC_HEIGHT - radius / 2.0,
            _ => elevation(ball.level).0,
        };
        self.height = floor.max(self.height - FALL_SPEED * dt_ms);

        let now = game.time_ms();
        let is_moving = matches!(ball.state, BallState::Rolling | BallState::Lifted);
        self.points.retain(|&(time, _)| is_moving && time < now && now - time <= TRAIL_MS);
        self.points.push_front((now, position));
    }

    /// Points along a share of its trail, each with the way across, which shrinks from 1 to nothing.
    pub fn trail(&self, share: f64) -> impl Iterator<Item = (Vec2, Vec2)> {
        let points = &self.points;
        points.iter().enumerate().map(move |(index, &(time, point))| {
            let onwards =
                points[index.saturating_sub(1)].1 - points[(index + 1).min(points.len() - 1)].1;
            let width = 1.0 - f64::from(points[0].0 - time) / (share * f64::from(TRAIL_MS));
            (point, onwards.normalize_or_zero().perp() * width.max(0.0))
        })
    }

    fn paint_trail(&self, brush: Brush, radius: f64, colour: Colour) {
        if self.points.back().is_none_or(|(_, tail)| tail.distance(self.position()) < radius) {
            return;
        }
        for share in [1.0, 0.55] {
            let side = |side: f64| {
                self.trail(share).map(move |(point, across)| point + across * side * radius)
            };
            let mut outline: Vec<Vec2> = side(1.0).collect();
            outline.reverse();
            outline.extend(side(-1.0));
            brush.fill(&Path::polygon(&outline), colour);
        }
    }
}

/// A track for each slot of the pool.
#[derive(Debug, Default)]
pub struct Balls(Vec<Track>);

impl Balls {
    pub fn follow(&mut self, dt_ms: f64, game: &Game) {
        let balls = game.world().balls.slots();
        self.0.resize_with(balls.len(), Track::default);
        let (is_crowd, fraction) = (is_crowd(game), game.world_step_fraction());
        for (track, ball) in self.0.iter_mut().zip(balls) {
            if ball.state == BallState::Pooled {
                track.points.clear();
                track.freeze = None;
            } else if is_crowd && ball.state == BallState::Rolling && track.height == 0.0 {
                track.points.clear();
                track
                    .points
                    .push_back((game.time_ms(), ball.previous.lerp(ball.position, fraction)));
            } else {
                track.follow(dt_ms, game, ball);
            }
        }
    }

    /// Shows a ball standing still for a moment, to give weight to a hit. The game goes on.
    pub fn freeze(&mut self, ball: BallId) {
        if let Some(track) = self.0.get_mut(ball.slot).filter(|track| !track.points.is_empty()) {
            track.freeze = Some((track.position(), 0.0));
        }
    }

    pub fn tracks<'a>(&'a self, game: &'a Game) -> impl Iterator<Item = (&'a Ball, &'a Track)> {
        let balls = game.world().balls.slots().iter().zip(&self.0);
        balls.filter(|(ball, track)| ball.state != BallState::Pooled && !track.points.is_empty())
    }

    pub fn paint(&self, brush: Brush, game: &Game, is_on_playfield: bool) {
        let radius = game.table().ball_radius;
        let theme = &game.table().theme;
        let (colour, strength) = match brush.style().trail_colour(game.time_ms()) {
            _ if game.balls_pierce() => (Some(Colour::hex(0xff8a30)), 0.55),
            Some(colour) => (Some(colour), 0.45),
            None => (None, 0.17),
        };
        let has_trails = has_trails(game);
        let is_crowd = is_crowd(game);
        for (ball, track) in self.tracks(game) {
            if ball.is_on_playfield() != is_on_playfield {
                continue;
            }
            if ball.state == BallState::Sunk {
                brush.at(track.position()).glow(2.5 * radius, theme.highlight);
                continue;
            }
            let own_colour = ball_colour(ball, game, brush.style());
            if is_crowd {
                paint_tinted_ball(brush.at(track.position()), radius, own_colour, theme);
                continue;
            }
            let brush = brush.faded(if is_under_a_deck(ball, game) { 0.45 } else { 1.0 });
            if has_trails {
                track.paint_trail(
                    brush.faded(strength),
                    radius * 0.9,
                    colour.or(own_colour).unwrap_or(theme.text),
                );
            }
            let brush = brush.at(track.position());
            let scale = match (is_below(ball), is_on_playfield && ball.level == 0) {
                (true, _) => SUNKEN_SCALE,
                (_, true) => 1.0,
                (_, false) => 1.1,
            };
            // A captive ball is tinted, so that nobody takes it for theirs.
            let tint =
                if game.is_captive(ball.id) { Some(theme.plastic.faded(0.75)) } else { own_colour };
            paint_tinted_ball(brush.scaled(scale), radius, tint, theme);
        }
    }
}

/// Whether it is on a lower playfield.
pub fn is_below(ball: &Ball) -> bool {
    ball.level < 0 && ball.is_on_playfield()
}

fn is_under_a_deck(ball: &Ball, game: &Game) -> bool {
    let is_over = |part: &Part| match &part.kind {
        Kind::Deck(deck) => deck.level > ball.level.max(0) && deck.contains(ball.position),
        _ => false,
    };
    game.pinball().is_some() && ball.is_on_playfield() && game.parts().iter().any(is_over)
}

/// In a crowd of balls, trails would only be clutter.
pub fn has_trails(game: &Game) -> bool {
    game.player_balls().nth(MAX_TRAILS).is_none()
}

pub fn is_crowd(game: &Game) -> bool {
    game.player_balls().nth(CROWD).is_some()
}

/// In a run, that of the pick that a ball is. Otherwise, the player's choice.
pub fn ball_colour(ball: &Ball, game: &Game, style: &Style) -> Option<Colour> {
    game.run().and_then(|run| Some(run.handling(ball.id)?.colour)).or(style.ball)
}

pub fn paint_tinted_ball(brush: Brush, radius: f64, tint: Option<Colour>, theme: &Theme) {
    let Some(tint) = tint else { return paint_ball(brush, radius, theme) };
    brush.sprite(("tinted ball", u32::from_be_bytes(tint.0)), &|brush| {
        paint_ball(brush, radius, theme);
        brush.disc(radius, tint.faded(0.6));
    });
}

pub fn paint_ball(brush: Brush, radius: f64, theme: &Theme) {
    brush.sprite(("ball", (radius * 64.0) as u32), &|brush| {
        let shadow = [(0.5, Colour::BLACK.faded(0.5)), (1.0, Colour::BLACK.faded(0.0))];
        brush
            .at(SHADOW_OFFSET)
            .disc(radius * 1.3, Paint::radial(Vec2::ZERO, radius * 1.3, &shadow));

        if let Some(image) = Image::find(brush, theme, |images| &images.ball) {
            return image.paint(brush, Vec2::splat(2.0 * radius));
        }
        if brush.style().high_contrast {
            brush.disc(radius + 3.0, Colour::BLACK);
            return brush.disc(radius, Colour::WHITE);
        }
        let brush = brush.scaled(radius / 14.0);
        let steel =
            [(0.0, 0xffffff), (0.3, 0xf0f4ff), (0.62, 0x9aa6c8), (0.84, 0x454c70), (1.0, 0x8b93b8)];
        brush.disc(14.6, Colour::hex(0x14142a));
        brush.disc(
            14.0,
            Paint::radial(vec2(-4.5, -5.5), 22.0, &steel.map(|(at, rgb)| (at, Colour::hex(rgb)))),
        );
        brush.stroke(
            &Path::default().arc(Vec2::ZERO, 11.6, 15.0, 95.0),
            Colour::hex(0xffd9a8).faded(0.7),
            2.0,
        );
        brush
            .at(vec2(-4.5, -6.0))
            .turned(-35.0)
            .fill(&Path::oval(Vec2::ZERO, vec2(4.4, 2.8)), Colour::WHITE);
    });
}
