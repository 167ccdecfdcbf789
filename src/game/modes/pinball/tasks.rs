//! Runs a table's tasks and missions. What they do to balls and parts is handed back as effects.

use oorandom::Rand32;

use super::Light;
use super::effect::Effect;
use crate::event::{Event, EventKind, Events, PartId};
use crate::game::modes::Goal;
use crate::game::scoring::{Award, Scoreboard};
use crate::table::{Action, Lasts, MAX_TASKS, PinballRules, ShotOrder, Starts, Task};

/// A roving light stays this long, in ms.
const ROVE_MS: u32 = 4000;
/// A hurry-up's prize shrinks to this share of itself.
const HURRY_FLOOR: f64 = 0.3;

#[derive(Clone, Copy, Debug, Default)]
pub struct Run {
    pub(crate) made: u32,
    /// A bit for each of the task's shots that is lit.
    pub(crate) lit: u32,
    /// Of play: the clock stands still while a ball waits.
    pub(crate) elapsed_ms: u32,
}

#[derive(Clone, Debug, Default)]
pub struct Tasks {
    pub(crate) runs: Box<[Option<Run>; MAX_TASKS]>,
    /// A bit for each task that is to start, once whatever is happening has been dealt with.
    pub(crate) starting: u32,
    /// A bit for each mission that is finished, and the place in the list to look for the next.
    pub(crate) finished: u32,
    pub(crate) next_mission: u32,
    /// The last named task to run out of time, and when. It is only for the display: an event would
    /// change the hashes of format 1.
    pub(crate) timed_out: Option<(u32, u32)>,
}

/// What tasks may change.
pub struct TaskContext<'a> {
    pub rules: &'a PinballRules,
    pub scoreboard: &'a mut Scoreboard,
    pub events: &'a mut Events,
    pub random: &'a mut Rand32,
    /// What is to be done to balls and parts afterwards.
    pub effects: &'a mut Vec<Effect>,
}

fn all_of(task: &Task) -> u32 {
    (1 << task.shots.len()) - 1
}

/// Moves a single light on to the next shot.
fn moved_on(lit: u32, task: &Task) -> u32 {
    if lit << 1 > all_of(task) { 1 } else { lit << 1 }
}

impl Tasks {
    pub fn start_all(&mut self, starts: Starts, context: &mut TaskContext) {
        for (index, task) in context.rules.tasks.iter().enumerate() {
            if task.starts == starts {
                self.starting |= 1 << index;
            }
        }
        if let (Starts::WithGame, Some(missions)) = (starts, &context.rules.missions) {
            self.starting |= 1 << missions.starter.index;
        }
        self.settle(context);
    }

    pub fn end_all(&mut self, lasts: Lasts, context: &mut TaskContext) {
        for (index, task) in context.rules.tasks.iter().enumerate() {
            if task.lasts == lasts && self.runs[index].is_some() {
                self.end(index, false, context);
            }
        }
        self.settle(context);
    }

    /// Starts what is waiting to. That ends, because a table whose tasks could loop is refused.
    fn settle(&mut self, context: &mut TaskContext) {
        while self.starting != 0 {
            let starting = std::mem::take(&mut self.starting);
            for (index, task) in context.rules.tasks.iter().enumerate() {
                if starting >> index & 1 == 0 || self.runs[index].is_some() {
                    continue;
                }
                let lit = match task.play {
                    ShotOrder::InOrder => 1,
                    ShotOrder::Roving => {
                        1 << context.random.rand_range(0..task.shots.len().max(1) as u32)
                    }
                    _ => all_of(task),
                };
                self.runs[index] = Some(Run { lit, ..Run::default() });
                if task.starts == Starts::WhenTold {
                    context.events.raise(EventKind::TaskStart { task: index as u32 });
                }
                context.effects.extend(task.first.iter().filter_map(Effect::of));
                if task.needed() == 0 {
                    self.end(index, true, context);
                }
            }
        }
    }

    fn end(&mut self, index: usize, is_done: bool, context: &mut TaskContext) {
        let task = &context.rules.tasks[index];
        let elapsed_ms = self.runs[index].take().map_or(0, |run| run.elapsed_ms);
        if is_done {
            let points = prize(task, elapsed_ms);
            context.scoreboard.award(Award::Prize { points, task: index as u32 }, context.events);
        }
        let mut has_stopped_mission = false;
        for action in if is_done { &task.then } else { &task.otherwise } {
            match action {
                Action::Start(other) => self.starting |= 1 << other.index,
                Action::Stop(other) => has_stopped_mission |= self.stop(other.index, context.rules),
                _ => context.effects.extend(Effect::of(action)),
            }
        }
        self.go_on_with_missions(index, is_done, context.rules);
        if has_stopped_mission {
            self.offer_next_mission(context.rules);
        }
    }

    /// Returns whether it was a mission, and was running.
    fn stop(&mut self, index: usize, rules: &PinballRules) -> bool {
        let (Some(_), Some(missions)) = (self.runs[index].take(), &rules.missions) else {
            return false;
        };
        if index == missions.wizard.index {
            self.finished = 0;
        }
        missions.list.iter().chain([&missions.wizard]).any(|link| link.index == index)
    }

    /// Runs the starter again, unless another mission has taken the stopped one's place.
    fn offer_next_mission(&mut self, rules: &PinballRules) {
        let Some(missions) = &rules.missions else { return };
        let is_on = |index: usize| self.runs[index].is_some() || self.starting >> index & 1 == 1;
        if !missions.list.iter().chain([&missions.wizard]).any(|link| is_on(link.index)) {
            self.starting |= 1 << missions.starter.index;
        }
    }

