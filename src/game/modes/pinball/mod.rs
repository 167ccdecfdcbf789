//! Pinball: two flipper buttons, a nudge, and a table's rules.

pub(crate) mod ball_save;
mod effect;
pub(crate) mod lanes;
pub(crate) mod multiball;
mod scorer;
pub(crate) mod shots;
pub(crate) mod tasks;
pub(crate) mod tilt;

pub use scorer::Light;

use std::sync::Arc;

use self::effect::Effect;
use self::multiball::Multiball;
use self::scorer::Scorer;
use self::tasks::{TaskContext, Tasks};
use self::tilt::Tilt;
use super::{Call, Goal, Referee};
use crate::digest::Digest;
use crate::event::{Event, EventKind, PartId, Side};
use crate::game::machine::Machine;
use crate::game::scoring::Scoreboard;
use crate::game::{Input, Phase};
use crate::table::{Lasts, PinballRules, Starts};

/// The tasks' clocks and the multiball are looked at this often, in ms.
const BEAT_MS: u32 = 50;

#[derive(Clone, Debug)]
pub struct Pinball {
    rules: Arc<PinballRules>,
    pub(crate) scorer: Scorer,
    pub(crate) tasks: Tasks,
    pub(crate) multiball: Multiball,
    pub(crate) tilt: Tilt,
    /// The flipper buttons, left then right.
    pub(crate) buttons: [bool; 2],
    /// Empty between events. It is kept for its room, because a step must not allocate.
    effects: Vec<Effect>,
}

impl Pinball {
    pub(super) fn new(
        rules: Arc<PinballRules>,
        scoreboard: &mut Scoreboard,
        machine: &mut Machine,
    ) -> Self {
        let actions = rules
            .tasks
            .iter()
            .map(|task| task.first.len() + task.then.len() + task.otherwise.len());
        let mut pinball = Self {
            scorer: Scorer::new(rules.clone()),
            tasks: Tasks::default(),
            multiball: Multiball::default(),
            tilt: Tilt::default(),
            buttons: [false; 2],
            effects: Vec::with_capacity(2 * actions.sum::<usize>()),
            rules,
        };
        pinball.with_tasks(scoreboard, machine, |tasks, context| {
            tasks.start_all(Starts::WithGame, context);
            tasks.start_all(Starts::WithBall, context);
        });
        pinball
    }

    pub fn is_tilted(&self) -> bool {
        self.tilt.is_tilted()
    }

    pub fn is_multiball(&self) -> bool {
        self.multiball.is_running
    }

    /// Says how lamps should be, at the time `now`. A later word on a lamp overrules an earlier one.
    pub fn light(&self, now: u32, set: &mut dyn FnMut(PartId, Light)) {
        self.scorer.light(now, set);
        self.tasks.light(&self.rules, set);
    }

    #[inline(always)]
    pub(super) fn step(&mut self, scoreboard: &mut Scoreboard, machine: &mut Machine) {
        if machine.events.now.is_multiple_of(BEAT_MS) {
            self.beat(scoreboard, machine);
        }
    }

    fn beat(&mut self, scoreboard: &mut Scoreboard, machine: &mut Machine) {
        let has_multiball_ended = self.multiball.advance(machine);
        self.with_tasks(scoreboard, machine, |tasks, context| {
            tasks.advance(BEAT_MS, context);
            if has_multiball_ended {
                tasks.end_all(Lasts::Multiball, context);
            }
        });
    }

    /// Does something to the tasks, and then whatever they ask for.
    fn with_tasks(
        &mut self,
        scoreboard: &mut Scoreboard,
        machine: &mut Machine,
        work: impl FnOnce(&mut Tasks, &mut TaskContext),
    ) {
        let mut context = TaskContext {
            rules: &self.rules,
            scoreboard,
            events: &mut machine.events,
            random: &mut machine.random,
            effects: &mut self.effects,
        };
        work(&mut self.tasks, &mut context);
        for effect in self.effects.drain(..) {
            effect.apply(&mut self.multiball, scoreboard, machine);
        }
    }

    fn set_button(&mut self, side: Side, pressed: bool, machine: &mut Machine) {
        let pressed = pressed && !self.is_tilted();
        if self.buttons[side as usize] != pressed {
            self.buttons[side as usize] = pressed;
            machine.set_flippers(side, pressed);
            machine.events.raise(EventKind::Flip { side, pressed });
        }
    }
}

impl Referee for Pinball {
    fn apply(&mut self, input: Input, phase: Phase, machine: &mut Machine) {
        match input {
            Input::Flipper(side, pressed) => self.set_button(side, pressed, machine),
            Input::Nudge(nudge) if phase == Phase::Playing => self.tilt.nudge(nudge, machine),
            _ => {}
        }
        if input == Input::Cancel || self.is_tilted() {
            for side in Side::BOTH {
                self.set_button(side, false, machine);
            }
        }
    }

    fn on_event(
        &mut self,
        event: &Event,
        scoreboard: &mut Scoreboard,
        machine: &mut Machine,
    ) -> Option<Call> {
        if self.is_tilted() {
            return None;
        }
        self.scorer.on_event(event, &machine.table.parts, scoreboard, &mut machine.events);
        match (event.kind, event.part) {
            (EventKind::Hit { .. }, Some(part)) => {
                self.with_tasks(scoreboard, machine, |tasks, context| {
                    tasks.hit(part, event, context)
                })
            }
            (EventKind::Drain, _) => self.multiball.ball_drained(machine),
            _ => {}
        }
        None
    }

    /// A tilt loses the ball's save, its bonus, and any balls that were owed.
    fn end_ball(&mut self, scoreboard: &mut Scoreboard, machine: &mut Machine) -> Call {
        let is_tilted = std::mem::take(&mut self.tilt).is_tilted();
        if !is_tilted && (self.multiball.owed > 0 || self.scorer.save_ball(&mut machine.events)) {
            self.multiball.owed = self.multiball.owed.saturating_sub(1);
            return Call::Relaunch;
        }
        self.multiball = Multiball::default();
        self.scorer.end_ball(!is_tilted, scoreboard, &mut machine.events);
        self.with_tasks(scoreboard, machine, |tasks, context| {
            tasks.end_all(Lasts::Multiball, context);
            tasks.end_all(Lasts::Ball, context);
            tasks.start_all(Starts::WithBall, context);
        });
        Call::LoseLife
    }

    fn goal(&self) -> Goal<'_> {
        self.tasks.goal(&self.rules)
    }

    fn hash(&self, digest: &mut Digest) {
        for number in [
            self.scorer.multiplier,
            self.scorer.shots.combo,
            self.multiball.owed,
            self.tilt.warnings,
            self.tasks.finished,
        ] {
            digest.add(number);
        }
        for lanes in &self.scorer.lanes {
            digest.add(lanes.0);
        }
        for run in &self.tasks.runs[..self.rules.tasks.len()] {
            digest.add_option(run.map(|run| run.made));
            digest.add_option(run.map(|run| run.lit));
            digest.add_option(run.map(|run| run.elapsed_ms));
        }
    }
}
