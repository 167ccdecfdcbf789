//! A table on trial: the bots' games so far, and what they have shown.

use std::sync::Arc;

use super::Report;
use super::faults::{LONGEST_GAME_MS, has_goal};
use super::tally::Tally;
use super::traps::TrapWatch;
use crate::bots::{Bot, Practice, Skill};
use crate::game::{Game, Phase};
use crate::table::{Table, Tuning};

/// A bot that is too good to lose stops playing after this long, in ms. Its game must then end.
const HANDS_OFF_MS: u32 = 20 * 60 * 1000;
/// Traps are looked for this often, in ms.
const TRAP_GLANCE_MS: u32 = 50;
/// If no bot has won a level, the skilled one has this many more tries before that is a fault.
const EXTRA_TRIES: u32 = 40;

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
            let bot = Bot::new(*skill, self.practice.clone(), seed);
            play(Game::new(self.table.clone(), self.tuning, seed), bot, tally);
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
        let mut report = Report::new(&self.table, &self.tallies);
        let is_unwon = report.games > 0 && report.bots.iter().all(|bot| bot.win_rate == 0.0);
        if is_unwon && has_goal(&self.table) && (!report.faults.is_empty() || !self.finds_a_win()) {
            report.add_no_win(&self.table);
        }
        report
    }

    fn finds_a_win(&self) -> bool {
        let mut tally = Tally::new(&self.table);
        (1..=EXTRA_TRIES).map(u32::wrapping_neg).any(|seed| {
            let bot = Bot::new(Skill::Skilled, self.practice.clone(), seed);
            play(Game::new(self.table.clone(), self.tuning, seed), bot, &mut tally);
            tally.wins > 0
        })
    }
}

fn play(mut game: Game, mut bot: Bot, tally: &mut Tally) {
    let mut watch = TrapWatch::default();
    let mut trap = None;
    while game.phase() != Phase::GameOver && game.time_ms() < LONGEST_GAME_MS && trap.is_none() {
        if game.time_ms() == HANDS_OFF_MS {
            game.cancel_now();
            bot.give_up();
        }
        bot.play(&mut game, |game, event| {
            tally.on_event(&event, game);
            watch.on_event(&event, game);
        });
        tally.glance(&game);
        if game.time_ms().is_multiple_of(TRAP_GLANCE_MS) {
            trap = watch.glance(&game);
        }
    }
    tally.end_game(&game, trap);
}
