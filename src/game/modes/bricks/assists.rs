//! What keeps a game of bricks from getting dull: no flat paths, no loops, no long last brick.

use super::is_goal;
use crate::event::{Event, EventKind};
use crate::game::machine::Machine;
use crate::parts::Kind;
use crate::physics::{BallId, BallState, STEP, direction, heading};

/// After a wall or a brick, a ball travels this many degrees off level, at least and at most.
const MIN_SLANT: f64 = 20.0;
const MAX_SLANT: f64 = 80.0;
/// A ball that has met neither the paddle nor a breakable brick for this long, in ms, is looping.
const LOOP_MS: u32 = 5000;
/// Its bounces then stray by up to this, in degrees.
const STRAY: f64 = 20.0;
/// In format 1, with this many bricks or fewer left, one is struck after the shorter wait, in ms.
const LAST_FEW: u32 = 4;
const SHORT_WAIT_MS: u32 = 5000;
const LONG_WAIT_MS: u32 = 15_000;

/// Corrects the path of the ball that has just made an `impact`.
pub fn steer(impact: &Event, idle_ms: u32, machine: &mut Machine) {
    if machine.table.format > 1 {
        if let Some(ball) = impact.ball.filter(|&ball| !machine.is_captive(ball)) {
            steer_ball(ball, idle_ms, machine);
        }
        return;
    }
    // Format 1 steers whichever of its eight balls are near.
    let point = impact.at.unwrap_or_default();
    let reach = 1.5 * machine.table.ball_radius + machine.tuning.max_ball_speed * STEP;
    machine.with_player_balls(|machine, id| {
        if machine.world.balls.get(id).is_some_and(|ball| ball.position.distance(point) <= reach) {
            steer_ball(id, idle_ms, machine);
        }
    });
}

fn steer_ball(id: BallId, idle_ms: u32, machine: &mut Machine) {
    let ball = machine.world.balls.get_mut(id);
    let Some(ball) = ball.filter(|ball| ball.state == BallState::Rolling) else { return };
    let stray = if idle_ms > LOOP_MS {
        (f64::from(machine.random.rand_float()) * 2.0 - 1.0) * STRAY
    } else {
        0.0
    };
    let slant = (heading(ball.velocity.abs()) + stray).clamp(MIN_SLANT, MAX_SLANT);
    ball.velocity = direction(slant) * ball.velocity.signum() * ball.speed();
}

pub fn is_time_to_strike(bricks_left: u32, waited_ms: u32) -> bool {
    waited_ms >= if bricks_left <= LAST_FEW { SHORT_WAIT_MS } else { LONG_WAIT_MS }
}

/// Breaks the first brick that is left, by lightning. Later formats have a laser to aim.
pub fn strike(machine: &mut Machine) {
    let Some(part) = machine.parts.iter().position(|part| is_goal(part, false)) else { return };
    machine.with_part(part, |kind, playfield| {
        if let Kind::Brick(brick) = kind {
            brick.light_fuse();
            playfield.raise(EventKind::Lightning, brick.centre(), None);
        }
    });
}
