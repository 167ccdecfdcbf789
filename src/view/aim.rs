//! Keeps a launcher's preview up to date, for a bounded cost in each frame.

use crate::game::{Game, Phase, Preview};
use crate::parts::Kind;
use crate::physics::Vec2;

/// Enough for most shots. A long lob takes a few frames, during which the last path stays up.
const STEPS_PER_FRAME: u32 = 450;
/// Parts that move make each step dearer. With this many, a frame takes half as many steps.
const MOVERS_TO_HALVE: u32 = 60;
/// A shot that is not changing is followed again this often, in ms, because pegs move and clear.
const REFRESH_MS: f64 = 60.0;

#[derive(Debug, Default)]
pub struct Aim {
    pub path: Vec<Vec2>,
    following: Option<Preview>,
    /// The angle and the charge last followed, and how many ms ago.
    shot: (f64, f64),
    age_ms: f64,
}

impl Aim {
    pub fn advance(&mut self, dt_ms: f64, game: &Game) {
        let (Kind::Launcher(launcher), Phase::Waiting) = (game.ball_source(), game.phase()) else {
            self.following = None;
            return self.path.clear();
        };
        let shot = (launcher.angle(), game.charge().unwrap_or(1.0));
        self.age_ms += dt_ms;
        if self.following.is_none() && (shot != self.shot || self.age_ms > REFRESH_MS) {
            self.following = Some(game.preview(shot.1));
            self.shot = shot;
            self.age_ms = 0.0;
        }
        let movers = game.table().fixtures.movers.len() as u32;
        let steps = STEPS_PER_FRAME * MOVERS_TO_HALVE / (MOVERS_TO_HALVE + movers);
        if let Some(path) = self.following.as_mut().and_then(|preview| preview.follow(steps)) {
            self.path = path;
            self.following = None;
        }
    }
}
