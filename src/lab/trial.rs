//! A table on trial: the bots' games so far, and what they have shown.

use std::sync::Arc;

use super::Report;
use super::tally::Tally;
use crate::bots::{Bot, Practice, Skill};
use crate::game::{Game, Phase};
use crate::table::{Table, Tuning};

/// A game is given up after this long, in ms.
pub const LONGEST_GAME_MS: u32 = 30 * 60 * 1000;

#[derive(Clone, Debug)]
pub struct Trial {
    table: Arc<Table>,
    tuning: Tuning,
    practice: Arc<Practice>,
    tallies: [(Skill, Tally); 4],
}

impl Trial {
    pub fn new(table: &Arc<Table>, tuning: Tuning) -> Self {
        let practice = Practice::on(table, tuning).into();
        let tallies = Skill::ALL.map(|skill| (skill, Tally::new(table)));
        Self { table: table.clone(), tuning, practice, tallies }
    }

    /// One game with each bot.
    pub fn play_round(&mut self, seed: u32) {
        for (skill, tally) in &mut self.tallies {
            let mut game = Game::new(self.table.clone(), self.tuning, seed);
            let mut bot = Bot::new(*skill, self.practice.clone(), seed);
            while game.phase() != Phase::GameOver && game.time_ms() < LONGEST_GAME_MS {
                bot.play(&mut game, |_, event| tally.on_event(&event));
                tally.glance(&game);
            }
            tally.end_game(&game, game.phase() == Phase::GameOver);
        }
    }

    #[must_use]
    pub fn plus(mut self, other: &Self) -> Self {
        self.tallies = self
            .tallies
            .map(|(skill, tally)| (skill, tally.plus(&other.tallies[skill as usize].1)));
        self
    }

    pub fn report(&self) -> Report {
        Report::new(&self.table, &self.tallies)
    }
}
