//! The rule language. A rule is a trigger, conditions and actions, over named counters.
//! `game::script` decides when one fires, and docs/rules.md is the manual.

use schemars::JsonSchema;
use serde::Deserialize;

use super::limits::check_limit;
use super::pinball_rules::{Link, Linker};
use crate::error::Error;
use crate::event::PartId;
use crate::json::{self, Number, Point, Value, Whole, Within};
use crate::physics::Vec2;

const MAX_COUNTERS: usize = 256;
/// Of a rule's conditions, and of its actions.
const MAX_STEPS: usize = 8;

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Rule {
    pub when: Trigger,
    /// What has to be hit or broken: a group such as `peg`, a part's id, or `this` for a pick's own parts.
    on: Option<String>,
    /// What has to do it.
    pub by: Option<Cause>,
    #[serde(default, rename = "if")]
    pub conditions: Vec<Condition>,
    /// It fires only at every so many of the times that it could.
    #[serde(default, with = "Within::<Option<u32>, 1, 10_000>")]
    pub every: Option<u32>,
    #[serde(default, with = "Within::<Option<f64>, 0, 1>")]
    pub chance: Option<f64>,
    /// After firing it is deaf for this long.
    #[serde(default, with = "Whole::<0, 600_000>")]
    pub rest_ms: u32,
    /// Multiplies the amounts of its actions.
    pub per: Option<Counter>,
    pub then: Vec<Deed>,
    #[serde(skip)]
    pub subject: Subject,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Trigger {
    /// The pick that has this rule is taken.
    Take,
    /// A night is ready to be played.
    Night,
    Second,
    Hit,
    Break,
    /// A ball flies up from a flipper.
    Shot,
    /// A flip with no ball near.
    Miss,
    Drain,
    /// The last ball has drained.
    LastBall,
    NewBall,
    Coin,
    /// The field is nearly clear, and grows again.
    Wave,
    BossDown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Cause {
    Ball,
    Fire,
    Lightning,
    Blast,
}

/// A sort of thing that can be hit. One thing may be in several.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Group {
    Piece,
    Peg,
    Brick,
    Gold,
    Sprout,
    Boss,
    WeakPoint,
    Bumper,
    Slingshot,
    Spinner,
    Ramp,
}

impl Group {
    const NAMES: [&str; 11] = [
        "piece",
        "peg",
        "brick",
        "gold",
        "sprout",
        "boss",
        "weakPoint",
        "bumper",
        "slingshot",
        "spinner",
        "ramp",
    ];

    pub fn bit(self) -> u32 {
        1 << self as u32
    }

    fn can_break(self) -> bool {
        matches!(self, Self::Piece | Self::Peg | Self::Brick | Self::Gold | Self::Sprout)
    }
}

#[derive(Clone, Debug, Default)]
pub enum Subject {
    #[default]
    Anything,
    Group(Group),
    Parts(Vec<PartId>),
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Condition {
    pub counter: Counter,
    #[serde(default, with = "Within::<Option<f64>, 0, 1_000_000_000>")]
    pub at_least: Option<f64>,
    #[serde(default, with = "Within::<Option<f64>, 0, 1_000_000_000>")]
    pub at_most: Option<f64>,
}

/// The name of a counter: one that the game keeps, or one that some rule counts.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(from = "String")]
#[schemars(with = "String")]
pub struct Counter {
    name: String,
    /// Found as the table loads.
    pub source: CounterSource,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CounterSource {
    Game(Gauge),
    /// By its place among the table's own.
    Own(usize),
}

/// A counter that the game keeps. Rules can only read it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Gauge {
    Balls,
    Coins,
    Night,
    /// Those that are left.
    Seconds,
    /// Pieces on fire.
    Burning,
    /// 1 if the ball is.
    Alight,
    /// Pieces that the ball has broken since it left a flipper.
    Streak,
}

impl From<String> for Counter {
    fn from(name: String) -> Self {
        let gauge = json::try_read(&Value::from(name.as_str()));
        Self { name, source: gauge.map_or(CounterSource::Own(0), CounterSource::Game) }
    }
}

/// An action of a rule. Those that choose pieces take the nearest.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Deed {
    Points(#[serde(with = "Number::<0, 1_000_000>")] f64),
    Mult(#[serde(with = "Number::<0, 1_000_000>")] f64),
    TimesMult(#[serde(with = "Number::<0, 100>")] f64),
    TimesQuota(#[serde(with = "Number::<0, 100>")] f64),
    Coins(#[serde(with = "Number::<-1000, 1000>")] f64),
    Seconds(#[serde(with = "Number::<-60, 60>")] f64),
    /// Adds one to a counter of the table's own, which lasts for the whole game.
    Count(Counter),
    Reset(Counter),
    /// Sets the ball alight for this many seconds.
    Alight(#[serde(with = "Number::<0, 600>")] f64),
    /// Sends the ball up the table at this speed.
    Fling(#[serde(with = "Number::<0, 5000>")] f64),
    /// Adds this to every ball's velocity.
    Shove(#[serde(with = "Point::<Vec2>")] Vec2),
    /// Makes this many copies of the ball.
    Split(#[serde(with = "Number::<0, 64>")] f64),
    /// Drops this many balls in at the top.
    Drop(#[serde(with = "Number::<0, 64>")] f64),
    Ignite(#[serde(with = "Number::<0, 64>")] f64),
    Lightning(#[serde(with = "Number::<0, 64>")] f64),
    Gild(#[serde(with = "Number::<0, 64>")] f64),
    Sow(#[serde(with = "Number::<0, 64>")] f64),
    /// Makes this many bricks take another hit.
    Toughen(#[serde(with = "Number::<0, 64>")] f64),
    /// Of this radius.
    Blast(#[serde(with = "Number::<1, 1000>")] f64),
    /// Straight up, and reaching this far to each side.
    Rocket(#[serde(with = "Number::<1, 1000>")] f64),
    /// Gives the boss back this share of its health.
    Heal(#[serde(with = "Number::<0, 1>")] f64),
}

/// The counters that some rule counts, by name.
pub(super) fn own_counters<'a>(
    rules: impl Iterator<Item = &'a Rule>,
) -> Result<Vec<String>, Error> {
    let mut names = Vec::new();
    for deed in rules.flat_map(|rule| &rule.then) {
        if let Deed::Count(counter) = deed
            && !names.contains(&counter.name)
        {
            names.push(counter.name.clone());
            check_limit(names.len(), MAX_COUNTERS, "counters")?;
        }
    }
    Ok(names)
}

impl Counter {
    fn link(&mut self, own: &[String]) -> Result<(), Error> {
        let CounterSource::Own(index) = &mut self.source else { return Ok(()) };
        *index = own.iter().position(|name| *name == self.name).ok_or_else(|| {
            let gauges = ["balls", "coins", "night", "seconds", "burning", "alight", "streak"];
            let known: Vec<&str> = own.iter().map(String::as_str).chain(gauges).collect();
            json::unknown("counter", &self.name, &known)
        })?;
        Ok(())
    }
}

impl Rule {
    /// Finds what it names, and checks that it can fire and cannot set itself off for ever.
    pub(super) fn link(
        &mut self,
        linker: &Linker,
        counters: &[String],
        own_parts: &[PartId],
    ) -> Result<(), Error> {
        check_limit(
            self.conditions.len().max(self.then.len()),
            MAX_STEPS,
            "conditions or actions",
        )?;
        if !matches!(self.when, Trigger::Hit | Trigger::Break)
            && (self.on.is_some() || self.by.is_some())
        {
            return Err(Error::new("`on` and `by` go only with `hit` and `break`"));
        }
        if let Some(name) = &self.on {
            self.subject = find_subject(name, linker, own_parts).map_err(|it| it.in_key("on"))?;
        }
        let can_break = match self.subject {
            Subject::Anything => true,
            Subject::Group(group) => group.can_break(),
            Subject::Parts(_) => false,
        };
        if self.when == Trigger::Break && !can_break {
            return Err(Error::new("that never breaks: use `hit`").in_key("on"));
        }
        for condition in &mut self.conditions {
            if condition.at_least.zip(condition.at_most).is_some_and(|(least, most)| least > most) {
                return Err(Error::new("`atLeast` is more than `atMost`").in_key("if"));
            }
            condition.counter.link(counters).map_err(|error| error.in_key("if"))?;
        }
        if let Some(counter) = &mut self.per {
            counter.link(counters).map_err(|error| error.in_key("per"))?;
        }
        for (index, deed) in self.then.iter_mut().enumerate() {
            deed.link(self.when, counters).map_err(|error| error.in_item(index).in_key("then"))?;
        }
        Ok(())
    }
}

fn find_subject(name: &str, linker: &Linker, own_parts: &[PartId]) -> Result<Subject, Error> {
    if let Some(group) = json::try_read(&Value::from(name)) {
        return Ok(Subject::Group(group));
    }
    if name == "this" && !own_parts.is_empty() {
        return Ok(Subject::Parts(own_parts.to_vec()));
    }
    let mut link = Link::from(name.to_owned());
    linker.find(&mut link, "group or part", |_| true).map_err(|error| {
        let group = json::nearest(name, &Group::NAMES);
        group.map_or(error, |group| json::unknown("group or part", name, &[group]))
    })?;
    Ok(Subject::Parts(vec![link.index]))
}

impl Deed {
    /// Only coins and new balls are triggers that an action raises at once. A ball may bring coins,
    /// and coins bring neither, so those chains are at most two long.
    fn link(&mut self, when: Trigger, counters: &[String]) -> Result<(), Error> {
        match (self, when) {
            (Self::Count(counter) | Self::Reset(counter), _) => {
                if let CounterSource::Game(_) = counter.source {
                    let name = &counter.name;
                    return Err(Error::new(format!("only the game can change `{name}`")));
                }
                counter.link(counters)
            }
            (Self::Coins(_), Trigger::Coin)
            | (Self::Split(_) | Self::Drop(_), Trigger::Coin | Trigger::NewBall) => {
                Err(Error::new("with this trigger it could set itself off for ever"))
            }
            _ => Ok(()),
        }
    }
}
