//! A creature of moving bricks, with weak points, health and rules of its own.

use schemars::JsonSchema;
use serde::Deserialize;

use super::Pattern;
use crate::error::Error;
use crate::json::Whole;
use crate::parts::Kind;
use crate::table::pinball_rules::{Link, Linker};
use crate::table::script::{Cause, Rule};
use crate::table::{Art, art};

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Boss {
    pub id: String,
    pub name: String,
    /// Its rule and its fear, in a sentence or two.
    pub text: String,
    /// On the third night. Later it has more.
    #[serde(with = "Whole::<1, 100_000>")]
    pub health: u32,
    /// What hurts it three times as much.
    pub fears: Option<Cause>,
    pub body: Vec<Limb>,
    /// The pegs and bricks round it.
    pub field: Pattern,
    /// These hold until it is beaten.
    #[serde(default)]
    pub(super) rules: Vec<Rule>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Limb {
    /// A spare piece.
    pub part: Link,
    /// A hit here does four times the damage.
    #[serde(default)]
    pub weak: bool,
    /// Painted on it, about its centre.
    #[serde(default)]
    pub art: Vec<Art>,
}

impl Boss {
    pub(super) fn link(&mut self, linker: &Linker) -> Result<(), Error> {
        if !(1..=64).contains(&self.body.len()) {
            return Err(Error::new("expected 1 to 64 parts").in_key("body"));
        }
        for (index, limb) in self.body.iter_mut().enumerate() {
            let found = linker.find(&mut limb.part, "spare piece", |part| {
                part.is_spare() && matches!(part.kind, Kind::Piece(_))
            });
            found.and(art::check(&limb.art)).map_err(|it| it.in_item(index).in_key("body"))?;
        }
        Ok(())
    }
}
