//! Runs a table's stack of tasks, and its missions. What else a task does is left to `actions`.

use oorandom::Rand32;

use crate::event::{Event, EventKind, Events, PartId, Side};
use crate::game::scoring::{Award, Scoreboard};
use crate::game::script::Script;
use crate::table::{Deed, Lasts, MAX_TASKS, PinballRules, ShotOrder, Starts, Task};

/// A roving light stays this long, in ms.
const ROVE_MS: u32 = 4000;
/// A hurry-up's prize shrinks to this share of itself.
const HURRY_FLOOR: f64 = 0.3;
/// A choice takes no flip until it has been up this long, and then makes itself after this long, in ms.
const READING_MS: u32 = 900;
pub(super) const CHOICE_MS: u32 = 9000;
/// Playfield multipliers multiply each other, up to this.
const MAX_TIMES: u32 = 20;

/// Two tasks, of which a flip starts one.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    pub(crate) options: [usize; 2],
    pub(crate) elapsed_ms: u32,
}

/// What has just happened to a task.
#[derive(Clone, Copy, Debug)]
pub enum Turn {
    Started,
    Made,
    Done,
    RanOut,
}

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
    /// The same, for those that a rule has finished.
    pub(crate) finishing: u32,
    pub(crate) choice: Option<Choice>,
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
    pub script: &'a Script,
    /// Each is followed up afterwards.
    pub turns: &'a mut Vec<(usize, Turn)>,
}

fn all_of(task: &Task) -> u32 {
    (1 << task.shots.len()) - 1
}

/// Moves a single light on to the next shot.
fn moved_on(lit: u32, task: &Task) -> u32 {
    if lit << 1 > all_of(task) { 1 } else { lit << 1 }
}

impl Tasks {
    /// A bit for each task that is running, and is not waiting under an exclusive one.
    pub fn awake(&self, rules: &PinballRules) -> u32 {
        let mut awake = 0;
        let mut lowest = 0;
        for &index in rules.stack.iter().filter(|&&index| self.runs[index].is_some()) {
            let task = &rules.tasks[index];
            if task.priority < lowest {
                break;
            }
            if task.exclusive {
                lowest = task.priority;
            }
            awake |= 1 << index;
        }
        awake
    }

    /// The playfield multiplier.
    pub fn times(&self, rules: &PinballRules) -> u32 {
        let awake = self.awake(rules);
        let tasks = rules.tasks.iter().enumerate().filter(|(index, _)| awake >> index & 1 == 1);
        tasks.fold(1, |times, (_, task)| (times * task.times.unwrap_or(1)).min(MAX_TIMES))
    }

    pub fn left_ms(&self, index: usize, rules: &PinballRules) -> u32 {
        let length_ms = rules.tasks[index].seconds * 1000;
        self.runs[index].map_or(0, |run| length_ms.saturating_sub(run.elapsed_ms))
    }

    /// Gives every timed task more seconds, up to all that it began with, or takes some away.
    pub fn wind_clocks(&mut self, seconds: i32, rules: &PinballRules) {
        for (task, run) in rules.tasks.iter().zip(self.runs.iter_mut()) {
            if let Some(run) = run.as_mut().filter(|_| task.seconds > 0) {
                run.elapsed_ms = run.elapsed_ms.saturating_sub_signed(seconds.saturating_mul(1000));
            }
        }
    }

    /// A choice that is still open goes to its first option.
    pub fn offer(&mut self, options: [usize; 2]) {
        self.choose(Side::Left);
        self.choice = Some(Choice { options, elapsed_ms: 0 });
    }

    pub fn choose(&mut self, side: Side) {
        if let Some(choice) = self.choice.take() {
            self.starting |= 1 << choice.options[side as usize];
        }
    }

