//! The rules of Volley, as data: its rows, its numbers, its charms and its bosses.

use schemars::JsonSchema;
use serde::Deserialize;

use super::limits::check_limit;
use super::part_list::PartList;
use super::pinball_rules::{Link, Linker};
use super::rulebook::{self, Owner};
use super::run::MAX_ITEMS;
use super::{Art, Mode, Pick, PickKind, Rule, art};
use crate::error::Error;
use crate::event::PartId;
use crate::json::{self, Number, Object, Point, Whole, Within};
use crate::parts::{Kind, Part};
use crate::physics::Vec2;

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct VolleyRules {
    pub rows: Rows,
    pub numbers: Numbers,
    /// The player wins by lasting this many turns. Without it, there is no winning.
    #[serde(default, with = "Within::<Option<u32>, 1, 10_000>")]
    pub turns: Option<u32>,
    /// Charms are offered after every so many turns.
    #[serde(default = "default_charm_every", with = "Whole::<1, 1000>")]
    pub charm_every: u32,
    #[serde(default = "default_boss_every", with = "Whole::<2, 1000>")]
    pub boss_every: u32,
    /// These hold in every game.
    #[serde(default)]
    always: Vec<Rule>,
    /// The charms.
    #[serde(default)]
    pub picks: Vec<Pick>,
    /// They come in this order.
    #[serde(default)]
    pub bosses: Vec<VolleyBoss>,
    /// The spare parts that rows are dealt from.
    #[serde(skip)]
    pub shapes: Vec<PartId>,
    #[serde(skip)]
    pub pickups: Vec<PartId>,
    #[serde(skip)]
    pub rulebook: Vec<(Owner, Rule)>,
    #[serde(skip)]
    pub counter_count: usize,
}

fn default_charm_every() -> u32 {
    10
}

fn default_boss_every() -> u32 {
    25
}

/// Where shapes stand.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Rows {
    /// The first place of the lowest row.
    #[serde(with = "Point::<Vec2>")]
    pub at: Vec2,
    /// To the next place, and up to the next row.
    #[serde(with = "Within::<Vec2, 10, 1000>")]
    pub step: Vec2,
    /// Every other row has one fewer, and is half a step to the right.
    #[serde(with = "Whole::<3, 16>")]
    pub columns: u32,
    /// A shape that rises past this many rows ends the game.
    #[serde(with = "Whole::<4, 32>")]
    pub count: u32,
    /// The chance that a place has a shape.
    #[serde(with = "Number::<0, 1>")]
    pub fill: f64,
}

/// A new shape's number is about `first` + `growth` × turn + `curve` × turn².
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Numbers {
    #[serde(with = "Number::<1, 1000>")]
    pub first: f64,
    #[serde(with = "Number::<0, 100>")]
    pub growth: f64,
    #[serde(with = "Number::<0, 10>")]
    pub curve: f64,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct VolleyBoss {
    pub name: String,
    /// Its rule, in a few words.
    pub text: String,
    /// A spare `numbered` part, two rows high.
    pub part: Link,
    /// Its number is this many times that of a shape.
    #[serde(with = "Number::<1, 1000>")]
    pub health: f64,
    /// Painted on it, about its centre.
    #[serde(default)]
    pub art: Vec<Art>,
    /// These hold until it is beaten.
    #[serde(default)]
    rules: Vec<Rule>,
}

impl Rows {
    /// The y of the line that no shape's centre may cross.
    pub fn top(&self) -> f64 {
        self.at.y - self.step.y * (f64::from(self.count) - 0.75)
    }
}

impl VolleyRules {
    pub fn boss_of(&self, part: PartId) -> Option<&VolleyBoss> {
        self.bosses.iter().find(|boss| boss.part.index == part)
    }

    #[inline(never)]
    pub(super) fn read(keys: &Object, list: &PartList) -> Result<Self, Error> {
        let mut rules: Self = json::read_except(keys, super::Rules::KEYS)?;
        rules.link(list)?;
        Ok(rules)
    }

    /// Finds all that the rules name, and checks that a game can be played.
    fn link(&mut self, list: &PartList) -> Result<(), Error> {
        check_limit(self.picks.len().max(self.bosses.len()), MAX_ITEMS, "picks or bosses")?;
        let linker = Linker::new(list, Mode::Volley);
        for (index, boss) in self.bosses.iter_mut().enumerate() {
            let is_shape = |part: &Part| matches!(&part.kind, Kind::Numbered(it) if !it.pickup);
            let found = linker.find(&mut boss.part, "numbered shape", is_shape);
            found.and(art::check(&boss.art)).map_err(|it| it.in_item(index).in_key("bosses"))?;
        }
        for index in 0..self.picks.len() {
            let (earlier, rest) = self.picks.split_at_mut(index);
            let pick = &mut rest[0];
            let linked = if pick.kind() == PickKind::Charm && pick.unlock.is_none() {
                pick.link(&linker, earlier, &[])
            } else {
                Err(Error::new("`parts`, `ball` and `unlock` are only for a run"))
            };
            linked.map_err(|error| error.in_named_item(index, &pick.id).in_key("picks"))?;
        }
        for (index, part) in list.parts.iter().enumerate() {
            match &part.kind {
                Kind::Numbered(numbered) if numbered.pickup => self.pickups.push(index),
                Kind::Numbered(_) if self.boss_of(index).is_none() => self.shapes.push(index),
                _ => {}
            }
        }
        let needed = (self.rows.columns - 1) * self.rows.count;
        if self.shapes.len() < needed as usize {
            let problem = format!("these need {needed} spare `numbered` shapes among the parts");
            return Err(Error::new(problem).in_key("rows"));
        }

        let mut owners: Vec<(Owner, &mut Vec<Rule>, &[Link])> =
            vec![(Owner::Table, &mut self.always, &[])];
        for (index, boss) in self.bosses.iter_mut().enumerate() {
            owners.push((Owner::Boss(index), &mut boss.rules, std::slice::from_ref(&boss.part)));
        }
        for (index, pick) in self.picks.iter_mut().enumerate() {
            owners.push((Owner::Pick(index), &mut pick.rules, &[]));
        }
        (self.rulebook, self.counter_count) = rulebook::gather(owners, &linker)?;
        Ok(())
    }
}
