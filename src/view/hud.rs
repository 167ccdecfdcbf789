//! The score display above the table.

use super::balls::paint_ball;
use super::ease::{afterglow, stepped};
use super::{Align, Bounds, Brush, CacheMode, Layout, Text, TextId};
use crate::game::{Game, Goal, Phase};
use crate::graphics::{Paint, Path};
use crate::physics::vec2;
use crate::table::Theme;

/// More balls than this are shown as one and a number.
const MAX_BALLS: u32 = 4;
/// The shown score closes on the true one with this time constant, in ms.
const ROLL_MS: f64 = 90.0;

/// The score that the player is up against.
#[derive(Clone, Copy, Debug)]
pub enum ScoreTarget {
    Best(u64),
    Challenge(u64),
    /// It is not the player who is playing.
    None,
}

#[derive(Debug, Default)]
pub struct Hud {
    shown_score: f64,
    true_score: u64,
    since_scored_ms: f64,
}

impl Hud {
    /// One that shows a game's score at once.
    pub fn of(game: &Game) -> Self {
        Self {
            shown_score: game.score() as f64,
            true_score: game.score(),
            since_scored_ms: f64::INFINITY,
        }
    }

    pub fn advance(&mut self, dt_ms: f64, game: &Game) {
        let score = game.score();
        self.since_scored_ms =
            if score > self.true_score { 0.0 } else { self.since_scored_ms + dt_ms };
        self.true_score = score;
        let step = ((score as f64 - self.shown_score) / ROLL_MS).max(0.2) * dt_ms;
        self.shown_score = (self.shown_score + step).min(score as f64);
    }

    pub fn paint(&self, brush: Brush, game: &Game, layout: &Layout, target: ScoreTarget) {
        let style = brush.style();
        let display = layout.display();
        let theme = style.colours(&game.table().theme);
        let language = &style.language;
        let glass = Bounds { min: display.min, max: display.max + vec2(0.0, 2.0) };
        brush.cached(("display", 0), CacheMode::Opaque(glass), &|brush| {
            paint_glass(brush, theme, layout)
        });

        let size = layout.score_size();
        let jump = if style.reduced_motion { 0.0 } else { afterglow(self.since_scored_ms, 200.0) };
        let score = with_commas(self.shown_score as u64);
        let score_brush =
            brush.at(layout.centred(layout.top_row())).scaled(1.0 + 0.07 * stepped(jump, 1.0));
        score_brush.text_within(420.0, &Text::new(&score, size, gold_gradient(theme, size)));

        let row = brush.at(vec2(0.0, display.max.y - 21.0));
        paint_lives(row.at(vec2(24.0, 0.0)), game);
        let name = language.translate(&game.table().name);
        let left = |word, left: u32| language.fill(word, &[name, &left.to_string()]);
        let goal = match game.goal() {
            _ if game.phase() == Phase::GameOver => name.to_owned(),
            _ if game.is_tilted() => language.say(TextId::StillTilted).to_owned(),
            Goal::Task { text, count, seconds, prize } => {
                let count = count.map(|(made, needed)| format!("{made}/{needed}"));
                let details = [
                    count,
                    prize.map(|prize| with_commas(prize.into())),
                    seconds.map(|seconds| language.count(TextId::Seconds, seconds.into())),
                ];
                details
                    .into_iter()
                    .flatten()
                    .fold(language.translate(text).to_owned(), |line, detail| {
                        line + " · " + &detail
                    })
            }
            Goal::Targets(1) | Goal::Bricks(1) => left(TextId::OneToGo, 1),
            Goal::Targets(count) => left(TextId::StarsLeft, count),
            Goal::Bricks(count) => left(TextId::BricksLeft, count),
            Goal::Score => name.to_owned(),
        };
        row.at(vec2(display.centre().x - 10.0, 0.0))
            .text_within(390.0, &Text::new(&goal, 22, theme.highlight));
        let best = match target {
            ScoreTarget::Best(best) => {
                language.count(TextId::HudBest, best.max(self.shown_score as u64))
            }
            ScoreTarget::Challenge(score) => language.count(TextId::HudToBeat, score),
            ScoreTarget::None => return,
        };
        let best = Text::new(&best, 17, theme.text.faded(0.7)).aligned(Align::Right);
        row.at(vec2(display.max.x - 14.0, 0.0)).text_within(112.0, &best);
    }
}

fn paint_lives(brush: Brush, game: &Game) {
    let balls = game.table().rules.balls.max(game.lives());
    let theme = &game.table().theme;
    if balls > MAX_BALLS {
        paint_ball(brush, 8.0, theme);
        return brush
            .at(vec2(15.0, 0.0))
            .text(&Text::new(&format!("× {}", game.lives()), 23, theme.text).aligned(Align::Left));
    }
    for ball in 0..balls {
        let brush = brush.at(vec2(22.0 * f64::from(ball), 0.0));
        if ball < game.lives() {
            paint_ball(brush, 8.0, theme)
        } else {
            brush.ring(7.0, theme.text.faded(0.3), 1.5)
        }
    }
}

fn paint_glass(brush: Brush, theme: &Theme, layout: &Layout) {
    // A little over its edges, since its sprite is rounded out to whole pixels.
    let top = layout.display().min - 2.0;
    let corner = layout.display().max + vec2(2.0, 0.0);
    let stops = [
        (0.0, theme.background.darker(0.4)),
        (1.0, theme.background.mixed(theme.plastic, 0.1).lighter(0.03)),
    ];
    brush.fill(&Path::rect(top, corner), Paint::linear(top, top.with_y(corner.y), &stops));
    brush
        .at(layout.centred(layout.top_row()))
        .stretched(vec2(5.0, 1.0))
        .faded(0.22)
        .glow(42.0, theme.trim);
    brush.fill(&Path::rect(top.with_y(corner.y - 1.0), corner + vec2(0.0, 4.0)), theme.trim);
}

/// Polished metal, for lettering of this size.
pub fn gold_gradient(theme: &Theme, size: u32) -> Paint {
    let half = vec2(0.0, f64::from(size) * 0.4);
    Paint::linear(
        -half,
        half,
        &[(0.0, theme.trim.lighter(0.85)), (0.55, theme.trim.lighter(0.25)), (1.0, theme.trim)],
    )
}

/// A number with commas: 1,284,500.
pub fn with_commas(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", with_commas(number / 1000), number % 1000),
    }
}
