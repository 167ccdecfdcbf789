//! Pinball: two flipper buttons, a nudge, and a table's rules.

mod ball_save;
mod lanes;
mod multiball;
mod scorer;
mod shots;
mod tasks;
mod tilt;

pub use scorer::Light;

use self::multiball::Multiball;
use self::scorer::Scorer;
use self::tasks::{Reach, Tasks};
use self::tilt::Tilt;
use super::{Call, Goal, Referee, Rulebook};
use crate::data::State;
use crate::event::{Event, EventKind, PartId, Side};
use crate::game::ledger::Ledger;
use crate::game::machine::Machine;
use crate::game::{Input, Phase};
use crate::parts::Kind;
use crate::table::{Action, Lasts, PinballRules, Starts};

/// The tasks' clocks and the multiball are looked at this often, in ms.
const BEAT_MS: u32 = 50;
/// One event does no more than this many things to balls and parts.
const MOST_ACTIONS: usize = 16;

#[derive(Clone, Debug, State)]
pub struct Pinball {
    rules: Rulebook<PinballRules>,
    scorer: Scorer,
    tasks: Tasks,
    multiball: Multiball,
    tilt: Tilt,
    /// The flipper buttons, left then right.
    buttons: [bool; 2],
}

impl Pinball {
    pub(super) fn new(rules: &PinballRules, ledger: &mut Ledger, machine: &mut Machine) -> Self {
        let (rules, (tasks, multiball, tilt, buttons)) = (Rulebook::new(rules), Default::default());
        let mut pinball =
            Self { scorer: Scorer::new(rules.clone()), rules, tasks, multiball, tilt, buttons };
        pinball.with_tasks(ledger, machine, &|tasks, reach| {
            tasks.start_all(Starts::WithGame, reach);
            tasks.start_all(Starts::WithBall, reach);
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
    pub(super) fn step(&mut self, ledger: &mut Ledger, machine: &mut Machine) {
        if machine.events.now.is_multiple_of(BEAT_MS) {
            self.beat(ledger, machine);
        }
    }

    #[inline(never)]
    fn beat(&mut self, ledger: &mut Ledger, machine: &mut Machine) {
        let has_multiball_ended = self.multiball.advance(machine);
        self.with_tasks(ledger, machine, &|tasks, reach| {
            tasks.advance(BEAT_MS, reach);
            if has_multiball_ended {
                tasks.end_all(Lasts::Multiball, reach);
            }
        });
    }

    /// Does something to the tasks, and then whatever they ask for.
    fn with_tasks(
        &mut self,
        ledger: &mut Ledger,
        machine: &mut Machine,
        work: &dyn Fn(&mut Tasks, &mut Reach),
    ) {
        let mut actions = [None; MOST_ACTIONS];
        let mut slots = actions.iter_mut();
        let act = &mut |action| slots.next().into_iter().for_each(|slot| *slot = Some(action));
        work(
            &mut self.tasks,
            &mut Reach {
                rules: &self.rules,
                ledger,
                events: &mut machine.events,
                random: &mut machine.random,
                act,
            },
        );

        for action in actions.into_iter().map_while(|action| action) {
            match action {
                Action::Multiball(balls) => self.multiball.start(*balls, machine),
                Action::ExtraBall => {
                    ledger.gain_life();
                    machine.events.raise(EventKind::ExtraBall);
                }
                Action::Lock(part) | Action::Light(part) => {
                    machine.with_part(part.index, &mut |kind, playfield| match kind {
                        Kind::Kickback(kickback) => kickback.lit = true,
                        Kind::Lock(lock) => {
                            self.multiball.owed =
                                self.multiball.owed.saturating_add(u32::from(lock.keep(playfield)))
                        }
                        _ => {}
                    })
                }
                Action::Start(_) | Action::Stop(_) => {}
            }
        }
    }

    fn set_button(&mut self, side: Side, pressed: bool, machine: &mut Machine) {
        let pressed = pressed && !self.is_tilted();
        if std::mem::replace(&mut self.buttons[side as usize], pressed) != pressed {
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
            Side::BOTH.into_iter().for_each(|side| self.set_button(side, false, machine));
        }
    }

    fn hear(&mut self, event: &Event, ledger: &mut Ledger, machine: &mut Machine) -> Option<Call> {
        if self.is_tilted() {
            return None;
        }
        self.scorer.hear(event, &machine.table.parts, ledger, &mut machine.events);
        match (event.kind, event.part) {
            (EventKind::Hit { .. }, Some(part)) => {
                self.with_tasks(ledger, machine, &|tasks, reach| tasks.hit(part, event, reach))
            }
            (EventKind::Drain, _) => self.multiball.ball_drained(machine),
            _ => {}
        }
        None
    }

    /// A tilt loses the ball's save, its bonus, and any balls that were owed.
    fn end_ball(&mut self, ledger: &mut Ledger, machine: &mut Machine) -> Call {
        let is_tilted = std::mem::take(&mut self.tilt).is_tilted();
        if !is_tilted && (self.multiball.owed > 0 || self.scorer.save_ball(&mut machine.events)) {
            self.multiball.owed = self.multiball.owed.saturating_sub(1);
            return Call::Relaunch;
        }
        self.multiball = Multiball::default();
        self.scorer.end_ball(!is_tilted, ledger, &mut machine.events);
        self.with_tasks(ledger, machine, &|tasks, reach| {
            tasks.end_all(Lasts::Multiball, reach);
            tasks.end_all(Lasts::Ball, reach);
            tasks.start_all(Starts::WithBall, reach);
        });
        Call::LoseLife
    }

    fn goal(&self) -> Goal<'_> {
        self.tasks.goal(&self.rules)
    }
}
