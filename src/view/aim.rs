//! Keeps a launcher's preview up to date, and the threads that a helper adds, for a bounded cost in
//! each frame.

use super::{Brush, Guide};
use crate::event::Helper;
use crate::game::{Game, NOTCH, Phase, Preview};
use crate::parts::{Kind, Launcher};
use crate::physics::Vec2;
use crate::practice::Outcome;

/// Enough for most shots. A long lob takes a few frames, during which the last path stays up.
const STEPS_PER_FRAME: u32 = 450;
/// Parts that move make each step dearer. With this many, a frame takes half as many steps.
const MOVERS_TO_HALVE: u32 = 35;
/// A shot that is not changing is followed again this often, in ms, because pegs move and clear.
const REFRESH_MS: f64 = 60.0;
/// The spider shows this many notches to each side, and follows each again this often, in ms.
const NOTCHES: i32 = 4;
const THREAD_REFRESH_MS: f64 = 1200.0;

/// One ball's path, and the work on its next.
#[derive(Debug, Default)]
struct Follower {
    path: Vec<Vec2>,
    targets: u32,
    following: Option<Preview>,
    /// The lean and the charge last followed, and how many ms ago.
    shot: Option<(f64, f64)>,
    age_ms: f64,
}

impl Follower {
    fn is_due(&self, shot: (f64, f64), refresh_ms: f64) -> bool {
        self.following.is_some() || self.shot != Some(shot) || self.age_ms > refresh_ms
    }

    fn follow(&mut self, shot: (f64, f64), steps: u32, begin: &dyn Fn() -> Preview) {
        let preview = self.following.get_or_insert_with(|| {
            self.shot = Some(shot);
            self.age_ms = 0.0;
            begin()
        });
        if let Some(path) = preview.follow(steps) {
            self.path = path;
            self.targets = preview.targets;
            self.following = None;
        }
    }
}

#[derive(Debug, Default)]
pub struct Aim {
    ball: Follower,
    /// The fox's second ball.
    twin: Follower,
    /// The spider's, each with its notch.
    threads: Vec<(i32, Follower)>,
    guide: Guide,
}

impl Aim {
    pub fn paths(&self) -> [&[Vec2]; 2] {
        [&self.ball.path, &self.twin.path]
    }

    pub fn advance(&mut self, dt_ms: f64, game: &Game) {
        let (Kind::Launcher(launcher), Phase::Waiting) = (game.ball_source(), game.phase()) else {
            return *self = Self::default();
        };
        let helper = game.pegs().and_then(|pegs| pegs.ready_helper());
        let charge = game.charge().filter(|_| game.tuning().is_charged()).unwrap_or(1.0);
        let shot = (launcher.lean, charge);
        let movers = game.table().fixtures.movers.len() as u32;
        let steps = STEPS_PER_FRAME * MOVERS_TO_HALVE / (MOVERS_TO_HALVE + movers);
        if helper == Some(Helper::Spider) {
            return self.spin_threads(dt_ms, launcher, charge, 3 * steps, game);
        }
        self.ball.age_ms += dt_ms;
        if self.ball.is_due(shot, REFRESH_MS) {
            let is_far = game.bounces_in_sight() > 1;
            self.ball
                .follow(shot, if is_far { 3 * steps } else { steps }, &|| game.preview(charge));
            if helper == Some(Helper::Fox) {
                self.twin.follow(shot, steps, &|| game.preview_twin(charge));
            }
        }
    }

    /// Works on the thread nearest to the aim that needs it. One that is missing comes first.
    fn spin_threads(
        &mut self,
        dt_ms: f64,
        launcher: &Launcher,
        charge: f64,
        steps: u32,
        game: &Game,
    ) {
        let aimed = (launcher.wanted_lean / NOTCH).round() as i32;
        self.threads.retain(|(notch, _)| (notch - aimed).abs() <= NOTCHES);
        for notch in aimed - NOTCHES..=aimed + NOTCHES {
            if self.threads.iter().all(|(other, _)| *other != notch) {
                self.threads.push((notch, Follower::default()));
            }
        }
        let shot_of = |notch: i32| (NOTCH * f64::from(notch), charge);
        self.guide = Guide::default();
        for (notch, thread) in &mut self.threads {
            thread.age_ms += dt_ms;
            let outcome = match thread.targets {
                0 => Outcome::Drains,
                1 => Outcome::Saves,
                _ => Outcome::Scores(0),
            };
            self.guide.add_path(&thread.path, outcome, *notch == aimed);
        }
        let due = self
            .threads
            .iter_mut()
            .filter(|(notch, it)| it.is_due(shot_of(*notch), THREAD_REFRESH_MS));
        let turn = |(notch, thread): &&mut (i32, Follower)| {
            (!thread.path.is_empty(), (notch - aimed).abs())
        };
        if let Some((notch, thread)) = due.min_by_key(turn) {
            let shot = shot_of(*notch);
            thread.follow(shot, steps, &|| game.preview_thread(shot.0, charge));
        }
    }

    pub fn paint_threads(&self, brush: Brush, game: &Game) {
        self.guide.paint(brush, game);
    }
}
