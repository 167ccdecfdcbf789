//! What a player chooses between nights: a part, a ball or a charm.

use schemars::JsonSchema;
use serde::Deserialize;

use super::Boss;
use crate::error::Error;
use crate::graphics::Colour;
use crate::json::{self, Number, Whole};
use crate::parts::Kind;
use crate::table::pinball_rules::{Link, Linker};
use crate::table::script::Rule;
use crate::table::{Art, art};

/// With `parts` it is a part, with `ball` a ball, and otherwise a charm.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Pick {
    pub id: String,
    pub name: String,
    /// What it does, in one sentence.
    pub text: String,
    /// Within a radius of 20.
    #[serde(default)]
    pub icon: Vec<Art>,
    /// The ideas that it brings into play.
    #[serde(default)]
    pub gives: Vec<Idea>,
    /// It does little unless another pick gives one of these.
    #[serde(default)]
    pub uses: Vec<Idea>,
    /// It is offered less often.
    #[serde(default)]
    pub rare: bool,
    /// Without this it is open from the first run.
    pub unlock: Option<Unlock>,
    /// Spare parts, each at its offset from the socket.
    #[serde(default)]
    pub parts: Vec<Link>,
    /// A ball that joins every launch. Its rules hear only of that ball and its copies.
    pub ball: Option<Handling>,
    #[serde(default)]
    pub(in crate::table) rules: Vec<Rule>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PickKind {
    Part,
    Ball,
    Charm,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Idea {
    Fire,
    Lightning,
    Blasts,
    Coins,
    Balls,
    Growth,
    Bumpers,
}

impl Idea {
    pub const ALL: [Self; 7] = {
        use Idea::*;
        [Fire, Lightning, Blasts, Coins, Balls, Growth, Bumpers]
    };
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Unlock {
    /// Play this many nights, over all runs.
    Nights(#[serde(with = "Whole::<1, 100_000>")] u32),
    /// Beat the boss with this id.
    Boss(String),
}

/// How a ball looks and moves.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Handling {
    pub colour: Colour,
    /// Scales gravity.
    #[serde(with = "Number::<0, 3>")]
    pub weight: f64,
    /// The pull towards the nearest piece, in px/s².
    #[serde(with = "Number::<0, 5000>")]
    pub seek: f64,
    /// The push from side to side, in px/s².
    #[serde(with = "Number::<0, 5000>")]
    pub swerve: f64,
    /// The speed that each piece adds to its bounce, in px/s.
    #[serde(with = "Number::<0, 1000>")]
    pub bounce: f64,
    /// It goes straight through whatever it breaks.
    pub pierces: bool,
}

impl Default for Handling {
    fn default() -> Self {
        Self {
            colour: Colour::WHITE,
            weight: 1.0,
            seek: 0.0,
            swerve: 0.0,
            bounce: 0.0,
            pierces: false,
        }
    }
}

impl Pick {
    pub fn kind(&self) -> PickKind {
        if !self.parts.is_empty() {
            PickKind::Part
        } else if self.ball.is_some() {
            PickKind::Ball
        } else {
            PickKind::Charm
        }
    }

    /// Whether it uses something that `other` gives.
    pub fn feeds_on(&self, other: &Self) -> bool {
        self.uses.iter().any(|idea| other.gives.contains(idea))
    }

    pub fn has_idea(&self, idea: Idea) -> bool {
        self.gives.contains(&idea) || self.uses.contains(&idea)
    }

    pub(in crate::table) fn link(
        &mut self,
        linker: &Linker,
        earlier: &[Self],
        bosses: &[Boss],
    ) -> Result<(), Error> {
        if earlier.iter().any(|other| other.id == self.id) {
            return Err(Error::new("expected an `id` of its own"));
        }
        if self.ball.is_some() && !self.parts.is_empty() {
            return Err(Error::new("expected `parts` or `ball`, and not both"));
        }
        art::check(&self.icon).map_err(|error| error.in_key("icon"))?;
        for link in &mut self.parts {
            linker.find(link, "spare part", |part| {
                part.is_spare() && !matches!(part.kind, Kind::Piece(_))
            })?;
        }
        let ids: Vec<&str> = bosses.iter().map(|boss| boss.id.as_str()).collect();
        match &self.unlock {
            Some(Unlock::Boss(id)) if !ids.contains(&id.as_str()) => {
                Err(json::unknown("boss", id, &ids).in_key("unlock"))
            }
            _ => Ok(()),
        }
    }
}
