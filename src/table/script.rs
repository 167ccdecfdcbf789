//! The rule language. A rule is a trigger, conditions and actions, over named counters.
//! `game::script` decides when one fires, and docs/rules.md is the manual.

use schemars::JsonSchema;
use serde::Deserialize;

use super::limits::check_limit;
use super::pinball_rules::Link;
use crate::error::Error;
use crate::event::PartId;
use crate::json::{self, Number, Point, Value, Whole, Within};
use crate::physics::Vec2;

pub(super) const MAX_RULES: usize = 1024;
const MAX_COUNTERS: usize = 256;

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Rule {
    pub when: Trigger,
    /// What has to be hit or broken: a group such as `peg`, a part's id, or `this` for a pick's own parts.
    pub(super) on: Option<String>,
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
    /// The mode that has this rule starts, has one of its lit shots made, or is finished.
    Start,
    Made,
    Done,
    Second,
    Hit,
    /// A piece breaks, or a bank's last target drops.
    Break,
    /// A ball flies up from a flipper, or a volley begins.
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
    Circle,
    Triangle,
    Square,
    /// With five sides or more.
    Polygon,
}

impl Group {
    pub const NAMES: [&str; 15] = [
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
        "circle",
        "triangle",
        "square",
        "polygon",
    ];

    pub fn bit(self) -> u32 {
        1 << self as u32
    }

    pub(super) fn can_break(self) -> bool {
        use Group::*;
        !matches!(self, Boss | WeakPoint | Bumper | Slingshot | Spinner | Ramp)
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
    pub name: String,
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
    Turn,
    /// Those that are left.
    Seconds,
    /// Pieces on fire.
    Burning,
    /// 1 if the ball is.
    Alight,
    /// Pieces that the ball has broken since it left a flipper, or shots in a combo.
    Streak,
    Score,
}

impl Gauge {
    pub const NAMES: [&str; 9] =
        ["balls", "coins", "night", "turn", "seconds", "burning", "alight", "streak", "score"];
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
    /// Takes this much more off the shape that was hit.
    Damage(#[serde(with = "Number::<0, 1_000_000>")] f64),
    /// Across the table, and reaching this far up and down.
    Beam(#[serde(with = "Number::<1, 1000>")] f64),
    /// Gives the player this many balls to keep.
    Balls(#[serde(with = "Number::<-200, 200>")] f64),
    /// The shapes do not rise for this many turns.
    Freeze(#[serde(with = "Whole::<1, 9>")] u32),
    /// Lets the player wind back this many more drains.
    Threads(#[serde(with = "Whole::<1, 9>")] u32),

    Start(Link),
    /// Ends a mode, with neither its `then` nor its `otherwise`.
    Stop(Link),
    /// Ends a mode as if its last shot had been made.
    Finish(Link),
    /// Starts the first of two modes if the player flips left, and the second if right.
    Choose(Vec<Link>),
    /// Starts one of these modes, at random.
    Mystery(Vec<Link>),
    /// Keeps the ball that is in this lock, and serves another.
    Lock(Link),
    /// Frees locked balls, and serves more until this many are in play.
    Multiball(#[serde(with = "Whole::<2, 5>")] u32),
    ExtraBall,
    /// Every ball that drains in this many seconds comes back.
    Save(#[serde(with = "Whole::<1, 60>")] u32),
    /// Lights this kickback, diverter or turntable.
    Light(Link),
    /// Puts this spare part on the table, as new.
    Add(Link),
    /// Takes this spare part off the table.
    Remove(Link),
    /// Gives the star for the first, second or third of the `goals`.
    Star(#[serde(with = "Whole::<1, 3>")] u32),
}

/// The counters that some rule counts, by name.
pub(super) fn own_counters<'a>(
    deeds: impl Iterator<Item = &'a Deed>,
) -> Result<Vec<String>, Error> {
    let mut names = Vec::new();
    for deed in deeds {
        if let Deed::Count(counter) = deed
            && !names.contains(&counter.name)
        {
            names.push(counter.name.clone());
            check_limit(names.len(), MAX_COUNTERS, "counters")?;
        }
    }
    Ok(names)
}
