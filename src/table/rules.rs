//! The three modes, and each one's rules as data. `game::modes` plays them.

use super::PinballRules;
use crate::data::{self, Fault, Json, Keys, Read, Rule, Strangers};
use crate::event::Drop;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Read)]
pub enum Mode {
    Pinball,
    Pegs,
    Bricks,
}

/// What every mode's rules have, and the rest.
#[derive(Clone, Debug, Read)]
#[key(default)]
pub struct Rules {
    #[key(1..=99, default = 3)]
    pub balls: u32,
    /// A win earns one star, and another for each of these numbers of balls that it has left.
    #[key(0..=999, default = (2, 3))]
    pub stars: (u32, u32),
    /// A line of advice, shown before the first launch.
    pub tip: String,
    /// The lines of the rule card on the pause screen.
    pub card: Vec<String>,
    #[key(skip)]
    pub mode: ModeRules,
}

#[derive(Clone, Debug)]
pub enum ModeRules {
    Pinball(PinballRules),
    Pegs(PegRules),
    Bricks(BrickRules),
}

impl Default for ModeRules {
    fn default() -> Self {
        Self::Pinball(PinballRules::default())
    }
}

#[derive(Clone, Debug, Read)]
#[key(default)]
pub struct PegRules {
    /// Whether the nth peg of a shot scores n times its points.
    #[key(default = true)]
    pub combos: bool,
    /// A combo earns a ball at every multiple of this length.
    #[key(2..=10_000, default = 15)]
    pub extra_ball_every: u32,
    /// A ball that is still in play after this long is drawn towards the drain.
    #[key(1..=600, default = 10)]
    pub pull_after_seconds: u32,
    /// For each ball left at a win.
    #[key(0..=1_000_000, default = 2000)]
    pub ball_bonus: u32,
}

#[derive(Clone, Debug, Read)]
#[key(default)]
pub struct BrickRules {
    /// The ball's speed at a launch, in px/s.
    #[key(50..=20_000, default = 560.0)]
    pub speed: f64,
    /// How much faster a long rally gets, as a share of that.
    #[key(0..=3, default = 0.3)]
    pub speed_up: f64,
    /// Keeps the ball from flat paths and loops, and strikes down bricks that it cannot find.
    #[key(default = true)]
    pub assists: bool,
    /// Whether the nth brick since the paddle scores n times its points, up to five.
    #[key(default = true)]
    pub combos: bool,
    #[key(0..=1_000_000, default = 2000)]
    pub win_bonus: u32,
    /// One of these, at random, falls from every `dropEvery`th brick.
    pub drops: Vec<Drop>,
    #[key(1..=1000, default = 7)]
    pub drop_every: u32,
}

impl Rules {
    pub(super) fn of_mode(mode: Mode, json: &Json) -> Result<Self, Fault> {
        let json = if json.is_null() { &Json::EMPTY } else { json };
        let rule = &Rule::Allowing(Strangers::Only(Self::KEYS));
        let mut rules: Self = data::read_with(json, &Rule::LENIENT)?;
        rules.mode = match mode {
            Mode::Pinball => ModeRules::Pinball(data::read_with(json, rule)?),
            Mode::Pegs => ModeRules::Pegs(data::read_with(json, rule)?),
            Mode::Bricks => ModeRules::Bricks(data::read_with(json, rule)?),
        };
        Ok(rules)
    }
}
