//! What differs between the modes. Each mode has a referee, which handles events and
//! makes calls. The phases in `play` act on the calls, and are the same for all.

pub(crate) mod bricks;
pub(crate) mod pegs;
pub(crate) mod pinball;
pub(crate) mod run;

pub use pinball::{Clock, ClockName, Light, Offer};

use self::bricks::Bricks;
use self::pegs::Pegs;
use self::pinball::Pinball;
use self::run::Run;
use super::machine::Machine;
use super::scoring::Scoreboard;
use super::{Input, Phase};
use crate::digest::Digest;
use crate::event::Event;
use crate::table::ModeRules;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Call {
    /// The ball comes back at no cost, and launches itself.
    Relaunch,
    /// A new ball waits for the player, at no cost.
    Wait,
    LoseLife,
    Lose,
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
    /// The player is to flip left or right.
    Choice([Offer<'a>; 2]),
    Targets(u32),
    Bricks(u32),
    /// Only a high score.
    Score,
}

pub trait Referee {
    /// Any input but the launch itself.
    fn apply(&mut self, input: Input, phase: Phase, machine: &mut Machine);

    fn on_event(
        &mut self,
        event: &Event,
        scoreboard: &mut Scoreboard,
        machine: &mut Machine,
    ) -> Option<Call>;

    /// The player has no ball left on the table.
    fn end_ball(&mut self, scoreboard: &mut Scoreboard, machine: &mut Machine) -> Call;

    /// In px/s, for a charge from 0 to 1.
    fn launch_speed(&self, charge: f64, machine: &Machine) -> f64 {
        machine.tuning.min_power + (machine.tuning.max_power - machine.tuning.min_power) * charge
    }

    fn is_ready_to_launch(&self) -> bool {
        true
    }

    fn goal(&self) -> Goal<'_>;

    /// Adds the player's progress to the game's hash. See `game::hash` before changing it.
    fn hash(&self, digest: &mut Digest);
}

#[derive(Clone, Debug)]
pub enum ModeState {
    Pinball(Box<Pinball>),
    Pegs(Box<Pegs>),
    Bricks(Box<Bricks>),
    Run(Box<Run>),
}

impl ModeState {
    pub(super) fn new(scoreboard: &mut Scoreboard, machine: &mut Machine) -> Self {
        match machine.table.rules.mode.clone() {
            ModeRules::Pinball(rules) => {
                Self::Pinball(Pinball::new(rules, scoreboard, machine).into())
            }
            ModeRules::Pegs(rules) => Self::Pegs(Pegs::new(rules, &machine.table).into()),
            ModeRules::Bricks(rules) => Self::Bricks(Bricks::new(rules, &machine.table).into()),
            ModeRules::Run(rules) => Self::Run(Run::new(rules, machine).into()),
        }
    }

    pub fn referee(&self) -> &dyn Referee {
        match self {
            Self::Pinball(referee) => referee.as_ref(),
            Self::Pegs(referee) => referee.as_ref(),
            Self::Bricks(referee) => referee.as_ref(),
            Self::Run(referee) => referee.as_ref(),
        }
    }

    pub fn referee_mut(&mut self) -> &mut dyn Referee {
        match self {
            Self::Pinball(referee) => referee.as_mut(),
            Self::Pegs(referee) => referee.as_mut(),
            Self::Bricks(referee) => referee.as_mut(),
            Self::Run(referee) => referee.as_mut(),
        }
    }

    /// Called after each step of a ball in play.
    #[inline(always)]
    pub fn step(&mut self, scoreboard: &mut Scoreboard, machine: &mut Machine) -> Option<Call> {
        match self {
            Self::Pinball(referee) => referee.step(scoreboard, machine),
            Self::Pegs(referee) => return referee.step(scoreboard, machine),
            Self::Bricks(referee) => referee.step(scoreboard, machine),
            Self::Run(referee) => return referee.step(scoreboard, machine),
        }
        None
    }
}
