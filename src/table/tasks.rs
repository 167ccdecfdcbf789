//! Tasks: the one building block of skill shots, locks, multiballs, missions and wizard modes.
//!
//! A task is running or it is not. While it runs it lights some shots and counts them. When it has
//! enough it does its `then`; if its time or its ball runs out first it does its `otherwise`.

use super::pinball_rules::{Link, Linker};
use crate::data::{Fault, Read};
use crate::parts::Kind;

/// Sets of tasks, and of a task's shots, are kept as the bits of a `u32`.
pub const MOST: usize = 32;

#[derive(Clone, Debug, Read)]
#[key(default)]
pub struct Task {
    pub id: String,
    /// For the banners at its start and its end.
    pub name: String,
    /// What the display says to do. Of the tasks that are running, the first in the file has its say.
    pub text: String,
    pub starts: Starts,
    pub lasts: Lasts,
    pub shots: Vec<Link>,
    pub play: Style,
    /// How many shots finish it. Without this, as many as are listed.
    #[key(0..=1_000_000)]
    pub need: Option<u32>,
    /// Zero for no limit.
    #[key(0..=600)]
    pub seconds: u32,
    /// For each shot, and for finishing.
    #[key(0..=1_000_000)]
    pub points: u32,
    #[key(0..=10_000_000)]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Read)]
pub enum Starts {
    WhenTold,
    WithGame,
    WithBall,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Read)]
pub enum Lasts {
    Game,
    Ball,
    Multiball,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Read)]
pub enum Style {
    /// Any of the shots, as often as you like.
    Any,
    /// Each once, in any order. When all are made they all light again.
    Each,
    InOrder,
    /// One at a time, and the light moves on by itself.
    Roving,
    /// Any of them, for a prize that shrinks as the time runs.
    HurryUp,
}

#[derive(Clone, Debug, Read)]
pub enum Action {
    Start(Link),
    /// Ends a task, with neither its `then` nor its `otherwise`.
    Stop(Link),
    /// Keeps the ball that is in this lock, and serves another.
    Lock(Link),
    /// Frees locked balls, and serves more until this many are in play.
    Multiball(#[key(2..=5)] u32),
    ExtraBall,
    /// Lights this kickback.
    Light(Link),
}

/// Finishing `starter` starts the next mission that is still to do, and when that ends `starter`
/// runs again. With every mission finished it starts `wizard`.
#[derive(Clone, Debug, Read)]
pub struct Missions {
    pub starter: Link,
    pub list: Vec<Link>,
    pub wizard: Link,
}

impl Task {
    pub fn needed(&self) -> u32 {
        self.need.unwrap_or(self.shots.len() as u32)
    }

    fn link(&mut self, linker: &Linker) -> Result<(), Fault> {
        self.shots.iter_mut().try_for_each(|shot| linker.part(shot))?;
        self.lamp.iter_mut().try_for_each(|lamp| linker.lamp(lamp))?;
        if self.shots.len() >= MOST || (self.shots.is_empty() && self.needed() > 0) {
            return Err(Fault::new("expected 1 to 31 shots"));
        }
        if self.play == Style::HurryUp && self.seconds == 0 {
            return Err(Fault::new("a hurry-up needs `seconds`"));
        }
        if self.first.iter().any(|action| matches!(action, Action::Start(_) | Action::Stop(_))) {
            return Err(Fault::new("cannot start or stop a task").inside("first"));
        }
        self.first.iter_mut().chain(&mut self.then).chain(&mut self.otherwise).try_for_each(
            |action| match action {
                Action::Start(task) | Action::Stop(task) => linker.task(task),
                Action::Lock(part) => {
                    linker.find(part, "lock", |kind| matches!(kind, Kind::Lock(_)))
                }
                Action::Light(part) => {
                    linker.find(part, "kickback", |kind| matches!(kind, Kind::Kickback(_)))
                }
                Action::Multiball(_) | Action::ExtraBall => Ok(()),
            },
        )
    }
}

pub(super) fn link(
    tasks: &mut [Task],
    missions: Option<&mut Missions>,
    linker: &Linker,
) -> Result<(), Fault> {
    super::part_list::check_limit(tasks.len(), MOST, "tasks")
        .map_err(|fault| fault.inside("tasks"))?;
    for (index, task) in tasks.iter_mut().enumerate() {
        let place = |fault: Fault| fault.named_item(index, &linker.tasks[index]).inside("tasks");
        if task.id.is_empty() || linker.tasks[..index].contains(&task.id) {
            return Err(place(Fault::new("expected an `id` of its own")));
        }
        task.link(linker).map_err(place)?;
    }
    if let Some(Missions { starter, list, wizard }) = missions {
        for link in list.iter_mut().chain([starter, wizard]) {
            linker.task(link).map_err(|fault| fault.inside("missions"))?;
            if tasks[link.index].needed() == 0 {
                return Err(Fault::new(&format!(
                    "`{}` needs a shot, or it would start missions for ever",
                    link.name
                ))
                .inside("missions"));
            }
        }
    }
    match (0..tasks.len()).find(|&task| starts_itself(tasks, task)) {
        Some(task) => {
            Err(Fault::new("needs no shot and starts itself, so it would go on for ever")
                .named_item(task, &tasks[task].id)
                .inside("tasks"))
        }
        None => Ok(()),
    }
}

/// Whether a chain of tasks that each finish at once leads from this one back to it.
fn starts_itself(tasks: &[Task], first: usize) -> bool {
    let started_by =
        |set: u32| {
            let instant = tasks
                .iter()
                .enumerate()
                .filter(|(index, task)| set >> index & 1 == 1 && task.needed() == 0);
            let starts = instant.flat_map(|(_, task)| &task.then);
            starts.fold(0, |set, action| {
                if let Action::Start(task) = action { set | 1 << task.index } else { set }
            })
        };
    let reached =
        (0..tasks.len()).fold(started_by(1 << first), |reached, _| reached | started_by(reached));
    reached >> first & 1 == 1
}
