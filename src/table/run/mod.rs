//! The rules of a run, as data: its nights, its picks, its bosses and its fields.

mod boss;
mod pattern;
mod pick;

pub use boss::{Boss, Limb};
pub use pattern::{Pattern, Plant};
pub use pick::{Handling, Idea, Pick, PickKind, Unlock};

use schemars::JsonSchema;
use serde::Deserialize;

use super::Mode;
use super::limits::check_limit;
use super::part_list::PartList;
use super::pinball_rules::{Link, Linker};
use super::rulebook::{self, Owner};
use super::script::Rule;
use crate::error::Error;
use crate::event::PartId;
use crate::json::{self, Number, Object, Points, Whole};
use crate::parts::{Kind, Piece};
use crate::physics::Vec2;

/// Of picks, and of every other list here.
pub(super) const MAX_ITEMS: usize = 256;

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct RunRules {
    /// Of a night.
    #[serde(with = "Whole::<5, 300>")]
    pub seconds: u32,
    /// The score to reach in each night. Reaching the last wins the run.
    #[schemars(extend("items" = { "type": "integer", "minimum": 1 }))]
    pub quotas: Vec<u64>,
    /// Each night after that needs this many times the one before.
    #[serde(with = "Number::<2, 100>")]
    pub endless_growth: f64,
    /// The two ends of the line that new balls drop from.
    #[serde(with = "Points")]
    #[schemars(length(equal = 2))]
    pub sky: Vec<Vec2>,
    /// Where parts can go.
    #[serde(default, with = "Points")]
    pub sockets: Vec<Vec2>,
    /// These hold in every run.
    always: Vec<Rule>,
    pub patterns: Vec<Pattern>,
    #[serde(default)]
    pub picks: Vec<Pick>,
    /// One comes every third night.
    #[serde(default)]
    pub bosses: Vec<Boss>,
    /// Each has the rules of those before it too.
    #[serde(default)]
    pub difficulties: Vec<Difficulty>,
    /// The spare pieces that fields are dealt from.
    #[serde(skip)]
    pub pegs: Vec<PartId>,
    #[serde(skip)]
    pub bricks: Vec<PartId>,
    /// Every rule, once it has been moved here from its owner.
    #[serde(skip)]
    pub rulebook: Vec<(Owner, Rule)>,
    #[serde(skip)]
    pub counter_count: usize,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Difficulty {
    pub name: String,
    pub text: String,
    #[serde(default)]
    rules: Vec<Rule>,
}

impl RunRules {
    pub fn nights(&self) -> u32 {
        self.quotas.len() as u32
    }

    pub fn find_pick(&self, id: &str) -> Option<usize> {
        self.picks.iter().position(|pick| pick.id == id)
    }

    #[inline(never)]
    pub(super) fn read(keys: &Object, list: &PartList) -> Result<Self, Error> {
        let mut rules: Self = json::read_except(keys, super::Rules::KEYS)?;
        rules.link(list)?;
        Ok(rules)
    }

    /// Finds all that the rules name, and checks that a run can be played.
    fn link(&mut self, list: &PartList) -> Result<(), Error> {
        self.check_counts()?;
        let linker = Linker::new(list, Mode::Run);
        for index in 0..self.bosses.len() {
            let boss = &mut self.bosses[index];
            boss.link(&linker).map_err(|it| it.in_named_item(index, &boss.id).in_key("bosses"))?;
        }
        for index in 0..self.picks.len() {
            let (earlier, rest) = self.picks.split_at_mut(index);
            let pick = &mut rest[0];
            let linked = pick.link(&linker, earlier, &self.bosses);
            linked.map_err(|error| error.in_named_item(index, &pick.id).in_key("picks"))?;
        }
        self.find_pools(list);
        let pools = (self.pegs.len(), self.bricks.len());
        for (index, pattern) in self.patterns.iter_mut().enumerate() {
            let laid = pattern.lay_out(pools);
            laid.map_err(|error| error.in_named_item(index, &pattern.name).in_key("patterns"))?;
        }
        for (index, boss) in self.bosses.iter_mut().enumerate() {
            let in_boss = |error: Error| error.in_key("field").in_item(index).in_key("bosses");
            boss.field.lay_out(pools).map_err(in_boss)?;
        }
        self.gather_rules(&linker)
    }

    fn check_counts(&self) -> Result<(), Error> {
        for (key, count, least) in [
            ("quotas", self.quotas.len(), 1),
            ("patterns", self.patterns.len(), 1),
            ("sockets", self.sockets.len(), 0),
            ("picks", self.picks.len(), 0),
            ("bosses", self.bosses.len(), 0),
            ("difficulties", self.difficulties.len(), 0),
        ] {
            check_limit(count, MAX_ITEMS, key).map_err(|error| error.in_key(key))?;
            if count < least {
                return Err(Error::new("expected at least one").in_key(key));
            }
        }
        if self.quotas.contains(&0) {
            return Err(Error::new("expected scores of 1 or more").in_key("quotas"));
        }
        if self.sky.len() != 2 {
            return Err(Error::new("expected two points").in_key("sky"));
        }
        Ok(())
    }

    /// Every spare piece that does not move, and is no part of a boss.
    fn find_pools(&mut self, list: &PartList) {
        let limbs = || self.bosses.iter().flat_map(|boss| &boss.body);
        for (index, part) in list.parts.iter().enumerate() {
            if let Kind::Piece(Piece { size, motion: None, .. }) = &part.kind
                && part.is_spare()
                && !limbs().any(|limb| limb.part.index == index)
            {
                if size.is_some() { &mut self.bricks } else { &mut self.pegs }.push(index);
            }
        }
    }

    fn gather_rules(&mut self, linker: &Linker) -> Result<(), Error> {
        let mut owners: Vec<(Owner, &mut Vec<Rule>, &[Link])> =
            vec![(Owner::Table, &mut self.always, &[])];
        for (index, difficulty) in self.difficulties.iter_mut().enumerate() {
            owners.push((Owner::Difficulty(index), &mut difficulty.rules, &[]));
        }
        for (index, boss) in self.bosses.iter_mut().enumerate() {
            owners.push((Owner::Boss(index), &mut boss.rules, &[]));
        }
        for (index, pick) in self.picks.iter_mut().enumerate() {
            owners.push((Owner::Pick(index), &mut pick.rules, &pick.parts));
        }
        (self.rulebook, self.counter_count) = rulebook::gather(owners, linker)?;
        Ok(())
    }
}
