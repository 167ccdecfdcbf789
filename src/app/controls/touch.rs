//! Where a touch becomes a flip, a launch, an aim or a nudge.

use std::collections::BTreeMap;

use super::holds::{Grip, Holder, Holds, send};
use crate::event::Side;
use crate::game::{Game, Input, Nudge, Phase};
use crate::parts::Kind;
use crate::physics::{Vec2, heading};
use crate::table::Mode;

/// For this long after a drain, in ms, a tap is a late flip and not a launch.
const GRACE_MS: u32 = 500;
/// A finger that moves this far, in px, in this time, in ms, has swiped.
const SWIPE_PX: f64 = 70.0;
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

#[derive(Debug, Default)]
pub struct TouchControls {
    grace_until: u32,
    /// For each finger that has not yet nudged: where a swipe would be measured from, and since when.
    swipe_starts: BTreeMap<i32, (Vec2, u32)>,
}

impl TouchControls {
    /// The touch is in the table's units and the game's time.
    pub fn touch(&mut self, game: &mut Game, holds: &mut Holds, touch: TouchEvent) {
        let TouchEvent { phase, finger, point, after_ms } = touch;
        let holder = Holder::Finger(finger);
        match phase {
            Touch::Down => {
                steer(game, point, after_ms);
                let grip = self.grip_at(game, point);
                // The host may have lost this finger's last release.
                holds.release(game, &holder, true, after_ms);
                holds.grab(game, holder, grip, after_ms);
                self.swipe_starts.insert(finger, (point, game.time_ms()));
            }
            Touch::Move => {
                steer(game, point, after_ms);
                self.watch_for_swipe(game, touch);
            }
            Touch::Up | Touch::Cancel => {
                holds.release(game, &holder, phase == Touch::Cancel, after_ms);
                self.swipe_starts.remove(&finger);
            }
        }
    }

    fn grip_at(&self, game: &Game, point: Vec2) -> Grip {
        match game.phase() {
            _ if game.table().mode != Mode::Pinball => Grip::Plunger,
            Phase::Waiting if game.time_ms() < self.grace_until => Grip::Early,
            Phase::Waiting => Grip::Plunger,
            _ if point.x < game.table().size.x / 2.0 => Grip::Flipper(Side::Left),
            _ => Grip::Flipper(Side::Right),
        }
    }

    fn watch_for_swipe(&mut self, game: &mut Game, touch: TouchEvent) {
        let Some(&(from, since)) = self.swipe_starts.get(&touch.finger) else { return };
        let swipe = touch.point - from;
        if game.time_ms() - since > SWIPE_MS {
            self.swipe_starts.insert(touch.finger, (touch.point, game.time_ms()));
        } else if swipe.length() >= SWIPE_PX && swipe.y < swipe.x.abs() {
            let nudge = if -swipe.y > swipe.x.abs() {
                Nudge::Up
            } else if swipe.x < 0.0 {
                Nudge::Left
            } else {
                Nudge::Right
            };
            self.swipe_starts.remove(&touch.finger);
            send(game, Input::Nudge(nudge), touch.after_ms);
        }
    }

    pub fn on_ball_end(&mut self, time_ms: u32) {
        self.grace_until = time_ms.saturating_add(GRACE_MS);
    }

    /// Call it before each tick.
    pub fn advance(&self, game: &mut Game, holds: &mut Holds) {
        if game.time_ms() >= self.grace_until {
            holds.promote_early(game);
        }
    }

    pub fn forget_fingers(&mut self) {
        self.swipe_starts.clear();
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
