//! Tasks, which a file calls `modes`: the one building block of skill shots, locks, multiballs,
//! missions and wizard modes.
//!
//! A task is running or it is not. While it runs it lights some shots and counts them. When it has
//! enough it does its `then`; if its time or its ball runs out first it does its `otherwise`.

use schemars::JsonSchema;
use serde::Deserialize;

use super::pinball_rules::{Link, Linker};
use super::script::{Counter, Deed, Rule};
use crate::error::Error;
use crate::event::PartId;
use crate::json::{Whole, Within};
use crate::parts::{Kind, Part};

/// Sets of tasks, and of a task's shots, are kept as the bits of a `u32`.
pub const MAX_TASKS: usize = 32;

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Task {
    pub id: String,
    /// For the banners at its start and its end.
    pub name: String,
    /// What the display says to do. Of those that are running, the highest has its say.
    pub text: String,
    /// Of two that are equal, the first in the file is the higher.
    #[serde(with = "Whole::<0, 1000>")]
    pub priority: u32,
    /// While it runs, all that have a lower priority wait.
    pub exclusive: bool,
    pub starts: Starts,
    pub lasts: Lasts,
    pub shots: Vec<Link>,
    pub play: ShotOrder,
    /// How many shots finish it. Without this, as many as are listed.
    #[serde(with = "Within::<Option<u32>, 0, 1_000_000>")]
    pub need: Option<u32>,
    /// Zero for no limit.
    #[serde(with = "Whole::<0, 600>")]
    pub seconds: u32,
    /// For each shot, and for finishing.
    #[serde(with = "Whole::<0, 1_000_000>")]
    pub points: u32,
    #[serde(with = "Whole::<0, 10_000_000>")]
    pub prize: u32,
    /// Celebrates each shot.
    pub jackpot: bool,
    pub super_jackpot: bool,
    /// A counter. For each that it has counted, `points` and `prize` are paid once more.
    pub per: Option<Counter>,
    /// Multiplies all scoring while it runs.
    #[serde(with = "Within::<Option<u32>, 1, 10>")]
    pub times: Option<u32>,
    /// Lamps, kickbacks, diverters and turntables that are lit while it runs.
    pub lights: Vec<Link>,
    /// These hold while it runs. In them, `this` is its shots.
    pub(super) rules: Vec<Rule>,
    /// Blinks while it runs. A mission's stays lit once it is finished.
    pub lamp: Option<Link>,
    /// Done as it starts.
    pub first: Vec<Deed>,
    pub then: Vec<Deed>,
    pub otherwise: Vec<Deed>,
    /// It has no shots, and runs until its time or its ball runs out, or a rule ends it.
    #[serde(skip)]
    pub(super) waits: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Starts {
    #[default]
    WhenTold,
    WithGame,
    WithBall,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Lasts {
    #[default]
    Game,
    Ball,
    Multiball,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum ShotOrder {
    /// Any of the shots, as often as you like.
    #[default]
    Any,
    /// Each once, in any order. When all are made they all light again.
    Each,
    InOrder,
    /// One at a time, and the light moves on by itself.
    Roving,
    /// Any of them, for a prize that shrinks as the time runs.
    HurryUp,
    /// Any of them, and it never has enough: only its time, its ball or a rule ends it.
    Endless,
}

/// Finishing `starter` starts the next mission that is still to do, and when that ends `starter`
/// runs again. With every mission finished it starts `wizard`.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Missions {
    pub starter: Link,
    pub list: Vec<Link>,
    pub wizard: Link,
    /// The player chooses between the next two.
    #[serde(default)]
    pub choose: bool,
}

impl Task {
    pub fn needed(&self) -> u32 {
        match self.play {
            ShotOrder::Endless => u32::MAX,
            _ if self.waits => 1,
            _ => self.need.unwrap_or(self.shots.len() as u32),
        }
    }

    /// Whether its start is announced. For one that only pays a prize, its end is enough.
    pub fn has_opening(&self) -> bool {
        !self.name.is_empty() && (self.needed() > 0 || self.prize == 0)
    }

    fn link(&mut self, linker: &Linker, counters: &[String]) -> Result<(), Error> {
        for shot in &mut self.shots {
            linker.part(shot)?;
        }
        if let Some(lamp) = &mut self.lamp {
            linker.lamp(lamp)?;
        }
        for part in &mut self.lights {
            let can_be_lit = |it: &Part| it.kind.can_be_lit() || matches!(it.kind, Kind::Lamp(_));
            linker.find(part, "lamp, kickback, diverter or turntable", can_be_lit)?;
        }
        if let Some(counter) = &mut self.per {
            counter.link_own(counters).map_err(|error| error.in_key("per"))?;
        }
        if self.shots.len() >= MAX_TASKS || (self.shots.is_empty() && self.need > Some(0)) {
            return Err(Error::new("expected 1 to 31 shots"));
        }
        if self.play == ShotOrder::HurryUp && self.seconds == 0 {
            return Err(Error::new("a hurry-up needs `seconds`"));
        }
        if self.first.iter().any(|deed| matches!(deed, Deed::Start(_) | Deed::Stop(_))) {
            return Err(Error::new("cannot start or stop a task").in_key("first"));
        }
        for deed in self.first.iter_mut().chain(&mut self.then).chain(&mut self.otherwise) {
            deed.link(linker, counters)?;
        }
        let shots: Vec<PartId> = self.shots.iter().map(|shot| shot.index).collect();
        for (index, rule) in self.rules.iter_mut().enumerate() {
            let linked = rule.link(linker, counters, &shots);
            linked.map_err(|error| error.in_item(index).in_key("rules"))?;
        }
        Ok(())
    }
}

impl Missions {
    /// The missions, and then the wizard mode.
    pub fn with_wizard(&self) -> impl Iterator<Item = usize> {
        self.list.iter().chain([&self.wizard]).map(|link| link.index)
    }

    pub(super) fn link(&mut self, tasks: &[Task], linker: &Linker) -> Result<(), Error> {
        for link in self.list.iter_mut().chain([&mut self.starter, &mut self.wizard]) {
            linker.task(link)?;
            if tasks[link.index].needed() == 0 {
                let name = &link.name;
                let problem = format!("`{name}` needs a shot, or it would start missions for ever");
                return Err(Error::new(problem));
            }
        }
        Ok(())
    }
}

pub(super) fn link(tasks: &mut [Task], linker: &Linker, counters: &[String]) -> Result<(), Error> {
    for (index, task) in tasks.iter_mut().enumerate() {
        let place = |error: Error| error.in_named_item(index, &linker.tasks[index]);
        if task.id.is_empty() || linker.tasks[..index].contains(&task.id) {
            return Err(place(Error::new("expected an `id` of its own")));
        }
        task.link(linker, counters).map_err(place)?;
    }
    match (0..tasks.len()).find(|&task| starts_itself(tasks, task)) {
        Some(task) => {
            Err(Error::new("needs no shot and starts itself, so it would go on for ever")
                .in_named_item(task, &tasks[task].id))
        }
        None => Ok(()),
    }
}

/// Whether a chain of tasks that each finish at once leads from this one back to it.
fn starts_itself(tasks: &[Task], first: usize) -> bool {
    let mut is_reached = [false; MAX_TASKS];
    let mut to_follow = vec![first];
    while let Some(index) = to_follow.pop() {
        if tasks[index].needed() > 0 {
            continue;
        }
        for deed in &tasks[index].then {
            if let Deed::Start(next) = deed
                && !is_reached[next.index]
            {
                is_reached[next.index] = true;
                to_follow.push(next.index);
            }
        }
    }
    is_reached[first]
}
