//! The last resort, for a ball that is stuck or has left the table.
//!
//! A stuck ball is shaken. If that does not get it away, it is served again at no cost.

use super::machine::Machine;
use crate::event::EventKind;
use crate::physics::{Ball, BallState, Flipper, Vec2, World, direction};
use crate::table::Mode;

/// The guard looks this often, in ms.
const PATROL_MS: u32 = 100;
/// A ball that stays this near one spot, in px, is getting nowhere.
const STUCK_RADIUS: f64 = 20.0;
/// After this long there, in ms, it is shaken.
const SHAKE_AFTER: u32 = 2500;
/// In px/s.
const SHAKE_SPEED: f64 = 350.0;
/// A shaken ball that is still this near the spot, in px, is trapped ...
const TRAP_RADIUS: f64 = 100.0;
/// ... and is fetched, this long after it first stuck, in ms.
const FETCH_AFTER: u32 = 4700;

/// Where a ball has been since when.
#[derive(Clone, Copy, Debug, Default)]
pub struct Watch {
    pub spot: Vec2,
    pub since: u32,
    pub is_shaken: bool,
}

#[derive(Clone, Debug)]
pub struct Guard {
    pub rescues: u32,
    /// One for each of the player's slots in the pool.
    pub watches: Vec<Watch>,
}

impl Guard {
    pub fn new(max_balls: usize) -> Self {
        Self { rescues: 0, watches: vec![Watch::default(); max_balls] }
    }

    /// Returns whether it took a ball off the table that the player should get back.
    #[inline(always)]
    pub fn patrol(&mut self, machine: &mut Machine) -> bool {
        machine.events.now.is_multiple_of(PATROL_MS) && self.look_at_every_ball(machine)
    }

    /// Something has gone from the table, so a ball that was resting may be about to get away.
    pub fn give_more_time(&mut self, now: u32) {
        for watch in &mut self.watches {
            watch.since = now;
            watch.is_shaken = false;
        }
    }

    fn look_at_every_ball(&mut self, machine: &mut Machine) -> bool {
        let captives = machine.table.fixtures.captives.len();
        // A ball of Volley that is caught between shapes is wearing them down, until its turn ends.
        let can_stick = machine.table.mode != Mode::Volley;
        let mut has_fetched = false;
        for slot in 0..machine.world.balls.slots().len() {
            let ball = machine.world.balls.slots()[slot];
            if ball.state == BallState::Rolling && !machine.table.contains(ball.position) {
                recover_escaped(&ball, machine);
            } else if let Some(slot) = slot.checked_sub(captives).filter(|_| can_stick) {
                has_fetched |= self.look_at(slot, &ball, machine);
            }
        }
        has_fetched
    }

    fn look_at(&mut self, slot: usize, ball: &Ball, machine: &mut Machine) -> bool {
        let now = machine.events.now;
        let watch = &mut self.watches[slot];
        // In slow motion only the world's own time counts.
        let unlived_ms = PATROL_MS - PATROL_MS / machine.slowness.max(1);
        watch.since = watch.since.saturating_add(unlived_ms).min(now);
        let distance = ball.position.distance(watch.spot);
        let waited = now - watch.since;
        let has_got_away = if watch.is_shaken {
            waited >= FETCH_AFTER && distance > TRAP_RADIUS
        } else {
            distance > STUCK_RADIUS
        };
        let is_players = || is_cradled(ball, &machine.world) || is_in_a_heap(ball, machine);
        if has_got_away || ball.state != BallState::Rolling || is_players() {
            *watch = Watch { spot: ball.position, since: now, is_shaken: false };
            return false;
        }

        let must_fetch = waited >= FETCH_AFTER;
        if must_fetch {
            machine.world.balls.remove(ball.id);
        } else if waited >= SHAKE_AFTER && !watch.is_shaken {
            watch.is_shaken = true;
            // Upwards and well to one side, so that a balanced ball cannot come down where it was.
            let lean = f64::from(machine.random.rand_range(20..50));
            let side = if machine.random.rand_range(0..2) == 0 { -1.0 } else { 1.0 };
            machine.world.kick(ball.id, direction(-90.0 + side * lean) * SHAKE_SPEED);
        } else {
            return false;
        }
        self.rescues = self.rescues.saturating_add(1);
        machine.events.raise_at(EventKind::Rescue, None, watch.spot, Some(ball.id));
        must_fetch
    }
}

/// Whether the ball is on a held flipper, or leaning on a ball or two that are.
fn is_cradled(ball: &Ball, world: &World) -> bool {
    let queue = 4.0 * world.settings().ball_radius;
    world.flippers().iter().any(|flipper| {
        flipper.pressed
            && flipper.level == ball.level
            && ball.position.distance(flipper.shape.pivot) < flipper.reach() + queue
    })
}

/// A run's dozens of balls can pile up over the flippers. A flip frees them, or the night's end does.
fn is_in_a_heap(ball: &Ball, machine: &Machine) -> bool {
    let world = &machine.world;
    let depth = 2.0 * world.settings().ball_radius * (world.balls.iter().count() as f64).sqrt();
    let is_over =
        |flipper: &Flipper| ball.position.distance(flipper.shape.pivot) < flipper.reach() + depth;
    machine.table.mode == Mode::Run && world.flippers().iter().any(is_over)
}

fn recover_escaped(ball: &Ball, machine: &mut Machine) {
    if let Some(&(home, _)) = machine.table.fixtures.captives.get(ball.id.slot) {
        machine.world.balls.hold(ball.id, home);
        machine.world.release(ball.id, Vec2::ZERO);
    } else {
        machine.events.raise_at(EventKind::Escape, None, ball.position, Some(ball.id));
        machine.world.balls.remove(ball.id);
    }
}
