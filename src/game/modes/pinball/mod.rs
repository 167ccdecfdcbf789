//! Pinball: two flipper buttons, a nudge, and a table's rules.

mod ball_save;
mod lanes;
mod scorer;
mod shots;
mod tilt;

pub use scorer::Light;

use self::scorer::Scorer;
use self::tilt::Tilt;
use super::{Call, Goal, Referee};
use crate::event::{Event, EventKind, PartId, Side};
use crate::game::ledger::Ledger;
use crate::game::machine::Machine;
use crate::game::{Input, Phase};
use crate::table::PinballRules;

#[derive(Clone, Debug, Hash)]
pub struct Pinball {
    scorer: Scorer,
    tilt: Tilt,
    /// The flipper buttons, left then right.
    buttons: [bool; 2],
}

impl Pinball {
    pub(super) fn new(rules: &PinballRules) -> Self {
        Self { scorer: Scorer::new(rules), tilt: Tilt::default(), buttons: [false; 2] }
    }

    pub fn is_tilted(&self) -> bool {
        self.tilt.is_tilted()
    }

    /// Says how each lamp that the rules name should be, at the time `now`.
    pub fn light(&self, now: u32, set: &mut dyn FnMut(PartId, Light)) {
        self.scorer.light(now, set);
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
        if !self.is_tilted() {
            self.scorer.hear(event, &machine.table.parts, ledger, &mut machine.events);
        }
        None
    }

    /// A tilt loses the ball's save and its bonus.
    fn end_ball(&mut self, ledger: &mut Ledger, machine: &mut Machine) -> Call {
        let is_tilted = std::mem::take(&mut self.tilt).is_tilted();
        if !is_tilted && self.scorer.save_ball(&mut machine.events) {
            return Call::Relaunch;
        }
        self.scorer.end_ball(!is_tilted, ledger, &mut machine.events);
        Call::LoseLife
    }

    fn goal(&self) -> Goal<'_> {
        self.scorer.goal()
    }
}
