//! Plays a table with every bot, on every core. The result does not depend on how many there are.

use std::sync::Arc;

use rayon::prelude::*;

use super::{Report, Trial};
use crate::table::{Table, Tuning};

/// Plays `games` games with each bot, and calls `on_round` each time that all have had another.
pub fn check(
    table: &Arc<Table>,
    tuning: Tuning,
    games: u32,
    on_round: &(dyn Fn() + Sync),
) -> Report {
    let fresh = Trial::new(table, tuning);
    let play = |mut trial: Trial, seed| {
        trial.play_round(seed);
        on_round();
        trial
    };
    let trials = (0..games).into_par_iter().fold(|| fresh.clone(), play);
    trials.reduce(|| fresh.clone(), |sum, trial| sum.plus(&trial)).report()
}
