//! What a run's events show: each pick as it fires, what it pays, and its fire, lightning and blasts.

use super::Particles;
use crate::event::{Event, EventKind};
use crate::game::{Game, ROCKET_SPEED};
use crate::graphics::Colour;
use crate::physics::{Vec2, vec2};
use crate::table::Pick;
use crate::view::ease::afterglow;
use crate::view::run_colours::{COIN, FIRE, LASER, LIGHTNING, MULT, SPROUT};
use crate::view::run_overlay::{paint_coin, paint_pick};
use crate::view::{Brush, Text, ease_out, with_commas};

const MAX_TOKENS: usize = 10;
const TOKEN_MS: f64 = 750.0;
/// A pick stays raised in its row for this long, in ms, and shows on the table this often.
const PULSE_MS: f64 = 420.0;
const ICON_REST_MS: f64 = 600.0;
/// Multiplier that is gained this near a young token, in px, is added to it.
const MERGE_PX: f64 = 140.0;

/// Something that floats up from where it happened.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Sign {
    Pick(usize),
    Mult(f64),
    Coin { is_gained: bool },
    Seconds(f64),
}

#[derive(Debug)]
struct Token {
    sign: Sign,
    at: Vec2,
    age_ms: f64,
}

#[derive(Debug, Default)]
pub struct RunEffects {
    tokens: Vec<Token>,
    /// For each pick, how many ms ago it last fired.
    since_fired: Vec<f64>,
}

impl RunEffects {
    /// From 1 as a pick fires, down to 0.
    pub fn pulse(&self, pick: usize) -> f64 {
        self.since_fired.get(pick).map_or(0.0, |&age_ms| afterglow(age_ms, PULSE_MS))
    }

    pub fn advance(&mut self, dt_ms: f64) {
        for age_ms in &mut self.since_fired {
            *age_ms += dt_ms;
        }
        self.tokens.retain_mut(|token| {
            token.age_ms += dt_ms;
            token.age_ms < TOKEN_MS
        });
    }

    pub fn on_event(&mut self, event: &Event, game: &Game) {
        let picks = game.table().picks();
        let sign = match event.kind {
            EventKind::Fired { pick } | EventKind::Picked { pick } => {
                self.since_fired.resize(picks.len(), f64::INFINITY);
                let Some(age_ms) = self.since_fired.get_mut(pick as usize) else { return };
                *age_ms = 0.0;
                // A part is on the table already.
                if event.at.is_none() || !picks[pick as usize].parts.is_empty() {
                    return;
                }
                Sign::Pick(pick as usize)
            }
            EventKind::Mult { change } => Sign::Mult(change),
            EventKind::Coins { coins } => Sign::Coin { is_gained: coins > 0 },
            EventKind::Clock { seconds } => Sign::Seconds(seconds),
            _ => return,
        };
        self.add(sign, event.at.unwrap_or(game.table().size * vec2(0.47, 0.68)));
    }

    fn add(&mut self, sign: Sign, at: Vec2) {
        for token in &mut self.tokens {
            match (&mut token.sign, sign) {
                (Sign::Pick(shown), Sign::Pick(new))
                    if *shown == new && token.age_ms < ICON_REST_MS =>
                {
                    return;
                }
                (Sign::Mult(sum), Sign::Mult(more))
                    if token.age_ms < TOKEN_MS / 2.0 && token.at.distance(at) < MERGE_PX =>
                {
                    return *sum += more;
                }
                _ => {}
            }
        }
        if self.tokens.len() < MAX_TOKENS {
            self.tokens.push(Token { sign, at, age_ms: 0.0 });
        }
    }

    pub fn paint_tokens(&self, brush: Brush, picks: &[Pick], scale: f64) {
        for &Token { sign, at, age_ms } in &self.tokens {
            let share = age_ms / TOKEN_MS;
            let rise = 30.0 * ease_out(share);
            let brush = brush.at(at).faded(3.0 - 3.0 * share);
            let write = |before: &str, number: f64, after: &str, colour: Colour| {
                let mark = if number < 0.0 { "−" } else { "+" };
                let words =
                    format!("{before}{mark}{}{after}", with_commas(number.abs().round() as u64));
                let text = Text::new(&words, 25, Colour::WHITE).outlined(colour);
                brush.at(vec2(0.0, 26.0 - rise / 2.0)).scaled(scale).text(&text);
            };
            match sign {
                Sign::Pick(pick) => {
                    paint_pick(brush.at(vec2(30.0, -rise)).scaled(0.75), picks, pick)
                }
                Sign::Mult(change) => write("", change, "×", MULT.darker(0.15)),
                Sign::Seconds(seconds) => write("", seconds, "s", SPROUT.darker(0.5)),
                Sign::Coin { is_gained } => {
                    let height = if is_gained { -2.2 * rise } else { 2.2 * rise };
                    brush.at(vec2(0.0, height)).sprite(("purse", 0), &paint_coin);
                }
            }
        }
    }
}

/// Whatever is only for show.
pub fn add_particles(event: &Event, at: Vec2, game: &Game, particles: &mut Particles) {
    match event.kind {
        EventKind::Arc { from } => particles.arc(from, at, LIGHTNING),
        EventKind::Blast { radius } => particles.fireball(at, FIRE, radius),
        EventKind::Rocket { .. } => particles.rocket(at, COIN, ROCKET_SPEED),
        EventKind::Beam { from } => particles.beam(from, at, LASER),
        EventKind::Regrow => particles.ripple(at, SPROUT, 30.0),
        EventKind::Gild | EventKind::NewBall if particles.is_crowded() => {}
        EventKind::Gild => particles.ripple(at, COIN, 30.0),
        EventKind::Toughen => particles.ripple(at, Colour::WHITE, 34.0),
        EventKind::NewBall => particles.ripple(at, game.table().theme.highlight, 36.0),
        EventKind::BossHit { damage } => particles.burst(at, COIN, (2 * damage).min(10), 360.0),
        EventKind::BossActs => {
            let head = game.run().and_then(|run| run.field.spots.iter().find(|it| it.is_weak));
            particles.ripple(head.map_or(at, |head| head.at), MULT, 260.0);
        }
        _ => {}
    }
}
