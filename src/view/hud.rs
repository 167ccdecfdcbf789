//! The score display above the table.

use super::balls::paint_ball;
use super::ease::{afterglow, stepped};
use super::{Align, Bounds, Brush, Keep, Stage, Text, Word};
use crate::format::{Paint, Path};
use crate::game::{Game, Goal, Phase};
use crate::physics::vec2;
use crate::table::Theme;

const BOTTOM: f64 = Stage::DISPLAY_HEIGHT;
/// More balls than this are shown as one and a number.
const MOST_BALLS: u32 = 4;
/// The shown score closes on the true one with this time constant, in ms.
const ROLL_MS: f64 = 90.0;

/// The score that the player is up against.
#[derive(Clone, Copy, Debug)]
pub enum Rival {
    Best(u64),
    Challenge(u64),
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

    /// The middle of the row that has the score and the buttons, which rises on a tall screen.
    pub fn top_row(stage: &Stage) -> f64 {
        42.0 - stage.headroom().min(90.0) * 0.4
    }

    pub fn paint(&self, brush: Brush, game: &Game, stage: &Stage, rival: Rival) {
        let (style, middle) = (brush.style(), Stage::DESIGN.x / 2.0);
        let (theme, language) = (style.colours(&game.table().theme), &style.language);
        let glass = Bounds {
            min: vec2(0.0, stage.visible().min.y),
            max: vec2(Stage::DESIGN.x, BOTTOM + 2.0),
        };
        brush.kept(("display", 0), Keep::Opaque(glass), &|brush| paint_glass(brush, theme, stage));

        let size = 54 + (stage.headroom().min(90.0) * 0.2) as u32;
        let jump = if style.is_calm { 0.0 } else { afterglow(self.since_scored_ms, 200.0) };
        let score = grouped(self.shown_score as u64);
        let score_brush =
            brush.at(vec2(middle, Self::top_row(stage))).scaled(1.0 + 0.07 * stepped(jump, 1.0));
        score_brush.text_within(420.0, &Text::new(&score, size, gilt(theme, size)));

        let row = brush.at(vec2(0.0, BOTTOM - 21.0));
        paint_lives(row.at(vec2(24.0, 0.0)), game);
        let name = language.translate(&game.table().name);
        let left = |word, left: u32| language.fill(word, &[name, &left.to_string()]);
        let goal = match game.goal() {
            _ if game.phase() == Phase::GameOver => name.to_owned(),
            Goal::Task { text, count, seconds, prize } => {
                let count = count.map(|(made, needed)| format!("{made}/{needed}"));
                let details = [
                    count,
                    prize.map(|prize| grouped(prize.into())),
                    seconds.map(|seconds| language.count(Word::Seconds, seconds.into())),
                ];
                details
                    .into_iter()
                    .flatten()
                    .fold(language.translate(text).to_owned(), |line, detail| {
                        line + " · " + &detail
                    })
            }
            Goal::Targets(1) | Goal::Bricks(1) => left(Word::OneToGo, 1),
            Goal::Targets(count) => left(Word::StarsLeft, count),
            Goal::Bricks(count) => left(Word::BricksLeft, count),
            Goal::Score => name.to_owned(),
        };
        row.at(vec2(middle - 10.0, 0.0)).text_within(390.0, &Text::new(&goal, 22, theme.highlight));
        let best = match rival {
            Rival::Best(best) => language.count(Word::HudBest, best.max(self.shown_score as u64)),
            Rival::Challenge(target) => language.count(Word::HudToBeat, target),
        };
        let best = Text::new(&best, 17, theme.text.faded(0.7)).aligned(Align::Right);
        row.at(vec2(Stage::DESIGN.x - 14.0, 0.0)).text_within(112.0, &best);
    }
}

fn paint_lives(brush: Brush, game: &Game) {
    let (balls, theme) = (game.table().rules.balls.max(game.lives()), &game.table().theme);
    if balls > MOST_BALLS {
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

fn paint_glass(brush: Brush, theme: &Theme, stage: &Stage) {
    // A little over its edges, since its sprite is rounded out to whole pixels.
    let (top, corner) =
        (vec2(0.0, stage.visible().min.y) - 2.0, vec2(Stage::DESIGN.x + 2.0, BOTTOM));
    let stops = [
        (0.0, theme.background.darker(0.4)),
        (1.0, theme.background.mixed(theme.plastic, 0.1).lighter(0.03)),
    ];
    brush.fill(&Path::rect(top, corner), Paint::linear(top, top.with_y(BOTTOM), &stops));
    brush
        .at(vec2(Stage::DESIGN.x / 2.0, Hud::top_row(stage)))
        .stretched(vec2(5.0, 1.0))
        .faded(0.22)
        .glow(42.0, theme.trim);
    brush.fill(&Path::rect(top.with_y(BOTTOM - 1.0), corner + vec2(0.0, 4.0)), theme.trim);
}

/// Polished metal, for lettering of this size.
pub fn gilt(theme: &Theme, size: u32) -> Paint {
    let half = vec2(0.0, f64::from(size) * 0.4);
    Paint::linear(
        -half,
        half,
        &[(0.0, theme.trim.lighter(0.85)), (0.55, theme.trim.lighter(0.25)), (1.0, theme.trim)],
    )
}

/// A number with commas: 1,284,500.
pub fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}
