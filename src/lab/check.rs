//! Plays a table with every bot, on every core. The result does not depend on how many there are.

use std::sync::Arc;

use rayon::prelude::*;

use super::Report;
use super::tally::Tally;
use crate::bots::{Bot, Practice, Skill};
use crate::game::{Game, Phase};
use crate::table::{Table, Tuning};

/// A game is given up after this long, in ms.
pub const LONGEST_GAME_MS: u32 = 30 * 60 * 1000;

/// Plays `games` games with each bot, and calls `on_game` after each.
pub fn check(
    table: &Arc<Table>,
    tuning: Tuning,
    games: u32,
    on_game: &(dyn Fn() + Sync),
) -> Report {
    let practice = Arc::new(Practice::on(table, tuning));
    let tallies = Skill::ALL.map(|skill| {
        let play = |mut tally, seed| {
            play(
                Game::new(table.clone(), tuning, seed),
                Bot::new(skill, practice.clone(), seed),
                &mut tally,
            );
            on_game();
            tally
        };
        let tallies = (0..games).into_par_iter().fold(|| Tally::new(table), play);
        (skill, tallies.reduce(|| Tally::new(table), |sum, tally| sum.plus(&tally)))
    });
    Report::new(table, &tallies)
}

fn play(mut game: Game, mut bot: Bot, tally: &mut Tally) {
    while game.phase() != Phase::GameOver && game.time_ms() < LONGEST_GAME_MS {
        bot.play(&mut game, |_, event| tally.hear(&event));
        tally.glance(&game);
    }
    tally.end_game(&game, game.phase() == Phase::GameOver);
}
