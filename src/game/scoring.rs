//! The score and the lives. Every point of every mode passes through [`Scoreboard::award`].

use crate::event::{Event, EventKind, Events};
use crate::physics::Vec2;

/// Some points, and what they are for.
#[derive(Clone, Copy, Debug)]
pub enum Award<'a> {
    /// For something that happened on the table, such as a hit.
    Play { points: u32, times: u32, cause: &'a Event },
    /// At the end of a ball or of a level.
    Bonus { points: u32, times: u32 },
    /// For finishing a task.
    Prize { points: u32, task: u32 },
    /// Points that nothing multiplies, such as what a run's points × multiplier has just gained.
    Pot { points: u64, at: Option<Vec2> },
}

impl<'a> Award<'a> {
    /// Points for something on the table, with no multiplier.
    pub fn of(points: u32, cause: &'a Event) -> Self {
        Self::Play { points, times: 1, cause }
    }
}

/// Here and in the referees, counts saturate: a saved game may claim any number.
#[derive(Clone, Debug)]
pub struct Scoreboard {
    score: u64,
    /// The current ball included.
    pub lives: u32,
    /// The playfield multiplier, for all but bonuses.
    pub times: u32,
    /// How many rewinds the rules have granted.
    pub threads: u32,
}

impl Scoreboard {
    pub fn new(score: u64, lives: u32) -> Self {
        Self { score, lives, times: 1, threads: 0 }
    }

    pub fn score(&self) -> u64 {
        self.score
    }

    pub fn gain_life(&mut self) {
        self.lives = self.lives.saturating_add(1);
    }

    pub fn gain_threads(&mut self, count: u32) {
        self.threads = self.threads.saturating_add(count);
    }

    /// Multiplies, announces and adds.
    pub fn award(&mut self, award: Award, events: &mut Events) {
        let total = match award {
            Award::Play { points, times, cause } => {
                let points = points.saturating_mul(times).saturating_mul(self.times).into();
                if points > 0 {
                    events.raise_from(EventKind::Score { points }, cause);
                }
                points
            }
            Award::Pot { points, at } => {
                if points > 0 {
                    events.raise_near(EventKind::Score { points }, at);
                }
                points
            }
            Award::Bonus { points, times } => {
                events.raise(EventKind::Bonus { points, times });
                u64::from(points) * u64::from(times)
            }
            Award::Prize { points, task } => {
                let points = points.saturating_mul(self.times);
                events.raise(EventKind::TaskDone { task, points });
                u64::from(points)
            }
        };
        self.score = self.score.saturating_add(total);
    }
}
