//! A table on trial: the bots' games so far, and what they have shown.

use std::sync::Arc;

use super::faults::{LONGEST_GAME_MS, has_goal};
use super::runs::{RunRecord, other_tastes};
use super::tally::Tally;
use super::traps::TrapWatch;
use super::{Report, RunReport, ShotReport};
use crate::bots::{Bot, Rehearsal, Skill, Taste};
use crate::event::Event;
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
    rehearsal: Arc<Rehearsal>,
    tallies: [(Skill, Tally); 4],
    runs: Vec<RunRecord>,
}

impl Trial {
    pub fn new(table: &Arc<Table>, tuning: Tuning) -> Self {
        let rehearsal = Rehearsal::on(table, tuning).into();
        let tallies = Skill::ALL.map(|skill| (skill, Tally::new(table)));
        Self { table: table.clone(), tuning, rehearsal, tallies, runs: Vec::new() }
    }

    /// One game with each bot. In a run, the average bot has another for each way of picking.
    pub fn play_round(&mut self, seed: u32) {
        let Self { table, tuning, rehearsal, tallies, runs } = self;
        let mut play_as = |skill, taste, tally: &mut Tally| {
            let bot = Bot::new(skill, rehearsal.clone(), seed).with_taste(taste);
            let mut record = RunRecord::new(skill, taste);
            let game = Game::new(table.clone(), *tuning, seed);
            play(game, bot, tally, &mut |event, game| record.on_event(event, game));
            runs.extend(table.run_rules().map(|_| record));
        };
        for (skill, tally) in tallies.iter_mut() {
            play_as(*skill, Taste::Sensible, tally);
        }
        for taste in table.run_rules().into_iter().flat_map(|rules| other_tastes(rules)) {
            let mut tally = Tally::new(table);
            play_as(Skill::Average, taste, &mut tally);
            tallies[Skill::Average as usize].1.add_findings(&tally);
        }
    }

    #[must_use]
    pub fn plus(mut self, other: &Self) -> Self {
        self.tallies = self
            .tallies
            .map(|(skill, tally)| (skill, tally.plus(&other.tallies[skill as usize].1)));
        self.runs.extend_from_slice(&other.runs);
        self
    }

    pub fn report(&self) -> Report {
        let mut report = Report::new(&self.table, &self.tallies);
        report.run = self.table.run_rules().map(|rules| RunReport::new(rules, &self.runs));
        report.aim = ShotReport::measure(&self.table, self.tuning);
        let is_unwon = report.games > 0 && report.bots.iter().all(|bot| bot.win_rate == 0.0);
        if is_unwon && has_goal(&self.table) && (!report.faults.is_empty() || !self.finds_a_win()) {
            report.add_no_win(&self.table);
        }
        report
    }

    fn finds_a_win(&self) -> bool {
        let mut tally = Tally::new(&self.table);
        (1..=EXTRA_TRIES).map(u32::wrapping_neg).any(|seed| {
            let bot = Bot::new(Skill::Skilled, self.rehearsal.clone(), seed);
            play(Game::new(self.table.clone(), self.tuning, seed), bot, &mut tally, &mut |_, _| {});
            tally.wins > 0
        })
    }
}

fn play(mut game: Game, mut bot: Bot, tally: &mut Tally, listen: &mut dyn FnMut(&Event, &Game)) {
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
            listen(&event, game);
        });
        tally.glance(&game);
        if game.time_ms().is_multiple_of(TRAP_GLANCE_MS) {
            trap = watch.glance(&game);
        }
    }
    tally.end_game(&game, trap);
}
