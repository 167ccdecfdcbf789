//! What differs between the modes. Each mode has a referee, which handles events and
//! makes calls. The phases in `play` act on the calls, and are the same for all.

pub(crate) mod bricks;
pub(crate) mod pegs;
pub(crate) mod pinball;
pub(crate) mod run;
pub(crate) mod volley;

pub use pinball::{Clock, ClockName, Light, Offer};

use self::bricks::Bricks;
use self::pegs::Pegs;
use self::pinball::Pinball;
use self::run::Run;
use self::volley::Volley;
use super::machine::Machine;
use super::scoring::Scoreboard;
use super::{Input, Phase};
use crate::digest::Digest;
use crate::event::{Event, EventKind};
use crate::physics::{Ball, BallId, UP, Vec2, direction};
use crate::table::ModeRules;

/// A copy of a ball leaves within this many degrees of its path, and no slower than this, in px/s.
const SPLIT_ANGLE: f64 = 35.0;
const SPLIT_SPEED: f64 = 350.0;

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
    /// The hits that a level's boss will still take.
    Boss(u32),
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

/// What a mode's rules may change, besides the referee itself.
pub struct Context<'a> {
    pub scoreboard: &'a mut Scoreboard,
    pub machine: &'a mut Machine,
}

impl Context<'_> {
    fn raise(&mut self, kind: EventKind, at: Option<Vec2>) {
        self.machine.events.raise_near(kind, at);
    }

    fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * f64::from(self.machine.random.rand_float())
    }

    /// Sends a ball up the table.
    fn fling(&mut self, ball: Option<BallId>, speed: f64) {
        let way = direction(self.between(-110.0, -70.0));
        let world = &mut self.machine.world;
        if let Some(&ball) = ball.and_then(|id| world.balls.get(id)) {
            world.kick(ball.id, way * speed - ball.velocity);
        }
    }

    /// Where a copy of a ball starts, and its velocity.
    fn start_of_copy(&mut self, ball: &Ball) -> (Vec2, Vec2) {
        let turn = direction(self.between(-SPLIT_ANGLE, SPLIT_ANGLE));
        let way = turn.rotate(ball.velocity.normalize_or(UP));
        (ball.position, way * ball.speed().max(SPLIT_SPEED))
    }
}

#[derive(Clone, Debug)]
pub enum ModeState {
    Pinball(Box<Pinball>),
    Pegs(Box<Pegs>),
    Bricks(Box<Bricks>),
    Run(Box<Run>),
    Volley(Box<Volley>),
}

impl ModeState {
    pub(super) fn new(scoreboard: &mut Scoreboard, machine: &mut Machine) -> Self {
        match machine.table.rules.mode.clone() {
            ModeRules::Pinball(rules) => {
                Self::Pinball(Pinball::new(rules, scoreboard, machine).into())
            }
            ModeRules::Pegs(rules) => Self::Pegs(Pegs::new(rules, &machine.table).into()),
            ModeRules::Bricks(rules) => Self::Bricks(Bricks::new(rules, machine).into()),
            ModeRules::Run(rules) => Self::Run(Run::new(rules, machine).into()),
            ModeRules::Volley(rules) => Self::Volley(Volley::new(rules, machine).into()),
        }
    }

    pub fn referee(&self) -> &dyn Referee {
        match self {
            Self::Pinball(referee) => referee.as_ref(),
            Self::Pegs(referee) => referee.as_ref(),
            Self::Bricks(referee) => referee.as_ref(),
            Self::Run(referee) => referee.as_ref(),
            Self::Volley(referee) => referee.as_ref(),
        }
    }

    pub fn referee_mut(&mut self) -> &mut dyn Referee {
        match self {
            Self::Pinball(referee) => referee.as_mut(),
            Self::Pegs(referee) => referee.as_mut(),
            Self::Bricks(referee) => referee.as_mut(),
            Self::Run(referee) => referee.as_mut(),
            Self::Volley(referee) => referee.as_mut(),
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
            Self::Volley(referee) => return referee.step(scoreboard, machine),
        }
        None
    }
}
