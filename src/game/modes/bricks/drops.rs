//! Drops: those that are falling, and those that have been caught and are in force.

use crate::event::{Drop, EventKind};
use crate::game::machine::Machine;
use crate::game::scoring::{Award, Scoreboard};
use crate::parts::Kind;
use crate::physics::{STEP, Vec2};

/// In px/s.
const FALL_SPEED: f64 = 260.0;
const GEM_SPEED: f64 = 430.0;
/// In px.
const RADIUS: f64 = 20.0;
/// The drops that last, and for how many ms.
const LASTING: [(Drop, u32); 7] = [
    (Drop::Wide, 16_000),
    (Drop::Slow, 10_000),
    (Drop::Sticky, 14_000),
    (Drop::Pierce, 6000),
    (Drop::Laser, 6000),
    (Drop::Rush, 9000),
    (Drop::Narrow, 8000),
];
const GEM_POINTS: u32 = 1000;

#[derive(Clone, Debug, Default)]
pub struct Drops {
    /// With no room left, a brick drops nothing.
    pub(crate) falling: [Option<(Drop, Vec2)>; 6],
    /// For each of [`LASTING`].
    pub(crate) left_ms: [u32; LASTING.len()],
}

impl Drops {
    pub fn falling(&self) -> impl Iterator<Item = (Drop, Vec2)> {
        self.falling.iter().flatten().copied()
    }

    pub fn in_force(&self) -> impl Iterator<Item = (Drop, f64)> {
        let timed = LASTING.into_iter().zip(self.left_ms).filter(|&(_, left)| left > 0);
        timed.map(|((drop, whole), left)| (drop, f64::from(left) / f64::from(whole)))
    }

    pub fn has(&self, drop: Drop) -> bool {
        self.in_force().any(|(other, _)| other == drop)
    }

    pub fn release(&mut self, drop: Drop, at: Vec2) {
        if let Some(slot) = self.falling.iter_mut().find(|slot| slot.is_none()) {
            *slot = Some((drop, at));
        }
    }

    /// Returns whether one was caught or ran out.
    pub fn step(&mut self, scoreboard: &mut Scoreboard, machine: &mut Machine) -> bool {
        let mut has_changed = self.left_ms.contains(&1);
        self.left_ms = self.left_ms.map(|left| left.saturating_sub(1));
        for index in 0..self.falling.len() {
            let Some((drop, at)) = &mut self.falling[index] else { continue };
            at.y += if *drop == Drop::Gem { GEM_SPEED } else { FALL_SPEED } * STEP;
            let drop = *drop;
            let at = *at;
            let is_caught =
                matches!(machine.ball_source(), Kind::Paddle(paddle) if paddle.touches(at, RADIUS));
            if is_caught {
                machine.events.raise_at(EventKind::Pickup { drop }, None, at, None);
                if drop == Drop::Gem {
                    let award = Award::Pot { points: GEM_POINTS.into(), at: Some(at) };
                    scoreboard.award(award, &mut machine.events);
                }
                self.take_effect(drop, scoreboard, machine);
                has_changed = true;
            }
            if is_caught || at.y > machine.table.size.y {
                self.falling[index] = None;
            }
        }
        has_changed
    }

    fn take_effect(&mut self, drop: Drop, scoreboard: &mut Scoreboard, machine: &mut Machine) {
        for ((lasting, whole), left) in LASTING.into_iter().zip(&mut self.left_ms) {
            if lasting == drop {
                *left = whole;
            }
        }
        if drop == Drop::Life {
            scoreboard.gain_life();
        }
        let highest = machine.player_balls().min_by(|a, b| a.position.y.total_cmp(&b.position.y));
        if drop == Drop::Multiball
            && let Some(ball) = highest
        {
            machine.split_ball(ball.id);
        }
    }
}
