//! Nudging, and the plumb bob that punishes too much of it.

use crate::event::EventKind;
use crate::game::Nudge;
use crate::game::machine::Machine;

/// How long the bob swings after a nudge, in ms. Another nudge in that time earns a warning.
const SWING_MS: u32 = 2000;
/// This warning, within one ball, is the tilt.
const LAST_WARNING: u32 = 3;

#[derive(Clone, Debug, Default)]
pub struct Tilt {
    pub(crate) swings_until: u32,
    pub(crate) warnings: u32,
}

impl Tilt {
    pub fn is_tilted(&self) -> bool {
        self.warnings == LAST_WARNING
    }

    pub fn nudge(&mut self, nudge: Nudge, machine: &mut Machine) {
        if self.is_tilted() {
            return;
        }
        machine.nudge(nudge);
        let events = &mut machine.events;
        if events.now < self.swings_until {
            self.warnings = self.warnings.saturating_add(1);
            events.raise(if self.is_tilted() {
                EventKind::Tilt
            } else {
                EventKind::TiltWarning { count: self.warnings }
            });
        }
        self.swings_until = events.now.saturating_add(SWING_MS);
    }
}
