//! The score and the lives, which every mode keeps alike.

use crate::data::State;
use crate::event::{Event, EventKind, Events};

#[derive(Clone, Debug, State)]
pub struct Ledger {
    pub score: u64,
    /// The current ball included.
    pub lives: u32,
}

impl Ledger {
    /// Here and in the referees, counts saturate: a saved game may claim any number.
    pub fn add(&mut self, points: u64) {
        self.score = self.score.saturating_add(points);
    }

    pub fn gain_life(&mut self) {
        self.lives = self.lives.saturating_add(1);
    }

    /// Scores `points` for whatever `cause` was, and where it was.
    pub fn award(&mut self, points: u32, cause: &Event, events: &mut Events) {
        if points > 0 {
            self.add(points.into());
            events.raise_at(EventKind::Score { points }, cause.part, cause.at);
        }
    }
}
