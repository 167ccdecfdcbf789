//! What each helper does for a shot. The first shot is helped, and so are two more for each helper peg.

use super::Pegs;
use super::powers::{BLAST_RADIUS, blast};
use crate::event::{Event, EventKind, Helper, PartId};
use crate::game::machine::Machine;
use crate::parts::Kind;
use crate::physics::vec2;

/// How many pegs the ox's ball goes through, and how many bounces the owl sees.
const OX_PEGS: u32 = 6;
const OWL_BOUNCES: u32 = 4;
/// With the spider the launcher turns in notches of this many degrees, so that a thread can be taken.
pub const NOTCH: f64 = 2.0;

impl Pegs {
    /// The one that will help with the next shot.
    pub fn ready_helper(&self) -> Option<Helper> {
        (self.charges > 0).then_some(self.helper)
    }

    /// How many of the next shot's bounces the player is shown.
    pub fn bounces_in_sight(&self) -> u32 {
        match self.ready_helper() {
            Some(Helper::Owl | Helper::Spider) => OWL_BOUNCES,
            Some(Helper::Ox) => OX_PEGS + 1,
            _ => 1,
        }
    }

    pub(super) fn settle_in_notch(&self, machine: &mut Machine) {
        if self.ready_helper() == Some(Helper::Spider) {
            machine.with_launcher(|it| it.lean_to((it.wanted_lean / NOTCH).round() * NOTCH));
        }
    }

    pub(super) fn help_launch(&mut self, launch: &Event, machine: &mut Machine) {
        let Some(helper) = self.ready_helper() else { return };
        self.charges -= 1;
        match (helper, launch.ball.and_then(|ball| machine.world.balls.get(ball))) {
            (Helper::Ox, _) => self.shot.helped_pegs = OX_PEGS,
            (Helper::Rabbit, _) => self.shot.helped_pegs = 1,
            (Helper::Fox, Some(&ball)) => {
                // Beside the first, so that the two do not meet.
                let aside = (2.1 * machine.table.ball_radius).copysign(-ball.velocity.x);
                let velocity = ball.velocity * vec2(-1.0, 1.0);
                machine.world.balls.add(ball.position + vec2(aside, 0.0), velocity);
            }
            _ => {}
        }
    }

    pub(super) fn help_hit(&mut self, part: PartId, hit: &Event, machine: &mut Machine) {
        if self.shot.helped_pegs == 0 {
            return;
        }
        self.shot.helped_pegs -= 1;
        if self.helper == Helper::Rabbit {
            machine.events.raise_from(EventKind::Blast { radius: BLAST_RADIUS }, hit);
            return blast(hit, machine);
        }
        let contact = machine.world.contacts().iter().find(|contact| contact.owner == Some(part));
        if let (Some(&contact), Kind::Peg(peg)) = (contact, &machine.parts[part].kind) {
            peg.give_way(&contact, &mut machine.world);
        }
    }
}
