//! Feeds a replay's inputs to a game.

use super::recording::Cursor;
use super::{Game, LONGEST_TICK, Replay};
use crate::error::Error;

/// How far through its inputs a replay is.
#[derive(Clone, Debug, Default)]
pub struct Playback {
    cursor: Cursor,
}

impl Replay {
    /// The game at its start.
    pub fn new_game(&self) -> Game {
        let mut game = Game::new(self.table.clone(), self.tuning, self.seed);
        game.set_up_as(&self.inputs);
        game
    }

    /// The game at its end.
    pub fn play(&self) -> Result<Game, Error> {
        self.play_while(&|| true)
    }

    /// The same, but it gives up once `has_time` says no.
    pub fn play_while(&self, has_time: &dyn Fn() -> bool) -> Result<Game, Error> {
        self.check_physics()?;
        let mut game = self.new_game();
        let mut playback = Playback::default();
        while playback.tick(self, &mut game, LONGEST_TICK) {
            if !has_time() {
                return Err(Error::new("it takes more work to check than is allowed"));
            }
        }
        Ok(game)
    }
}

impl Playback {
    /// Runs a game from [`Replay::new_game`] on, and returns whether there is more to come.
    pub fn tick(&mut self, replay: &Replay, game: &mut Game, dt_ms: f64) -> bool {
        let end = replay.claim.time_ms;
        let horizon = game.time_ms() + LONGEST_TICK as u32 + 1;
        if self.cursor.offset() == 0 {
            self.cursor = Cursor::past_set_up(&replay.inputs);
        }
        let mut ahead = self.cursor;
        while let Some((step, input)) = ahead.read(&replay.inputs)
            && step <= horizon
        {
            self.cursor = ahead;
            game.clock.queue_at(step, input);
        }
        game.tick(dt_ms.min(f64::from(end - game.time_ms()) - game.step_fraction()));
        if game.time_ms() < end {
            return true;
        }
        // Inputs can come after the last step, as when a pause lets go of the flippers.
        while let Some(input) = game.clock.next_input(end) {
            game.press_now(input);
        }
        false
    }
}
