//! What the rules have to show: lamps, the goal, every running clock, and the progress of the game.

use super::ball_save::SaveState;
use super::tasks::{CHOICE_MS, Run, lit_shots, prize, worth};
use super::{Light, Pinball};
use crate::event::PartId;
use crate::game::modes::Goal;
use crate::parts::{Kind, Part};
use crate::table::{Lasts, ShotOrder, Starts, Task};

/// One side of a choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer<'a> {
    pub name: &'a str,
    pub text: &'a str,
    pub prize: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClockName<'a> {
    /// A task's `name`.
    Task(&'a str),
    BallSave,
    Combo,
    Choice,
    Cannon,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock<'a> {
    pub name: ClockName<'a>,
    pub left_ms: u32,
}

impl Pinball {
    /// The tasks that are awake, from the highest down.
    fn running(&self) -> impl Iterator<Item = (&Task, &Run)> {
        let awake = self.tasks.awake(&self.rules);
        let stack = self.rules.stack.iter().filter(move |&&index| awake >> index & 1 == 1);
        stack
            .filter_map(|&index| Some((&self.rules.tasks[index], self.tasks.runs[index].as_ref()?)))
    }

    /// Those that have something to say. The first has the display.
    fn speaking(&self) -> impl Iterator<Item = (&Task, &Run)> {
        self.running().filter(|(task, _)| !task.text.is_empty())
    }

    /// Says how lamps should be, at the time `now`. A later word on a lamp overrules an earlier one.
    /// The shots of the task that has the display blink, and those of the others that speak are steady.
    pub fn light(&self, now: u32, set: &mut dyn FnMut(PartId, Light)) {
        let rules = &self.rules;
        self.scorer.light(now, set);
        if let Some(save) = rules.ball_save.as_ref().filter(|_| now < self.multiball.saves_until) {
            set(save.lamp.index, Light::On);
        }
        for (index, task) in rules.tasks.iter().enumerate() {
            match (&task.lamp, self.tasks.runs[index]) {
                (Some(lamp), Some(_)) => set(lamp.index, Light::Blinking),
                (Some(lamp), None) if self.is_finished(index) => set(lamp.index, Light::On),
                _ => {}
            }
        }
        for lamp in self.running().flat_map(|(task, _)| &task.lights) {
            set(lamp.index, Light::On);
        }
        let steady = self.speaking().map(|running| (running, Light::On));
        let foremost = self.speaking().take(1).map(|running| (running, Light::Blinking));
        for ((task, run), light) in steady.chain(foremost) {
            for lamp in lit_shots(task, run).filter_map(|(_, part)| rules.lamp_of(part)) {
                set(lamp, light);
            }
        }
    }

    /// Whether a mission has been, since the last wizard mode.
    pub fn is_finished(&self, task: usize) -> bool {
        self.tasks.finished >> task & 1 == 1
    }

    /// What each running task wants, from the highest down.
    pub fn goals(&self) -> impl Iterator<Item = Goal<'_>> {
        self.speaking().map(|(task, run)| {
            let grows = task.per.is_some() && task.points > 0;
            let shown = if grows {
                worth(task.points, task, &self.script)
            } else {
                prize(task, run.elapsed_ms, &self.script)
            };
            Goal::Task {
                text: &task.text,
                count: ((2..u32::MAX).contains(&task.needed()) && task.lasts != Lasts::Multiball)
                    .then_some((run.made, task.needed())),
                seconds: (task.seconds > 0 && task.starts == Starts::WhenTold)
                    .then(|| task.seconds.saturating_sub(run.elapsed_ms / 1000)),
                prize: (task.play == ShotOrder::HurryUp || task.per.is_some()).then_some(shown),
            }
        })
    }

    pub(super) fn foremost_goal(&self) -> Goal<'_> {
        let offer = |index: usize| {
            let task = &self.rules.tasks[index];
            Offer { name: &task.name, text: &task.text, prize: prize(task, 0, &self.script) }
        };
        match self.tasks.choice {
            Some(choice) => Goal::Choice(choice.options.map(offer)),
            None => self.goals().next().unwrap_or(Goal::Score),
        }
    }

    pub fn clocks(&self, now: u32, parts: &[Part]) -> Vec<Clock<'_>> {
        let mut clocks = Vec::new();
        let mut add = |name, left_ms| {
            if left_ms > 0 {
                clocks.push(Clock { name, left_ms });
            }
        };
        if let Some(choice) = self.tasks.choice {
            add(ClockName::Choice, CHOICE_MS.saturating_sub(choice.elapsed_ms));
        }
        for part in parts {
            if let Kind::Cannon(cannon) = &part.kind {
                add(ClockName::Cannon, cannon.left_ms().unwrap_or(0));
            }
        }
        for (task, run) in self.running() {
            add(ClockName::Task(&task.name), (task.seconds * 1000).saturating_sub(run.elapsed_ms));
        }
        let saves_until = match self.scorer.save {
            SaveState::Running { until } => until.max(self.multiball.saves_until),
            _ => self.multiball.saves_until,
        };
        add(ClockName::BallSave, saves_until.saturating_sub(now));
        add(ClockName::Combo, self.scorer.shots.combo_until.saturating_sub(now));
        clocks
    }
}
