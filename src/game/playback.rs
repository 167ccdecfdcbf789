//! Feeds a replay's inputs to a game.

use super::recording::Mark;
use super::{Game, LONGEST_TICK, Replay};
use crate::data::{Fault, Source};

/// How far through its inputs a replay is.
#[derive(Clone, Debug, Default)]
pub struct Playback {
    bytes_read: usize,
    mark: Mark,
}

impl Replay {
    /// The game at its start.
    pub fn new_game(&self) -> Game {
        Game::new(self.table.clone(), self.tuning, self.seed)
    }

    /// The game at its end.
    pub fn play(&self) -> Result<Game, Fault> {
        self.check_physics()?;
        let (mut game, mut playback) = (self.new_game(), Playback::default());
        while playback.tick(self, &mut game, LONGEST_TICK) {}
        Ok(game)
    }
}

impl Playback {
    /// Runs a game from [`Replay::new_game`] on, and returns whether there is more to come.
    pub fn tick(&mut self, replay: &Replay, game: &mut Game, dt_ms: f64) -> bool {
        let (end, horizon) = (replay.claim.time_ms, game.time_ms() + LONGEST_TICK as u32 + 1);
        loop {
            let (mut mark, mut source) =
                (self.mark, Source::new(&replay.inputs[self.bytes_read..]));
            let Some((step, input)) = mark.read(&mut source).filter(|&(step, _)| step <= horizon)
            else {
                break;
            };
            (self.mark, self.bytes_read) = (mark, replay.inputs.len() - source.rest.len());
            game.clock.queue_at(step, input);
        }
        game.tick(dt_ms.min(f64::from(end - game.time_ms()) - game.step_fraction()));
        let has_more = game.time_ms() < end;
        // Inputs can come after the last step, as when a pause lets go of the flippers.
        while let Some(input) = (!has_more).then(|| game.clock.next_input(end)).flatten() {
            game.press_now(input);
        }
        has_more
    }
}
