//! Balls that the player is owed, and the multiball that they may be part of.
//!
//! They are served one at a time, each only once the launch lane is empty, so it cannot jam.

use crate::event::EventKind;
use crate::game::machine::Machine;
use crate::parts::Kind;
use crate::physics::vec2;

/// For this long after a multiball starts, in ms, every ball that drains comes back.
const SAVE_MS: u32 = 8000;
/// A ball this near the plunger's line, in ball radii, and this far up it, in px, is in the lane.
const LANE_HALF_WIDTH: f64 = 1.5;
const LANE_LENGTH: f64 = 500.0;

#[derive(Clone, Debug, Default)]
pub struct Multiball {
    pub owed: u32,
    pub is_running: bool,
    pub(crate) saves_until: u32,
}

impl Multiball {
    pub fn start(&mut self, balls: u32, machine: &mut Machine) {
        for part in 0..machine.parts.len() {
            if matches!(machine.parts[part].kind, Kind::Lock(_)) {
                machine.with_part(part, |kind, playfield| {
                    if let Kind::Lock(lock) = kind {
                        lock.free(playfield);
                    }
                });
            }
        }
        self.owed = balls.saturating_sub(machine.player_balls().count() as u32).max(self.owed);
        self.is_running = true;
        self.save_for(SAVE_MS, machine.events.now);
        machine.events.raise(EventKind::Multiball);
    }

    pub fn save_for(&mut self, ms: u32, now: u32) {
        self.saves_until = self.saves_until.max(now.saturating_add(ms));
    }

    pub fn ball_drained(&mut self, machine: &mut Machine) {
        if machine.events.now < self.saves_until {
            self.owed = self.owed.saturating_add(1);
            machine.events.raise(EventKind::BallSaved);
        }
    }

    /// Serves a ball if one is owed and the lane is empty. Returns whether a multiball has just ended.
    pub fn advance(&mut self, machine: &mut Machine) -> bool {
        let Kind::Plunger(plunger) = machine.ball_source() else {
            return false;
        };
        let lane = vec2(LANE_HALF_WIDTH * machine.table.ball_radius, LANE_LENGTH);
        if self.owed > 0
            && !machine
                .player_balls()
                .any(|ball| (ball.position - plunger.at).abs().cmplt(lane).all())
        {
            self.owed -= 1;
            machine.serve();
            machine.fire(machine.tuning.max_power);
        }
        let has_ended =
            self.is_running && self.owed.saturating_add(machine.player_balls().count() as u32) <= 1;
        if has_ended {
            self.is_running = false;
        }
        has_ended
    }
}
