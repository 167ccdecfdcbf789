//! Tasks: the one building block of skill shots, locks, multiballs, missions and wizard modes.
//!
//! A task is running or it is not. While it runs it lights some shots and counts them. When it has
//! enough it does its `then`; if its time or its ball runs out first it does its `otherwise`.

use schemars::JsonSchema;
use serde::Deserialize;

use super::limits::check_limit;
use super::pinball_rules::{Link, Linker};
use crate::error::Error;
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
    /// What the display says to do. Of the tasks that are running, the first in the file has its say.
    pub text: String,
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
    /// Blinks while it runs. A mission's stays lit once it is finished.
    pub lamp: Option<Link>,
    /// Done as it starts.
    pub first: Vec<Action>,
    pub then: Vec<Action>,
    pub otherwise: Vec<Action>,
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
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Action {
    Start(Link),
    /// Ends a task, with neither its `then` nor its `otherwise`.
    Stop(Link),
    /// Keeps the ball that is in this lock, and serves another.
    Lock(Link),
    /// Frees locked balls, and serves more until this many are in play.
    Multiball(#[serde(with = "Whole::<2, 5>")] u32),
    ExtraBall,
    /// Lights this kickback.
    Light(Link),
    /// Puts this spare part on the table, as new.
    Add(Link),
    /// Takes this spare part off the table.
    Remove(Link),
}

/// Finishing `starter` starts the next mission that is still to do, and when that ends `starter`
/// runs again. With every mission finished it starts `wizard`.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Missions {
    pub starter: Link,
    pub list: Vec<Link>,
    pub wizard: Link,
}

impl Task {
    pub fn needed(&self) -> u32 {
        self.need.unwrap_or(self.shots.len() as u32)
    }

    fn link(&mut self, linker: &Linker) -> Result<(), Error> {
        for shot in &mut self.shots {
            linker.part(shot)?;
        }
        if let Some(lamp) = &mut self.lamp {
            linker.lamp(lamp)?;
        }
        if self.shots.len() >= MAX_TASKS || (self.shots.is_empty() && self.needed() > 0) {
            return Err(Error::new("expected 1 to 31 shots"));
        }
        if self.play == ShotOrder::HurryUp && self.seconds == 0 {
            return Err(Error::new("a hurry-up needs `seconds`"));
        }
        if self.first.iter().any(|action| matches!(action, Action::Start(_) | Action::Stop(_))) {
            return Err(Error::new("cannot start or stop a task").in_key("first"));
        }
        for action in self.first.iter_mut().chain(&mut self.then).chain(&mut self.otherwise) {
            action.link(linker)?;
        }
        Ok(())
    }
}

impl Action {
    fn link(&mut self, linker: &Linker) -> Result<(), Error> {
        match self {
            Self::Start(task) | Self::Stop(task) => linker.task(task),
            Self::Lock(link) => {
                linker.find(link, "lock", |part| matches!(part.kind, Kind::Lock(_)))
            }
            Self::Light(link) => {
                linker.find(link, "kickback", |part| matches!(part.kind, Kind::Kickback(_)))
            }
            Self::Add(link) | Self::Remove(link) => linker.find(link, "spare part", Part::is_spare),
            Self::Multiball(_) | Self::ExtraBall => Ok(()),
        }
    }
}

pub(super) fn link(
    tasks: &mut [Task],
    missions: Option<&mut Missions>,
    linker: &Linker,
) -> Result<(), Error> {
    check_limit(tasks.len(), MAX_TASKS, "tasks").map_err(|error| error.in_key("tasks"))?;
    for (index, task) in tasks.iter_mut().enumerate() {
        let place = |error: Error| error.in_named_item(index, &linker.tasks[index]).in_key("tasks");
        if task.id.is_empty() || linker.tasks[..index].contains(&task.id) {
            return Err(place(Error::new("expected an `id` of its own")));
        }
        task.link(linker).map_err(place)?;
    }
    if let Some(Missions { starter, list, wizard }) = missions {
        for link in list.iter_mut().chain([starter, wizard]) {
            linker.task(link).map_err(|error| error.in_key("missions"))?;
            if tasks[link.index].needed() == 0 {
                return Err(Error::new(format!(
                    "`{}` needs a shot, or it would start missions for ever",
                    link.name
                ))
                .in_key("missions"));
            }
        }
    }
    match (0..tasks.len()).find(|&task| starts_itself(tasks, task)) {
        Some(task) => {
            Err(Error::new("needs no shot and starts itself, so it would go on for ever")
                .in_named_item(task, &tasks[task].id)
                .in_key("tasks"))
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
        for action in &tasks[index].then {
            if let Action::Start(next) = action
                && !is_reached[next.index]
            {
                is_reached[next.index] = true;
                to_follow.push(next.index);
            }
        }
    }
    is_reached[first]
}
