//! What a player has earned over all the runs of one table.

use serde::{Deserialize, Serialize};

use crate::game::{Game, Input, Phase, Run};
use crate::json::Object;
use crate::table::{Pick, RunRules, Unlock};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct RunProgress {
    /// Those that were played to their end, passed or not.
    pub nights: u32,
    /// How many of the difficulties have been won, from the first.
    pub difficulties_won: u32,
    /// The ids of the bosses that have been beaten, and of the picks that have been taken.
    pub bosses: Vec<String>,
    pub found: Vec<String>,
    #[serde(flatten)]
    pub unknown_keys: Object,
}

fn add_once(ids: &mut Vec<String>, id: &String) {
    if !ids.contains(id) {
        ids.push(id.clone());
    }
}

impl RunProgress {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn is_open(&self, pick: &Pick) -> bool {
        match &pick.unlock {
            Some(Unlock::Nights(nights)) => self.nights >= *nights,
            Some(Unlock::Boss(id)) => self.bosses.contains(id),
            None => true,
        }
    }

    /// The pick that the fewest nights will open, by its place in the list, and how many that is.
    pub fn next_to_open(&self, rules: &RunRules) -> Option<(usize, u32)> {
        let to_go = rules.picks.iter().enumerate().filter_map(|(index, pick)| match pick.unlock {
            Some(Unlock::Nights(nights)) if nights > self.nights => {
                Some((index, nights - self.nights))
            }
            _ => None,
        });
        to_go.min_by_key(|&(_, nights)| nights)
    }

    /// The hardest that is open, from 0.
    pub fn hardest(&self, rules: &RunRules) -> u32 {
        self.difficulties_won.min(rules.difficulties.len().saturating_sub(1) as u32)
    }

    /// Records in a new game which picks are closed, and its difficulty.
    pub fn set_up(&self, game: &mut Game, difficulty: u32) {
        let Some(rules) = game.table().run_rules().cloned() else { return };
        for (index, pick) in (0..).zip(&rules.picks) {
            if !self.is_open(pick) {
                game.press_now(Input::Close(index));
            }
        }
        game.press_now(Input::Difficulty(difficulty.min(self.hardest(&rules)) as i32));
    }

    /// Takes in a run that has ended, or has been given up.
    pub fn add(&mut self, run: &Run, phase: Phase) {
        let has_lost_a_night = phase == Phase::GameOver && run.left_ms == 0;
        let nights = run.night.saturating_sub(u32::from(!has_lost_a_night));
        self.nights = self.nights.saturating_add(nights);
        if run.is_won() {
            self.difficulties_won = self.difficulties_won.max(run.difficulty as u32 + 1);
        }
        for &boss in &run.beaten {
            add_once(&mut self.bosses, &run.rules.bosses[boss].id);
        }
        for pick in run.held_picks() {
            add_once(&mut self.found, &pick.id);
        }
    }

    /// Keeps the most of each. Returns whether the other had anything new.
    pub fn merge(&mut self, other: &Self) -> bool {
        self.unknown_keys.extend(other.unknown_keys.clone());
        let before = self.clone();
        self.nights = self.nights.max(other.nights);
        self.difficulties_won = self.difficulties_won.max(other.difficulties_won);
        for id in &other.bosses {
            add_once(&mut self.bosses, id);
        }
        for id in &other.found {
            add_once(&mut self.found, id);
        }
        *self != before
    }
}
