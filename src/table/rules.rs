//! The modes, and each one's rules as data. `game::modes` plays them.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::part_list::PartList;
use super::{PinballRules, RunRules, VolleyRules};
use crate::error::Error;
use crate::event::Drop;
use crate::json::{self, Number, Object, Value, Whole, Within};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Mode {
    Pinball,
    Pegs,
    Bricks,
    Run,
    Volley,
}

impl Mode {
    /// Whether it is played with flippers and a plunger.
    pub fn has_flippers(self) -> bool {
        matches!(self, Self::Pinball | Self::Run)
    }
}

/// What every mode's rules have, and the rest.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Rules {
    #[serde(with = "Whole::<1, 99>")]
    pub balls: u32,
    /// A win earns one star, and another for each of these numbers of balls that it has left.
    #[serde(with = "Within::<(u32, u32), 0, 999>")]
    pub stars: (u32, u32),
    /// A line of advice, shown before the first launch.
    pub tip: String,
    /// The lines of the rule card on the pause screen.
    pub card: Vec<String>,
    #[serde(skip)]
    pub mode: ModeRules,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            balls: 3,
            stars: (2, 3),
            tip: String::new(),
            card: Vec::new(),
            mode: ModeRules::default(),
        }
    }
}

#[derive(Clone, Debug)]
pub enum ModeRules {
    Pinball(Arc<PinballRules>),
    Pegs(Arc<PegRules>),
    Bricks(Arc<BrickRules>),
    Run(Arc<RunRules>),
    Volley(Arc<VolleyRules>),
}

impl Default for ModeRules {
    fn default() -> Self {
        Self::Pinball(Arc::default())
    }
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct PegRules {
    /// Whether the nth peg of a shot scores n times its points.
    pub combos: bool,
    /// A combo earns a ball at every multiple of this length.
    #[serde(with = "Whole::<2, 10_000>")]
    pub extra_ball_every: u32,
    /// A ball that is still in play after this long is drawn towards the drain.
    #[serde(with = "Whole::<1, 600>")]
    pub pull_after_seconds: u32,
    /// For each ball left at a win.
    #[serde(with = "Whole::<0, 1_000_000>")]
    pub ball_bonus: u32,
    /// For the plainest of the style shots. With none, they are not named.
    #[serde(with = "Whole::<0, 100_000>")]
    pub style_points: u32,
}

impl Default for PegRules {
    fn default() -> Self {
        Self {
            combos: true,
            extra_ball_every: 15,
            pull_after_seconds: 10,
            ball_bonus: 2000,
            style_points: 0,
        }
    }
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct BrickRules {
    /// The ball's speed at a launch, in px/s.
    #[serde(with = "Number::<50, 20_000>")]
    pub speed: f64,
    /// How much faster a long rally gets, as a share of that.
    #[serde(with = "Number::<0, 3>")]
    pub speed_up: f64,
    /// Keeps the ball from flat paths and loops, and helps with the last few bricks.
    pub assists: bool,
    /// Whether the nth brick since the paddle scores n times its points, up to five.
    pub combos: bool,
    #[serde(with = "Whole::<0, 1_000_000>")]
    pub win_bonus: u32,
    /// One of these, at random, falls from every `dropEvery`th brick.
    pub drops: Vec<Drop>,
    #[serde(with = "Whole::<1, 1000>")]
    pub drop_every: u32,
    /// A boss throws one of these, at random, every few seconds.
    pub boss_drops: Vec<Drop>,
}

impl Default for BrickRules {
    fn default() -> Self {
        Self {
            speed: 560.0,
            speed_up: 0.3,
            assists: true,
            combos: true,
            win_bonus: 2000,
            drops: Vec::new(),
            drop_every: 7,
            boss_drops: Vec::new(),
        }
    }
}

impl Rules {
    pub(super) const KEYS: &[&str] = &["balls", "stars", "tip", "card"];

    pub(super) fn read(mode: Mode, json: &Value, parts: &PartList) -> Result<Self, Error> {
        let keys = if json.is_null() { &Object::new() } else { json::expect_object(json)? };
        let mut rules: Self = json::read(&json::select(keys, Self::KEYS))?;
        rules.mode = match mode {
            Mode::Pinball => {
                let mut own: PinballRules = json::read_except(keys, Self::KEYS)?;
                own.link(parts)?;
                ModeRules::Pinball(Arc::new(own))
            }
            Mode::Pegs => ModeRules::Pegs(Arc::new(json::read_except(keys, Self::KEYS)?)),
            Mode::Bricks => ModeRules::Bricks(Arc::new(json::read_except(keys, Self::KEYS)?)),
            Mode::Run => ModeRules::Run(Arc::new(RunRules::read(keys, parts)?)),
            Mode::Volley => ModeRules::Volley(Arc::new(VolleyRules::read(keys, parts)?)),
        };
        Ok(rules)
    }
}
