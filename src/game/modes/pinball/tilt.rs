//! Nudging, and the plumb bob that punishes too much of it.

use crate::event::EventKind;
use crate::game::Nudge;
use crate::game::machine::Machine;
use crate::physics::vec2;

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
        // In px/s: enough to carry a falling ball from the middle onto a flipper.
        machine.world.shove(match nudge {
            Nudge::Left => vec2(-130.0, -70.0),
            Nudge::Up => vec2(0.0, -180.0),
            Nudge::Right => vec2(130.0, -70.0),
        });
        let events = &mut machine.events;
        events.raise(EventKind::Nudge { direction: nudge as i32 });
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
