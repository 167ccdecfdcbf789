//! Inputs that a recording can hold, and that a player in a fair game cannot give.

use super::recording::each_input;
use super::{Input, Replay};
use crate::table::{RunRules, Unlock};

impl Replay {
    /// Each reason to keep it off a list of scores. A free reroll counts as a continue.
    pub fn unfair_inputs(&self, allowed_continues: u32) -> Vec<String> {
        let mut faults = Vec::new();
        if self.was_rewound() {
            faults.push("the game was wound back".to_owned());
        }
        let continues = each_input(&self.inputs).filter(|input| input.is_reward()).count();
        if continues > allowed_continues as usize {
            faults.push(format!(
                "it has more continues than allowed: {continues}, against {allowed_continues}"
            ));
        }
        if self.table.run_rules().is_some_and(|rules| !self.has_reachable_picks(rules)) {
            faults.push("it leaves out picks that every player at its stage has".to_owned());
        }
        faults
    }

    pub fn has_set_up(&self) -> bool {
        each_input(&self.inputs).any(Input::is_set_up)
    }

    /// Whether some player's progress would close just the picks that it closes. Otherwise a run
    /// could be offered only the best.
    fn has_reachable_picks(&self, rules: &RunRules) -> bool {
        let mut is_closed = vec![false; rules.picks.len()];
        for input in each_input(&self.inputs) {
            if let Input::Close(pick) = input
                && let Some(closed) = is_closed.get_mut(pick as usize)
            {
                *closed = true;
            }
        }
        let unlocks = |wanted: bool| {
            let picks = rules.picks.iter().zip(&is_closed);
            picks.filter(move |&(_, &closed)| closed == wanted).map(|(pick, _)| &pick.unlock)
        };
        let opens_too = |open: &Option<Unlock>, other: &Unlock| match (open, other) {
            (Some(Unlock::Nights(played)), Unlock::Nights(needed)) => played >= needed,
            (Some(Unlock::Boss(beaten)), Unlock::Boss(needed)) => beaten == needed,
            _ => false,
        };
        unlocks(true).all(|closed| {
            closed.as_ref().is_some_and(|it| !unlocks(false).any(|open| opens_too(open, it)))
        })
    }
}
