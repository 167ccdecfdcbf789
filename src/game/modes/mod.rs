//! What differs between pinball, pegs and bricks. Each mode has a referee, which hears events and
//! makes calls. The phases in `play` act on the calls, and are the same for all three.

mod bricks;
mod pegs;
mod pinball;

pub use bricks::Bricks;
pub use pegs::Pegs;
pub use pinball::{Light, Pinball};

use super::ledger::Ledger;
use super::machine::Machine;
use super::{Input, Phase};
use crate::data::{Sink, Source, State};
use crate::event::Event;
use crate::table::ModeRules;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Call {
    /// The ball comes back at no cost, and launches itself.
    Relaunch,
    LoseLife,
    Win,
}

/// What the score display says of the way to a win or a jackpot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal<'a> {
    /// What to shoot. Where they apply: shots made out of how many, time left, and a shrinking prize.
    Task {
        text: &'a str,
        count: Option<(u32, u32)>,
        seconds: Option<u32>,
        prize: Option<u32>,
    },
    Targets(u32),
    Bricks(u32),
    /// Only a high score.
    Score,
}

pub trait Referee: State {
    /// Any input but the launch itself.
    fn apply(&mut self, input: Input, phase: Phase, machine: &mut Machine);

    fn hear(&mut self, event: &Event, ledger: &mut Ledger, machine: &mut Machine) -> Option<Call>;

    /// The player has no ball left on the table.
    fn end_ball(&mut self, ledger: &mut Ledger, machine: &mut Machine) -> Call;

    /// In px/s, for a charge from 0 to 1.
    fn launch_speed(&self, charge: f64, machine: &Machine) -> f64 {
        machine.tuning.min_power + (machine.tuning.max_power - machine.tuning.min_power) * charge
    }

    fn goal(&self) -> Goal<'_>;
}

#[derive(Clone, Debug)]
pub enum ModeState {
    Pinball(Pinball),
    Pegs(Pegs),
    Bricks(Bricks),
}

impl ModeState {
    pub(super) fn new(ledger: &mut Ledger, machine: &mut Machine) -> Self {
        let table = &machine.table.clone();
        match &table.rules.mode {
            ModeRules::Pinball(rules) => Self::Pinball(Pinball::new(rules, ledger, machine)),
            ModeRules::Pegs(rules) => Self::Pegs(Pegs::new(rules, table)),
            ModeRules::Bricks(rules) => Self::Bricks(Bricks::new(rules, table)),
        }
    }

    pub fn referee(&self) -> &dyn Referee {
        match self {
            Self::Pinball(referee) => referee,
            Self::Pegs(referee) => referee,
            Self::Bricks(referee) => referee,
        }
    }

    pub fn referee_mut(&mut self) -> &mut dyn Referee {
        match self {
            Self::Pinball(referee) => referee,
            Self::Pegs(referee) => referee,
            Self::Bricks(referee) => referee,
        }
    }

    /// Called after each step of a ball in play.
    #[inline(always)]
    pub fn step(&mut self, ledger: &mut Ledger, machine: &mut Machine) -> Option<Call> {
        match self {
            Self::Pinball(referee) => {
                referee.step(ledger, machine);
                None
            }
            Self::Pegs(referee) => referee.step(ledger, machine),
            Self::Bricks(referee) => referee.step(ledger, machine),
        }
    }
}

/// Rules that a referee holds. They never change, so they are no part of its state.
#[derive(Debug)]
struct Rulebook<T>(std::sync::Arc<T>);

impl<T: Clone> Rulebook<T> {
    fn new(rules: &T) -> Self {
        Self(rules.clone().into())
    }
}

impl<T> Clone for Rulebook<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T> std::ops::Deref for Rulebook<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T> State for Rulebook<T> {}

impl State for ModeState {
    fn save(&self, sink: &mut dyn Sink) {
        self.referee().save(sink);
    }

    fn load(&mut self, source: &mut Source) {
        self.referee_mut().load(source);
    }
}
