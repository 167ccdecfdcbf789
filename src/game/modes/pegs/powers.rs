//! What each power peg does.

use super::Pegs;
use crate::event::{Event, PegPower};
use crate::game::machine::Machine;
use crate::game::scoring::{Award, Scoreboard};
use crate::parts::Kind;
use crate::physics::{Ball, BallId, Vec2};

/// In ms.
const BULLET_TIME_MS: u32 = 3500;
const BOOST_MS: u32 = 1600;
/// In px.
pub const BLAST_RADIUS: f64 = 120.0;
const CHARGES_PER_PEG: u32 = 2;

/// Strikes every peg near the one that was hit.
pub(super) fn blast(hit: &Event, machine: &mut Machine) {
    let at = hit.at.unwrap_or_default();
    machine.with_pegs_and_bricks(|kind, playfield| match kind {
        Kind::Peg(peg) if peg.centre().distance(at) < BLAST_RADIUS => {
            peg.strike(hit.ball, 0.0, playfield)
        }
        _ => {}
    });
}

impl Pegs {
    pub(super) fn use_power(
        &mut self,
        power: PegPower,
        event: &Event,
        scoreboard: &mut Scoreboard,
        machine: &mut Machine,
    ) {
        let shot = &mut self.shot;
        let at = event.at.unwrap_or_default();
        let after = |ms: u32| event.time_ms.saturating_add(ms);
        match power {
            PegPower::Multiball => {
                if let Some(ball) = hitting_ball(event, at, machine) {
                    machine.split_ball(ball);
                }
            }
            PegPower::BulletTime => {
                shot.bullet_time_until = after(BULLET_TIME_MS);
                shot.is_steered = false;
            }
            PegPower::Boost => shot.boost_until = after(BOOST_MS),
            PegPower::Blast => blast(event, machine),
            PegPower::Helper => self.charges = self.charges.saturating_add(CHARGES_PER_PEG),
            PegPower::Critical if shot.is_critical => {}
            PegPower::Critical => {
                shot.is_critical = true;
                scoreboard.award(Award::of(shot.points, event), &mut machine.events);
            }
        }
    }
}

/// The ball that a peg's power acts on. Format 1 takes the nearest of its eight.
pub(super) fn hitting_ball(hit: &Event, peg: Vec2, machine: &Machine) -> Option<BallId> {
    if machine.table.format > 1 {
        return hit.ball;
    }
    let distance = |ball: &Ball| ball.position.distance(peg);
    machine.player_balls().min_by(|a, b| distance(a).total_cmp(&distance(b))).map(|ball| ball.id)
}
