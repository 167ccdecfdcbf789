//! Steel balls, and the trails that keep a fast one in sight.

use std::collections::VecDeque;

use super::Brush;
use super::looks::SHADOW_OFFSET;
use super::pictures::Image;
use crate::game::Game;
use crate::graphics::{Colour, Paint, Path};
use crate::physics::{Ball, BallState, Vec2, vec2};
use crate::table::Theme;

/// How far back a trail goes, in ms of the game's time.
const TRAIL_MS: u32 = 110;

/// Where each ball of the pool has lately been, newest first.
#[derive(Debug, Default)]
pub struct Trails(Vec<VecDeque<(u32, Vec2)>>);

impl Trails {
    pub fn follow(&mut self, game: &Game) {
        let now = game.time_ms();
        let balls = game.world().balls.slots();
        self.0.resize_with(balls.len(), VecDeque::new);
        for (trail, ball) in self.0.iter_mut().zip(balls) {
            if ball.state == BallState::Pooled {
                trail.clear();
                continue;
            }
            let is_moving = matches!(ball.state, BallState::Rolling | BallState::Lifted);
            trail.retain(|&(time, _)| is_moving && time < now && now - time <= TRAIL_MS);
            trail.push_front((now, position(game, ball)));
        }
    }

    pub fn paint(&self, brush: Brush, game: &Game, is_wanted: impl Fn(&Ball) -> bool) {
        let radius = game.table().ball_radius;
        let theme = &game.table().theme;
        let (colour, strength) =
            if game.balls_pierce() { (Colour::hex(0xff8a30), 0.55) } else { (theme.text, 0.17) };
        for ball in game.world().balls.iter().filter(|ball| is_wanted(ball)) {
            if let Some(trail) = self.0.get(ball.id.slot) {
                for length in [1.0, 0.55] {
                    if let Some(ribbon) = ribbon(trail, radius * 0.9, length * f64::from(TRAIL_MS))
                    {
                        brush.faded(strength).fill(&ribbon, colour);
                    }
                }
            }
            let brush = brush.at(position(game, ball));
            paint_ball(brush.scaled(if ball.is_on_playfield() { 1.0 } else { 1.1 }), radius, theme);
            // A captive ball is tinted, so that nobody takes it for theirs.
            if game.is_captive(ball.id) {
                brush.sprite(("tint", 0), &|brush| brush.disc(radius, theme.plastic.faded(0.45)));
            }
        }
    }
}

fn position(game: &Game, ball: &Ball) -> Vec2 {
    ball.previous.lerp(ball.position, game.step_fraction())
}

/// An outline round a trail, which narrows to nothing over `span_ms`.
fn ribbon(trail: &VecDeque<(u32, Vec2)>, radius: f64, span_ms: f64) -> Option<Path> {
    let &(now, head) = trail.front()?;
    let &(_, tail) = trail.back()?;
    if head.distance(tail) < radius {
        return None;
    }
    let mut left = Vec::new();
    let mut right = Vec::new();
    for (index, &(time, point)) in trail.iter().enumerate() {
        let onwards = trail[index.saturating_sub(1)].1 - trail[(index + 1).min(trail.len() - 1)].1;
        let width = radius * (1.0 - f64::from(now - time) / span_ms).max(0.0);
        let across = onwards.normalize_or_zero().perp() * width;
        left.push(point + across);
        right.push(point - across);
        if width == 0.0 {
            break;
        }
    }
    left.extend(right.iter().rev());
    Some(Path::polygon(&left))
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
