//! What Practice draws over a table: a fan of threads, and a ring that closes at the moment to press.

use super::{Brush, Emblem, Text};
use crate::game::Game;
use crate::graphics::{Colour, Path};
use crate::physics::{Vec2, vec2};
use crate::practice::{Outcome, Thread};

/// The ring shrinks by this many px for each ms, and is this wide at most.
const CLOSING_SPEED: f64 = 0.11;
const WIDEST: f64 = 130.0;
/// It shines for this long from the moment, in ms.
const SHINE_MS: f64 = 250.0;
/// A thread's line may pass this far from one of its points, in px.
const STRAYING: f64 = 0.8;

#[derive(Clone, Debug)]
pub struct PressCue {
    /// By the table's time.
    pub time_ms: u32,
    /// Where the ball will be then.
    pub at: Vec2,
    /// What to press.
    pub words: String,
}

#[derive(Debug, Default)]
pub struct Guide {
    /// Each path, with its colour and its width.
    lines: Vec<(Path, Colour, f64)>,
    lead: Option<Path>,
    /// The ends of those that drain.
    crosses: Vec<Vec2>,
    pub cue: Option<PressCue>,
    /// A place to aim for.
    pub mark: Option<Vec2>,
}

pub fn outcome_colour(outcome: Outcome) -> Colour {
    Colour::hex(match outcome {
        Outcome::Drains => 0xff5a5a,
        Outcome::Saves => 0x6fe6ff,
        Outcome::Scores(_) => 0xffd84a,
    })
}

/// A line through the points, less those that would hardly bend it.
fn simplified(points: &[Vec2]) -> Path {
    let mut kept = Vec::from_iter(points.first().copied());
    for (&point, &next) in points.iter().zip(points.iter().skip(1)).skip(1) {
        let (before, after) = (point - kept[kept.len() - 1], next - point);
        let turns_back = before.dot(after) < 0.0;
        if turns_back || before.perp_dot(after).abs() > STRAYING * (before + after).length() {
            kept.push(point);
        }
    }
    kept.extend(points.last());
    Path::line(&kept)
}

impl Guide {
    /// The way that the ball goes if it is left alone.
    pub fn set_lead(&mut self, points: &[Vec2]) {
        self.lead = Some(simplified(points));
    }

    pub fn add_thread(&mut self, thread: &Thread, is_chosen: bool) {
        self.add_path(&thread.path, thread.outcome, is_chosen);
    }

    pub fn add_path(&mut self, points: &[Vec2], outcome: Outcome, is_chosen: bool) {
        if points.is_empty() {
            return;
        }
        let path = simplified(points);
        let colour = outcome_colour(outcome);
        if is_chosen {
            self.lines.push((path.clone(), colour.faded(0.3), 13.0));
            self.lines.push((path, colour.lighter(0.5), 4.0));
        } else if outcome == Outcome::Drains {
            self.lines.push((path, colour.faded(0.3), 1.6));
            self.crosses.extend(points.last());
        } else {
            self.lines.push((path, colour.faded(0.55), 2.2));
        }
    }

    pub fn paint(&self, brush: Brush, game: &Game) {
        for (path, colour, width) in &self.lines {
            brush.stroke(path, *colour, *width);
        }
        if let Some(lead) = &self.lead {
            brush.stroke(lead, Colour::WHITE.faded(0.8), 3.0);
        }
        for &at in &self.crosses {
            brush.at(at).sprite(("cross", 0), &|brush| {
                for arm in [vec2(5.0, 5.0), vec2(5.0, -5.0)] {
                    brush.line(-arm, arm, outcome_colour(Outcome::Drains), 2.5);
                }
            });
        }
        let theme = &game.table().theme;
        if let Some(at) = self.mark {
            brush.at(at).glow(60.0, theme.highlight);
            brush.at(at).sprite(("mark", 0), &|brush| {
                brush.ring(30.0, theme.text, 4.0);
                Emblem::Chevrons.paint(brush.scaled(1.8), theme.text);
            });
        }
        if let Some(cue) = &self.cue {
            paint_cue(brush, cue, game);
        }
    }
}

fn paint_cue(brush: Brush, cue: &PressCue, game: &Game) {
    let table = game.table();
    let to_go_ms = f64::from(cue.time_ms) - f64::from(game.table_time_ms());
    let radius = table.ball_radius + 4.0;
    let colour = table.theme.ink(table.theme.highlight, 0.4);
    let x = cue.at.x.min(table.size.x - 110.0).max(110.0);
    let words = Text::new(&cue.words, 28, colour).outlined(table.theme.background);
    brush.at(vec2(x, cue.at.y - 86.0)).text(&words);
    let brush = brush.at(cue.at);
    brush.ring(radius, Colour::WHITE, 3.0);
    if to_go_ms > 0.0 {
        brush.ring((radius + CLOSING_SPEED * to_go_ms).min(WIDEST), colour, 5.0);
    } else {
        brush.faded(1.0 + to_go_ms / SHINE_MS).glow(5.0 * radius, colour);
    }
}
