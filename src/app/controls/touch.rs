//! Where a touch becomes a flip, a launch, an aim or a nudge.

use std::collections::HashMap;

use super::holds::{Grip, Holder, Holds, game_time, send};
use crate::event::Side;
use crate::game::{Game, Input, Nudge, Phase};
use crate::parts::Kind;
use crate::physics::{Vec2, heading};
use crate::view::Layout;

/// In pinball every touch is a flip. One that stays this long, in ms, takes a waiting ball's plunger.
const HOLD_MS: f64 = 250.0;
/// It cannot do so until this long after a drain, in ms, while the player may still be flipping.
const GRACE_MS: f64 = 700.0;
/// A finger that moves this far, in the screen's own points, in this time, in ms, has swiped.
const SWIPE_POINTS: f64 = 42.0;
const SWIPE_MS: u32 = 220;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Touch {
    Down,
    Move,
    Up,
    /// The system took the touch away.
    Cancel,
}

#[derive(Clone, Copy, Debug)]
pub struct TouchEvent {
    pub phase: Touch,
    pub finger: i32,
    pub point: Vec2,
    /// Since the last frame.
    pub after_ms: f64,
}

#[derive(Debug)]
struct Finger {
    /// Until it has nudged: where a swipe would be measured from, and since when.
    swipe_start: Option<(Vec2, u32)>,
    /// When it will take the plunger, if it stays.
    plunges_at: Option<f64>,
}

#[derive(Debug, Default)]
pub struct TouchControls {
    grace_until: f64,
    fingers: HashMap<i32, Finger>,
}

impl TouchControls {
    /// The touch's time is the game's.
    pub fn touch(
        &mut self,
        game: &mut Game,
        holds: &mut Holds,
        touch: TouchEvent,
        layout: &Layout,
    ) {
        let TouchEvent { phase, finger, point, after_ms } = touch;
        let on_table = layout.to_table(game.table(), point);
        let holder = Holder::Finger(finger);
        self.advance(game, holds, after_ms);
        match phase {
            Touch::Down => {
                steer(game, on_table, after_ms);
                // The host may have lost this finger's last release.
                holds.release(game, &holder, true, after_ms);
                let grip = grip_at(game, on_table);
                holds.grab(game, holder, grip, after_ms);
                let may_plunge = grip != Grip::Plunger && game.phase() == Phase::Waiting;
                let plunges_at = (game_time(game, after_ms) + HOLD_MS).max(self.grace_until);
                let state = Finger {
                    swipe_start: Some((point, game.time_ms())),
                    plunges_at: may_plunge.then_some(plunges_at),
                };
                self.fingers.insert(finger, state);
            }
            Touch::Move => {
                steer(game, on_table, after_ms);
                // A finger that came down while the last shot was in the air is aiming this one.
                let is_aiming =
                    matches!(game.ball_source(), Kind::Launcher(_)) && holds.has_holder(&holder);
                if is_aiming && game.phase() == Phase::Waiting && game.charge().is_none() {
                    send(game, Input::Pull, after_ms);
                }
                self.watch_for_swipe(game, touch, layout);
            }
            Touch::Up | Touch::Cancel => {
                holds.release(game, &holder, phase == Touch::Cancel, after_ms);
                self.fingers.remove(&finger);
            }
        }
    }

    fn watch_for_swipe(&mut self, game: &mut Game, touch: TouchEvent, layout: &Layout) {
        let Some(finger) = self.fingers.get_mut(&touch.finger) else { return };
        let Some((from, since)) = finger.swipe_start else { return };
        let swipe = (touch.point - from) * layout.points_per_pixel;
        if game.time_ms() - since > SWIPE_MS {
            finger.swipe_start = Some((touch.point, game.time_ms()));
        } else if swipe.length() >= SWIPE_POINTS && swipe.y < swipe.x.abs() {
            let nudge = if -swipe.y > swipe.x.abs() {
                Nudge::Up
            } else if swipe.x < 0.0 {
                Nudge::Left
            } else {
                Nudge::Right
            };
            finger.swipe_start = None;
            finger.plunges_at = None;
            send(game, Input::Nudge(nudge), touch.after_ms);
        }
    }

    pub fn on_ball_end(&mut self, time_ms: u32) {
        self.grace_until = f64::from(time_ms) + GRACE_MS;
    }

    /// Hands the plunger to each finger that will have stayed long enough within `dt_ms`.
    pub fn advance(&mut self, game: &mut Game, holds: &mut Holds, dt_ms: f64) {
        let now = game_time(game, 0.0);
        for (&id, finger) in &mut self.fingers {
            if game.phase() != Phase::Waiting {
                finger.plunges_at = None;
            }
            if let Some(time) = finger.plunges_at.take_if(|time| *time <= now + dt_ms) {
                holds.release(game, &Holder::Finger(id), true, time - now);
                holds.grab(game, Holder::Finger(id), Grip::Plunger, time - now);
            }
        }
    }
}

/// What a finger takes hold of when it lands at a point of the table.
pub fn grip_at(game: &Game, point: Vec2) -> Grip {
    if !game.table().mode.has_flippers() {
        Grip::Plunger
    } else if point.x < game.table().size.x / 2.0 {
        Grip::Flipper(Side::Left)
    } else {
        Grip::Flipper(Side::Right)
    }
}

/// A launcher points at the finger, and a paddle follows it.
fn steer(game: &mut Game, point: Vec2, after_ms: f64) {
    match game.ball_source() {
        Kind::Launcher(launcher) => send(game, Input::aim(heading(point - launcher.at)), after_ms),
        Kind::Paddle(_) => send(game, Input::paddle(point.x), after_ms),
        _ => {}
    }
}
