//! The light over the whole table: its mood, a moment's sweep, and the close-up.

use glam::DVec3;

use super::moments::Staging;
use super::sweeps::Sweep;
use super::watcher::is_in_last_seconds;
use crate::game::{Game, Goal, Phase};
use crate::graphics::Colour;
use crate::physics::{Vec2, vec2};
use crate::table::Table;

/// The light and the close-up ease to where they are going with these time constants, in ms.
const FADE_MS: f64 = 190.0;
const ZOOM_MS: f64 = 170.0;
const CLOSE_UP: f64 = 1.9;
/// A clock's last seconds.
pub const LAST_SECONDS: u32 = 5;
const SEARCHLIGHTS: u32 = 6;

#[derive(Debug)]
pub struct Show {
    /// What is being staged, and for how many ms it has been.
    staged: Option<(Staging, f64)>,
    /// The sweeps keep one beat whatever starts them, so that a run of moments flashes no faster.
    clock_ms: f64,
    tint: DVec3,
    focus: Vec2,
    zoom: f64,
    close_up_left_ms: f64,
}

impl Default for Show {
    fn default() -> Self {
        Self {
            staged: None,
            clock_ms: 0.0,
            tint: DVec3::ONE,
            focus: Vec2::ZERO,
            zoom: 1.0,
            close_up_left_ms: 0.0,
        }
    }
}

/// The colour of the table's light while a mode runs.
fn mood(game: &Game) -> DVec3 {
    match game.goal() {
        _ if game.phase() == Phase::GameOver => DVec3::ONE,
        _ if game.is_tilted() => DVec3::new(0.42, 0.34, 0.34),
        _ if is_in_last_seconds(game) => DVec3::new(0.95, 0.5, 0.45),
        _ if game.is_multiball() => DVec3::new(0.62, 0.58, 0.98),
        Goal::Task { seconds: Some(_), .. } => DVec3::new(0.78, 0.58, 0.85),
        _ if game.is_in_slow_motion() => DVec3::new(0.5, 0.85, 0.8),
        _ => DVec3::ONE,
    }
}

/// A point of a table, from one of the square that sweeps run over, and back.
fn on_table(point: Vec2, table: &Table) -> Vec2 {
    table.size * (vec2(0.5, 0.55) + point * vec2(0.45, 0.42))
}

fn on_square(point: Vec2, table: &Table) -> Vec2 {
    (point / table.size - vec2(0.5, 0.55)) / vec2(0.45, 0.42)
}

impl Show {
    /// One that is already in the game's mood.
    pub fn of(game: &Game) -> Self {
        Self { tint: mood(game), ..Self::default() }
    }

    /// One that has only just begun runs on, and keeps its place.
    pub fn stage(&mut self, staging: Staging) {
        match self.staged {
            Some((running, age_ms))
                if age_ms < Sweep::PERIOD_MS && running.length_ms >= staging.length_ms => {}
            Some(_) => self.staged = Some((staging, 0.0)),
            None => {
                self.staged = Some((staging, 0.0));
                self.clock_ms = 0.0;
            }
        }
    }

    pub fn dim(&mut self) {
        self.tint = DVec3::new(0.36, 0.38, 0.5);
    }

    pub fn close_in(&mut self, focus: Vec2, length_ms: f64) {
        self.focus = focus;
        self.close_up_left_ms = length_ms;
    }

    pub fn advance(&mut self, dt_ms: f64, game: &Game) {
        self.clock_ms += dt_ms;
        self.close_up_left_ms -= dt_ms;
        if let Some((_, age_ms)) = &mut self.staged {
            *age_ms += dt_ms;
        }
        self.staged.take_if(|(staging, age_ms)| *age_ms >= staging.length_ms);

        let dim =
            self.staged.map_or(1.0, |(staging, _)| 1.0 + (staging.dim - 1.0) * self.strength());
        self.tint = self.tint.lerp(mood(game).min(DVec3::splat(dim)), (dt_ms / FADE_MS).min(1.0));
        let zoom = if self.close_up_left_ms > 0.0 { CLOSE_UP } else { 1.0 };
        self.zoom += (zoom - self.zoom) * (dt_ms / ZOOM_MS).min(1.0);
    }

    /// It fades out over its last 400 ms.
    fn strength(&self) -> f64 {
        self.staged.map_or(0.0, |(staging, age_ms)| ((staging.length_ms - age_ms) / 400.0).min(1.0))
    }

    pub fn tint(&self) -> DVec3 {
        self.tint
    }

    pub fn close_up(&self) -> (Vec2, f64) {
        (self.focus, self.zoom)
    }

    /// How bright a sweep makes a lamp at a point, if there is one.
    pub fn wave(&self, at: Vec2, table: &Table) -> Option<f64> {
        let (staging, _) = self.staged?;
        let since = self.clock_ms / Sweep::PERIOD_MS - staging.sweep.arrival(on_square(at, table));
        Some(1.0 - since.rem_euclid(1.0))
    }

    /// Pools of light on the crest of the sweep, each with its strength.
    pub fn searchlights(&self, table: &Table) -> impl Iterator<Item = (Vec2, Colour, f64)> {
        let share = (self.clock_ms / Sweep::PERIOD_MS).fract();
        self.staged.into_iter().flat_map(move |(staging, _)| {
            let fade = if staging.sweep == Sweep::Spin {
                1.0
            } else {
                (5.0 * share.min(1.0 - share)).min(1.0)
            };
            (0..SEARCHLIGHTS).map(move |index| {
                let point =
                    staging.sweep.crest(share, (f64::from(index) + 0.5) / f64::from(SEARCHLIGHTS));
                (on_table(point, table), staging.colour, 0.36 * fade * self.strength())
            })
        })
    }

    /// For the flat view, which cannot dim: the colour of the show or the mood, faded by its strength.
    pub fn edge_colour(&self) -> Colour {
        if let Some((staging, _)) = self.staged {
            return staging.colour.faded(0.7 * self.strength());
        }
        let [red, green, blue] =
            self.tint.to_array().map(|channel| (255.0 * channel * channel) as u8);
        Colour([red, green, blue, 255]).faded(1.0 - self.tint.min_element())
    }
}
