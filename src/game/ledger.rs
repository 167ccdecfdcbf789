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
    /// Scores `points` for whatever `cause` was, and where it was.
    pub fn award(&mut self, points: u32, cause: &Event, events: &mut Events) {
        if points > 0 {
            self.score += u64::from(points);
            events.raise_at(EventKind::Score { points }, cause.part, cause.at);
        }
    }
}
