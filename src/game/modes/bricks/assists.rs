//! What keeps a game of bricks from getting dull: no flat paths, no loops, no long last brick.

use crate::event::EventKind;
use crate::game::machine::Machine;
use crate::parts::Kind;
use crate::physics::{BallState, Vec2, Within, direction, heading};

/// After a wall or a brick, a ball travels this many degrees off level, at least and at most.
const SLANT: (f64, f64) = (20.0, 80.0);
/// A ball that has met neither the paddle nor a breakable brick for this long, in ms, is looping.
const LOOP_MS: u32 = 5000;
/// Its bounces then stray by up to this, in degrees.
const STRAY: f64 = 20.0;
/// With this many bricks or fewer left, one is struck after the shorter wait, in ms.
const LAST_FEW: u32 = 4;
const SHORT_WAIT_MS: u32 = 5000;
const LONG_WAIT_MS: u32 = 15_000;

/// Corrects the path of the ball that has just bounced at `point`.
pub fn steer(point: Vec2, idle_ms: u32, machine: &mut Machine) {
    let reach =
        1.5 * machine.table.ball_radius + machine.tuning.max_ball_speed * crate::physics::STEP;
    for id in machine.player_slots() {
        let ball = machine.world.ball_mut(id);
        if ball.state != BallState::Rolling || ball.position.distance(point) > reach {
            continue;
        }
        let stray = if idle_ms > LOOP_MS {
            (f64::from(machine.random.rand_float()) * 2.0 - 1.0) * STRAY
        } else {
            0.0
        };
        let slant = (heading(ball.velocity.abs()) + stray).within(SLANT.0, SLANT.1);
        ball.velocity = direction(slant) * ball.velocity.signum() * ball.speed();
    }
}

pub fn is_time_to_strike(bricks_left: u32, waited_ms: u32) -> bool {
    waited_ms >= if bricks_left <= LAST_FEW { SHORT_WAIT_MS } else { LONG_WAIT_MS }
}

/// Breaks the first brick that is left, by lightning.
pub fn strike(machine: &mut Machine) {
    let first = machine
        .parts
        .iter()
        .position(|part| matches!(&part.kind, Kind::Brick(brick) if brick.is_wanted()));
    let Some(part) = first else { return };
    machine.with_part(part, &mut |kind, playfield| {
        if let Kind::Brick(brick) = kind {
            brick.light_fuse();
            playfield.raise(EventKind::Lightning, brick.centre());
        }
    });
}
