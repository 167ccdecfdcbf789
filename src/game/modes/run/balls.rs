//! What a run remembers of each ball, and how its kind changes its flight.

use super::BEAT_MS;
use super::field::{Field, Spot};
use crate::game::machine::Machine;
use crate::parts::Piece;
use crate::physics::{Ball, BallId, STEP, Vec2, World, vec2};
use crate::table::Handling;

/// A swerving ball changes sides this often, and a seeking one looks for a piece this often, in ms.
const SWERVE_MS: u32 = 220;
const SEEK_MS: u32 = 50;
/// It seeks only pieces this near, in px.
const SEEK_RANGE: f64 = 150.0;
/// A ball that rises faster than this, in px/s, is a shot. A shot ploughs on through what it breaks,
/// and gets back this share of what the bounce took: from a peg, and from a brick.
pub const SHOT_SPEED: f64 = 520.0;
const THROUGH_PEG: f64 = 0.88;
const THROUGH_BRICK: f64 = 0.74;
/// Seeking bears at most this share of a ball's weight, so that none can hover.
const SEEK_LIFT: f64 = 0.4;
/// A boss throws off any ball that touches it, at this speed in px/s. One on its back is also thrown
/// onwards, so none can stay there.
const BOSS_KICK: f64 = 200.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct RunBall {
    /// The pick that it is, by its place in the table's list.
    pub kind: Option<usize>,
    pub alight_until: u32,
    /// Pieces broken since it left a flipper.
    pub streak: u32,
    pub was_at_flipper: bool,
}

/// Whether a ball is within `margin` of where some flipper can reach.
pub fn is_at_flipper(ball: &Ball, margin: f64, world: &World) -> bool {
    world.flippers().iter().any(|flipper| {
        let reach = flipper.reach() + margin;
        ball.position.distance_squared(flipper.shape.pivot) < reach * reach
    })
}

fn is_sought(spot: &Spot) -> bool {
    spot.is_standing() && spot.plant.is_some()
}

/// Pushes a ball for one beat.
pub fn steer(ball: &Ball, handling: &Handling, field: &Field, machine: &mut Machine) {
    let now = machine.events.now;
    let side = if (now / SWERVE_MS).is_multiple_of(2) { 1.0 } else { -1.0 };
    let mut pull = vec2(side * handling.swerve, (handling.weight - 1.0) * machine.tuning.gravity);
    if handling.seek > 0.0
        && now.is_multiple_of(SEEK_MS)
        && let Some(index) = field.choose(Some(ball.position), is_sought, &mut machine.random)
    {
        let way = field.spots[index].at - ball.position;
        if way.length_squared() < SEEK_RANGE * SEEK_RANGE {
            let seek = way.normalize_or_zero() * handling.seek;
            let most_lift = SEEK_LIFT * handling.weight * machine.tuning.gravity;
            pull += seek.with_y(seek.y.max(-most_lift)) * f64::from(SEEK_MS / BEAT_MS);
        }
    }
    machine.world.kick(ball.id, pull * STEP * f64::from(BEAT_MS));
}

/// Changes the bounce that a ball has just had off a piece, which it met at `speed`.
pub fn rebound(
    id: BallId,
    point: Vec2,
    speed: f64,
    spot: &Spot,
    handling: Option<&Handling>,
    world: &mut World,
) {
    let Some(ball) = world.balls.get(id) else { return };
    let normal = (ball.position - point).normalize_or_zero();
    let bounce = normal * (1.0 + Piece::MATERIAL.restitution) * speed;
    let was_shot = (ball.velocity - bounce).y < -SHOT_SPEED;
    let change = match handling {
        _ if spot.plant.is_none() => {
            let onwards = Vec2::X * ball.velocity.x.signum() * (-normal.y).max(0.0);
            (normal + onwards) * BOSS_KICK
        }
        Some(handling) if handling.pierces => -bounce,
        _ if was_shot && !spot.is_brick() => -bounce * THROUGH_PEG,
        _ if was_shot && spot.hits == 1 => -bounce * THROUGH_BRICK,
        Some(handling) => normal * handling.bounce,
        None => return,
    };
    world.kick(id, change);
}