    fn go_on_with_missions(&mut self, ended: usize, is_done: bool, rules: &PinballRules) {
        let Some(missions) = &rules.missions else { return };
        let count = missions.list.len();
        if ended == missions.starter.index && is_done {
            let mut places =
                (0..count).map(|offset| (self.next_mission as usize % count + offset) % count);
            let place = places.find(|&place| self.finished >> missions.list[place].index & 1 == 0);
            self.starting |=
                1 << place.map_or(missions.wizard.index, |place| missions.list[place].index);
            self.next_mission = place.map_or(0, |place| place as u32 + 1);
        } else if missions
            .list
            .iter()
            .chain([&missions.wizard, &missions.starter])
            .any(|link| link.index == ended)
        {
            if ended == missions.wizard.index {
                self.finished = 0;
            } else if is_done {
                self.finished |= 1 << ended;
            }
            self.starting |= 1 << missions.starter.index;
        }
    }

    /// A part's switch closed. A task that this starts does not count it.
    pub fn hit(&mut self, part: PartId, cause: &Event, context: &mut TaskContext) {
        for (index, task) in context.rules.tasks.iter().enumerate() {
            let Some(run) = &mut self.runs[index] else { continue };
            let Some(shot) =
                lit_shots(task, run).find(|&(_, lit)| lit == part).map(|(shot, _)| shot)
            else {
                continue;
            };
            run.made = run.made.saturating_add(1);
            run.lit = match task.play {
                ShotOrder::Each if run.lit != 1 << shot => run.lit & !(1 << shot),
                ShotOrder::InOrder | ShotOrder::Roving => moved_on(run.lit, task),
                _ => all_of(task),
            };
            let remaining = task.needed().saturating_sub(run.made);
            context.scoreboard.award(Award::of(task.points, cause), context.events);
            let kind = if task.jackpot {
                EventKind::Jackpot { points: task.points }
            } else {
                EventKind::Progress { task: index as u32, remaining }
            };
            context.events.raise_from(kind, cause);
            if remaining == 0 {
                self.end(index, true, context);
            }
        }
        self.settle(context);
    }

    /// Runs the clocks on.
    pub fn advance(&mut self, ms: u32, context: &mut TaskContext) {
        for (index, task) in context.rules.tasks.iter().enumerate() {
            let Some(run) = &mut self.runs[index] else { continue };
            run.elapsed_ms = run.elapsed_ms.saturating_add(ms);
            if task.play == ShotOrder::Roving && run.elapsed_ms.is_multiple_of(ROVE_MS) {
                run.lit = moved_on(run.lit, task);
            }
            if task.seconds > 0 && run.elapsed_ms >= task.seconds * 1000 {
                if task.starts == Starts::WhenTold && !task.name.is_empty() {
                    self.timed_out = Some((index as u32, context.events.now));
                }
                self.end(index, false, context);
            }
        }
        self.settle(context);
    }

    fn running<'a>(
        &'a self,
        rules: &'a PinballRules,
    ) -> impl DoubleEndedIterator<Item = (&'a Task, &'a Run)> {
        rules
            .tasks
            .iter()
            .zip(self.runs.iter())
            .filter_map(|(task, run)| Some((task, run.as_ref()?)))
    }

    /// The task that has the display.
    fn foremost<'a>(&'a self, rules: &'a PinballRules) -> Option<(&'a Task, &'a Run)> {
        self.running(rules).find(|(task, _)| !task.text.is_empty())
    }

    /// The foremost task's shots blink. Those of the others that have a text are steady.
    pub fn light(&self, rules: &PinballRules, set: &mut dyn FnMut(PartId, Light)) {
        for (index, task) in rules.tasks.iter().enumerate() {
            match (&task.lamp, self.runs[index]) {
                (Some(lamp), Some(_)) => set(lamp.index, Light::Blinking),
                (Some(lamp), None) if self.finished >> index & 1 == 1 => set(lamp.index, Light::On),
                _ => {}
            }
        }
        let steady = self
            .running(rules)
            .filter(|(task, _)| !task.text.is_empty())
            .map(|running| (running, Light::On));
        for ((task, run), light) in
            steady.chain(self.foremost(rules).map(|running| (running, Light::Blinking)))
        {
            for lamp in lit_shots(task, run).filter_map(|(_, part)| rules.lamp_of(part)) {
                set(lamp, light);
            }
        }
    }

    pub fn goal<'a>(&'a self, rules: &'a PinballRules) -> Goal<'a> {
        let Some((task, run)) = self.foremost(rules) else { return Goal::Score };
        Goal::Task {
            text: &task.text,
            count: (task.needed() > 1 && task.lasts != Lasts::Multiball)
                .then_some((run.made, task.needed())),
            seconds: (task.seconds > 0 && task.starts == Starts::WhenTold)
                .then(|| task.seconds.saturating_sub(run.elapsed_ms / 1000)),
            prize: (task.play == ShotOrder::HurryUp).then(|| prize(task, run.elapsed_ms)),
        }
    }
}

/// Each lit shot's place in the task, and its part.
fn lit_shots(task: &Task, run: &Run) -> impl Iterator<Item = (usize, PartId)> {
    let lit = run.lit;
    task.shots
        .iter()
        .map(|link| link.index)
        .enumerate()
        .filter(move |(shot, _)| lit >> shot & 1 == 1)
}

fn prize(task: &Task, elapsed_ms: u32) -> u32 {
    if task.play != ShotOrder::HurryUp {
        return task.prize;
    }
    let gone = f64::from(elapsed_ms) / f64::from(task.seconds * 1000);
    (f64::from(task.prize) * (1.0 - (1.0 - HURRY_FLOOR) * gone)) as u32 / 100 * 100
}