    pub fn flip(&mut self, side: Side, context: &mut TaskContext) {
        if self.choice.is_some_and(|choice| choice.elapsed_ms >= READING_MS) {
            self.choose(side);
            self.settle(context);
        }
    }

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
    pub fn settle(&mut self, context: &mut TaskContext) {
        let finishing = std::mem::take(&mut self.finishing);
        for index in (0..context.rules.tasks.len()).filter(|index| finishing >> index & 1 == 1) {
            if self.runs[index].is_some() {
                self.end(index, true, context);
            }
        }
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
                context.turns.push((index, Turn::Started));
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
            let points = prize(task, elapsed_ms, context.script);
            context.scoreboard.award(Award::Prize { points, task: index as u32 }, context.events);
        }
        let mut has_stopped_mission = false;
        for deed in if is_done { &task.then } else { &task.otherwise } {
            match deed {
                Deed::Start(other) => self.starting |= 1 << other.index,
                Deed::Stop(other) => has_stopped_mission |= self.stop(other.index, context.rules),
                _ => {}
            }
        }
        context.turns.push((index, if is_done { Turn::Done } else { Turn::RanOut }));
        self.go_on_with_missions(index, is_done, context.rules);
        if has_stopped_mission {
            self.offer_next_mission(context.rules);
        }
    }

    pub fn stop_now(&mut self, index: usize, rules: &PinballRules) {
        if self.stop(index, rules) {
            self.offer_next_mission(rules);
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
        missions.with_wizard().any(|mission| mission == index)
    }

    /// Runs the starter again, unless another mission has taken the stopped one's place.
    fn offer_next_mission(&mut self, rules: &PinballRules) {
        let Some(missions) = &rules.missions else { return };
        let is_on = |index: usize| self.runs[index].is_some() || self.starting >> index & 1 == 1;
        if !missions.with_wizard().any(is_on) {
            self.starting |= 1 << missions.starter.index;
        }
    }

    fn go_on_with_missions(&mut self, ended: usize, is_done: bool, rules: &PinballRules) {
        let Some(missions) = &rules.missions else { return };
        let count = missions.list.len();
        if ended == missions.starter.index && is_done {
            let mut places = (0..count)
                .map(|offset| (self.next_mission as usize % count + offset) % count)
                .filter(|&place| self.finished >> missions.list[place].index & 1 == 0);
            let (place, other) = (places.next(), places.next());
            let first = place.map_or(missions.wizard.index, |place| missions.list[place].index);
            match other.filter(|_| missions.choose) {
                Some(other) => self.offer([first, missions.list[other].index]),
                None => self.starting |= 1 << first,
            }
            self.next_mission = place.map_or(0, |place| place as u32 + 1);
        } else if ended == missions.starter.index || missions.with_wizard().any(|it| it == ended) {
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
        let awake = self.awake(context.rules);
        for &index in context.rules.stack.iter().filter(|&index| awake >> index & 1 == 1) {
            let task = &context.rules.tasks[index];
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
            let points = worth(task.points, task, context.script);
            context.scoreboard.award(Award::of(points, cause), context.events);
            context.turns.push((index, Turn::Made));
            let points = points.saturating_mul(context.scoreboard.times);
            let kind = if task.super_jackpot {
                EventKind::SuperJackpot { points }
            } else if task.jackpot {
                EventKind::Jackpot { points }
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

    /// Runs the clocks on. While the player is choosing, only that one runs.
    pub fn advance(&mut self, ms: u32, context: &mut TaskContext) {
        if let Some(choice) = &mut self.choice {
            choice.elapsed_ms = choice.elapsed_ms.saturating_add(ms);
            if choice.elapsed_ms < CHOICE_MS {
                return;
            }
            self.choose(Side::Left);
        }
        let awake = self.awake(context.rules);
        for &index in context.rules.stack.iter().filter(|&index| awake >> index & 1 == 1) {
            let task = &context.rules.tasks[index];
            let Some(run) = &mut self.runs[index] else { continue };
            run.elapsed_ms = run.elapsed_ms.saturating_add(ms);
            if task.play == ShotOrder::Roving && run.elapsed_ms.is_multiple_of(ROVE_MS) {
                run.lit = moved_on(run.lit, task);
            }
            if task.seconds > 0 && run.elapsed_ms >= task.seconds * 1000 {
                if task.starts == Starts::WhenTold
                    && !task.name.is_empty()
                    && !task.shots.is_empty()
                {
                    self.timed_out = Some((index as u32, context.events.now));
                }
                self.end(index, false, context);
            }
        }
        self.settle(context);
    }
}

/// Each lit shot's place in the task, and its part.
pub(super) fn lit_shots(task: &Task, run: &Run) -> impl Iterator<Item = (usize, PartId)> {
    let lit = run.lit;
    task.shots
        .iter()
        .map(|link| link.index)
        .enumerate()
        .filter(move |(shot, _)| lit >> shot & 1 == 1)
}

/// A task's points or prize, as far as its counter has grown them.
pub(super) fn worth(points: u32, task: &Task, script: &Script) -> u32 {
    let count = task.per.as_ref().map_or(0.0, |counter| script.read(counter, &|_| 0));
    (f64::from(points) * (1.0 + count)) as u32
}

pub(super) fn prize(task: &Task, elapsed_ms: u32, script: &Script) -> u32 {
    let prize = worth(task.prize, task, script);
    if task.play != ShotOrder::HurryUp {
        return prize;
    }
    let gone = f64::from(elapsed_ms) / f64::from(task.seconds * 1000);
    (f64::from(prize) * (1.0 - (1.0 - HURRY_FLOOR) * gone)) as u32 / 100 * 100
}
