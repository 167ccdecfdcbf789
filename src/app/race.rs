//! A friend's game, played again beside the player's. Only time with a ball in play counts, so nobody
//! gains by hurrying a launch.

use crate::game::{Game, LONGEST_TICK, Phase, Playback, Replay};
use crate::stored::Challenge;

/// It catches up by this many ticks in a frame at most, as after a reload.
const MAX_TICKS: u32 = 8;
/// A wait for the friend's launch is passed over in ticks of this many ms.
const WAITING_TICK: f64 = 40.0;

#[derive(Debug)]
pub struct Race {
    replay: Replay,
    game: Game,
    playback: Playback,
    raced_ms: f64,
    is_over: bool,
}

impl Race {
    /// `own` is the player's game, which has the table and the tuning.
    pub fn new(link: &str, own: &Game) -> Option<Self> {
        let replay = Challenge::parse(link).ok()?.on(own.table(), own.tuning()).ok()?;
        replay.check_physics().ok()?;
        let game = replay.new_game();
        Some(Self { replay, game, playback: Playback::default(), raced_ms: 0.0, is_over: false })
    }

    pub fn score(&self) -> u64 {
        self.game.score()
    }

    pub fn catch_up(&mut self, raced_ms: f64) {
        for _ in 0..MAX_TICKS {
            if self.is_over || self.raced_ms >= raced_ms {
                return;
            }
            let mut dt_ms = WAITING_TICK;
            if self.game.phase() == Phase::Playing {
                dt_ms = (raced_ms - self.raced_ms).min(LONGEST_TICK);
                self.raced_ms += dt_ms;
            }
            self.is_over = !self.playback.tick(&self.replay, &mut self.game, dt_ms);
        }
    }
}
