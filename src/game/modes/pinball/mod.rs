//! Pinball: two flipper buttons, a nudge, and a table's rules.

mod actions;
pub(crate) mod ball_save;
pub(crate) mod lanes;
pub(crate) mod multiball;
mod scorer;
pub(crate) mod shots;
mod status;
pub(crate) mod tasks;
pub(crate) mod tilt;

pub use scorer::Light;
pub use status::{Clock, ClockName, Offer};

use std::sync::Arc;

use self::actions::occasion_of;
use self::multiball::Multiball;
use self::scorer::Scorer;
use self::tasks::{TaskContext, Tasks, Turn};
use self::tilt::Tilt;
use super::{Call, Goal, Referee};
use crate::digest::Digest;
use crate::event::{Event, EventKind, Side};
use crate::game::machine::Machine;
use crate::game::scoring::Scoreboard;
use crate::game::script::{Occasion, Script};
use crate::game::{Input, Phase};
use crate::table::{Lasts, PinballRules, Starts, Trigger};

/// The tasks' clocks and the multiball are looked at this often, in ms.
const BEAT_MS: u32 = 50;
/// Tasks and rules set each other off this many times at once. Any more waits for the next beat, so
/// no step goes on for ever.
const MAX_ROUNDS: u32 = 4;
const TURNS_PER_TASK: usize = 6;

#[derive(Clone, Debug)]
pub struct Pinball {
    pub rules: Arc<PinballRules>,
    pub(crate) scorer: Scorer,
    pub(crate) tasks: Tasks,
    pub(crate) multiball: Multiball,
    pub(crate) tilt: Tilt,
    pub(crate) script: Script,
    /// A bit for each of the table's goals that this game has met.
    pub(crate) stars: u32,
    /// The flipper buttons, left then right.
    pub(crate) buttons: [bool; 2],
    /// Empty between events. It is kept for its room, because a step must not allocate.
    turns: Vec<(usize, Turn)>,
}

impl Pinball {
    pub(super) fn new(
        rules: Arc<PinballRules>,
        scoreboard: &mut Scoreboard,
        machine: &mut Machine,
    ) -> Self {
        let mut pinball = Self {
            scorer: Scorer::new(rules.clone()),
            tasks: Tasks::default(),
            multiball: Multiball::default(),
            tilt: Tilt::default(),
            buttons: [false; 2],
            script: Script::new(rules.rulebook.len(), rules.counter_count),
            stars: 0,
            turns: Vec::with_capacity(TURNS_PER_TASK * rules.tasks.len()),
            rules,
        };
        pinball.with_tasks(scoreboard, machine, |tasks, context| {
            tasks.start_all(Starts::WithGame, context);
            tasks.start_all(Starts::WithBall, context);
        });
        pinball.announce(Occasion::of(Trigger::NewBall), None, scoreboard, machine);
        pinball
    }

    pub fn is_tilted(&self) -> bool {
        self.tilt.is_tilted()
    }

    pub fn is_multiball(&self) -> bool {
        self.multiball.is_running
    }

    /// The playfield multiplier.
    pub fn times(&self) -> u32 {
        self.tasks.times(&self.rules)
    }

    #[inline(always)]
    pub(super) fn step(&mut self, scoreboard: &mut Scoreboard, machine: &mut Machine) {
        if machine.events.now.is_multiple_of(BEAT_MS) {
            self.beat(scoreboard, machine);
        }
    }

    fn beat(&mut self, scoreboard: &mut Scoreboard, machine: &mut Machine) {
        let has_multiball_ended = self.multiball.advance(machine);
        if self.tasks.choice.is_some() {
            // With other balls to keep up, nobody can stop to choose.
            if self.is_multiball() { self.tasks.choose(Side::Left) } else { machine.keep_balls() }
        }
        if machine.events.now.is_multiple_of(1000) && !self.is_tilted() {
            self.announce(Occasion::of(Trigger::Second), None, scoreboard, machine);
        }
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
        self.run_round(scoreboard, machine, work);
        for _ in 1..MAX_ROUNDS {
            if self.tasks.starting | self.tasks.finishing != 0 {
                self.run_round(scoreboard, machine, Tasks::settle);
            }
        }
        scoreboard.times = self.times();
        self.light_parts(machine);
    }

    fn run_round(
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
            script: &self.script,
            turns: &mut self.turns,
        };
        work(&mut self.tasks, &mut context);
        for index in 0..self.turns.len() {
            self.follow_up(self.turns[index], scoreboard, machine);
        }
        self.turns.clear();
    }

    /// A part that any task `lights` is lit just while one that does is awake.
    fn light_parts(&self, machine: &mut Machine) {
        let tasks = &self.rules.tasks;
        for part in tasks.iter().flat_map(|task| &task.lights) {
            machine.set_lit(part.index, false);
        }
        let awake = self.tasks.awake(&self.rules);
        for index in (0..tasks.len()).filter(|index| awake >> index & 1 == 1) {
            for part in &tasks[index].lights {
                machine.set_lit(part.index, true);
            }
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
        if let Some(occasion) = occasion_of(event, machine) {
            self.announce(occasion, None, scoreboard, machine);
        }
        match (event.kind, event.part) {
            (EventKind::Hit { .. }, Some(part)) => {
                self.with_tasks(scoreboard, machine, |tasks, context| {
                    tasks.hit(part, event, context)
                })
            }
            (EventKind::Flip { side, pressed: true }, _) if self.tasks.choice.is_some() => {
                self.with_tasks(scoreboard, machine, |tasks, context| tasks.flip(side, context))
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
        self.announce(Occasion::of(Trigger::LastBall), None, scoreboard, machine);
        self.with_tasks(scoreboard, machine, |tasks, context| {
            tasks.choose(Side::Left);
            tasks.settle(context);
            tasks.end_all(Lasts::Multiball, context);
            tasks.end_all(Lasts::Ball, context);
            tasks.start_all(Starts::WithBall, context);
        });
        self.announce(Occasion::of(Trigger::NewBall), None, scoreboard, machine);
        Call::LoseLife
    }

    fn goal(&self) -> Goal<'_> {
        self.foremost_goal()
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
        self.script.hash(digest);
        if let Some(choice) = self.tasks.choice {
            digest.add(choice.elapsed_ms);
        }
    }
}
