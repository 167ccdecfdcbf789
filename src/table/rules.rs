//! The three modes, and each one's rules as data. `game::modes` plays them.

use serde::Deserialize;
use serde_json::Value;

use super::PinballRules;
use crate::event::Drop;
use crate::format::{self, Fault, whole, within};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Mode {
    Pinball,
    Pegs,
    Bricks,
}

/// What every mode's rules have, and the rest.
#[derive(Clone, Debug)]
pub struct Rules {
    pub balls: u32,
    /// A win earns one star, and another for each of these numbers of balls that it has left.
    pub stars: [u32; 2],
    /// A line of advice, shown before the first launch.
    pub tip: String,
    /// The lines of the rule card on the pause screen.
    pub card: Vec<String>,
    pub mode: ModeRules,
}

#[derive(Clone, Debug)]
pub enum ModeRules {
    Pinball(PinballRules),
    Pegs(PegRules),
    Bricks(BrickRules),
}

#[derive(Deserialize)]
#[serde(default)]
struct Shared {
    #[serde(deserialize_with = "whole::<1, 99, _>")]
    balls: u32,
    stars: [u32; 2],
    tip: String,
    card: Vec<String>,
}

impl Default for Shared {
    fn default() -> Self {
        Self { balls: 3, stars: [2, 3], tip: String::new(), card: Vec::new() }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct PegRules {
    /// Whether the nth peg of a shot scores n times its points.
    pub combos: bool,
    /// A combo earns a ball at every multiple of this length.
    #[serde(deserialize_with = "whole::<2, 10_000, _>")]
    pub extra_ball_every: u32,
    /// A ball that is still in play after this long is drawn towards the drain.
    #[serde(deserialize_with = "whole::<1, 600, _>")]
    pub pull_after_seconds: u32,
    /// For each ball left at a win.
    #[serde(deserialize_with = "whole::<0, 1_000_000, _>")]
    pub ball_bonus: u32,
}

impl Default for PegRules {
    fn default() -> Self {
        Self { combos: true, extra_ball_every: 15, pull_after_seconds: 10, ball_bonus: 2000 }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct BrickRules {
    /// The ball's speed at a launch, in px/s.
    #[serde(deserialize_with = "within::<50, 20_000, _>")]
    pub speed: f64,
    /// How much faster a long rally gets, as a share of that.
    #[serde(deserialize_with = "within::<0, 3, _>")]
    pub speed_up: f64,
    /// Keeps the ball from flat paths and loops, and strikes down bricks that it cannot find.
    pub assists: bool,
    /// Whether the nth brick since the paddle scores n times its points, up to five.
    pub combos: bool,
    #[serde(deserialize_with = "whole::<0, 1_000_000, _>")]
    pub win_bonus: u32,
    /// One of these, at random, falls from every `drop_every`th brick.
    pub drops: Vec<Drop>,
    #[serde(deserialize_with = "whole::<1, 1000, _>")]
    pub drop_every: u32,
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
        }
    }
}

impl Rules {
    pub(super) fn read(
        mode: Mode,
        mut keys: serde_json::Map<String, Value>,
    ) -> Result<Self, Fault> {
        let shared =
            ["balls", "stars", "tip", "card"].into_iter().filter_map(|key| keys.remove_entry(key));
        let Shared { balls, stars, tip, card } = format::read(&Value::Object(shared.collect()))?;
        let rest = Value::Object(keys);
        let mode = match mode {
            Mode::Pinball => ModeRules::Pinball(format::read(&rest)?),
            Mode::Pegs => ModeRules::Pegs(format::read(&rest)?),
            Mode::Bricks => ModeRules::Bricks(format::read(&rest)?),
        };
        Ok(Self { balls, stars, tip, card, mode })
    }
}
