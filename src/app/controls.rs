//! Fingers and keys to a game's inputs.

use super::keys::Control;
use crate::data::Digest;
use crate::event::Side;
use crate::game::{Game, Input, LONGEST_TICK, Nudge, Phase};
use crate::parts::Kind;
use crate::physics::{Vec2, heading};
use crate::table::Mode;

/// For this long after a drain, in ms, a tap is a late flip and not a launch.
const GRACE_MS: u32 = 500;
/// A finger that moves this far, in px, in this time, in ms, has swiped.
const SWIPE_PX: f64 = 70.0;
const SWIPE_MS: u32 = 220;
/// What a held key does to a launcher, in degrees a second, and to a paddle, in px/s.
const KEY_TURN: f64 = 90.0;
const KEY_SLIDE: f64 = 950.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Touch {
    Down,
    Move,
    Up,
    /// The system took the touch away.
    Cancel,
}

/// What a finger or a key is holding down. That is settled when it lands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Grip {
    Flipper(Side),
    Plunger,
    /// Landed just after a drain, and takes the plunger if it stays.
    Early,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Holder {
    Finger(i32),
    /// By a digest of its code.
    Key(Digest),
}

#[derive(Clone, Copy, Debug)]
struct Hold {
    holder: Holder,
    grip: Grip,
    /// Where a swipe would be measured from, and since when. `None` once it has nudged.
    anchor: Option<(Vec2, u32)>,
}

#[derive(Debug, Default)]
pub struct Controls {
    holds: Vec<Hold>,
    grace_until: u32,
    /// How long an arrow key has been turning the launcher or sliding the paddle, in ms.
    steered_ms: f64,
}

impl Controls {
    /// `point` is on the table.
    pub fn touch(&mut self, game: &mut Game, touch: Touch, id: i32, point: Vec2, after_ms: f64) {
        let holder = Holder::Finger(id);
        match game.server() {
            _ if matches!(touch, Touch::Up | Touch::Cancel) => {}
            Kind::Launcher(launcher) => {
                send(game, Input::aim(heading(point - launcher.at)), after_ms)
            }
            Kind::Paddle(_) => send(game, Input::paddle(point.x), after_ms),
            _ => {}
        }
        match touch {
            Touch::Down => {
                let grip = match game.phase() {
                    _ if game.table().mode != Mode::Pinball => Grip::Plunger,
                    Phase::Waiting if game.time_ms() < self.grace_until => Grip::Early,
                    Phase::Waiting => Grip::Plunger,
                    _ if point.x < game.table().size.x / 2.0 => Grip::Flipper(Side::Left),
                    _ => Grip::Flipper(Side::Right),
                };
                // The host may have lost this finger's last release.
                self.release(game, holder, true, after_ms);
                self.grab(
                    game,
                    Hold { holder, grip, anchor: Some((point, game.time_ms())) },
                    after_ms,
                );
            }
            Touch::Move => self.drag(game, holder, point, after_ms),
            Touch::Up | Touch::Cancel => {
                self.release(game, holder, touch == Touch::Cancel, after_ms)
            }
        }
    }

    pub fn key(
        &mut self,
        game: &mut Game,
        code: &str,
        control: Control,
        is_down: bool,
        after_ms: f64,
    ) {
        let holder = Holder::Key(Digest::default().and_bytes(code.as_bytes()));
        let grip = match control {
            _ if !is_down => return self.release(game, holder, false, after_ms),
            _ if self.holds.iter().any(|hold| hold.holder == holder) => return,
            Control::Left => Grip::Flipper(Side::Left),
            Control::Right => Grip::Flipper(Side::Right),
            Control::Launch => Grip::Plunger,
            Control::NudgeLeft => return send(game, Input::Nudge(Nudge::Left), after_ms),
            Control::NudgeUp => return send(game, Input::Nudge(Nudge::Up), after_ms),
            Control::NudgeRight => return send(game, Input::Nudge(Nudge::Right), after_ms),
        };
        self.grab(game, Hold { holder, grip, anchor: None }, after_ms);
    }

    pub fn let_go(&mut self, game: &mut Game) {
        self.holds.clear();
        game.cancel_now();
    }

    pub fn ball_ended(&mut self, time_ms: u32) {
        self.grace_until = time_ms.saturating_add(GRACE_MS);
    }

    /// Call it before each tick.
    pub fn advance(&mut self, game: &mut Game, dt_ms: f64) {
        self.steer(game, dt_ms);
        // A finger that landed early and has stayed takes the plunger.
        if game.time_ms() >= self.grace_until {
            for hold in self.holds.iter_mut().filter(|hold| hold.grip == Grip::Early) {
                hold.grip = Grip::Plunger;
                send(game, Input::Pull, 0.0);
            }
        }
    }

    /// Outside pinball the flipper keys steer: slowly at first, so that a tap is a fine adjustment.
    fn steer(&mut self, game: &mut Game, dt_ms: f64) {
        let is_held =
            |side| f64::from(self.holds.iter().any(|hold| hold.grip == Grip::Flipper(side)));
        let way = is_held(Side::Right) - is_held(Side::Left);
        self.steered_ms = if way == 0.0 { 0.0 } else { self.steered_ms + dt_ms };
        let travel =
            |wind_up_ms: f64| way * dt_ms / 1000.0 * (0.15 + self.steered_ms / wind_up_ms).min(1.0);
        match game.server() {
            _ if way == 0.0 => {}
            Kind::Launcher(launcher) => {
                send(game, Input::aim(launcher.wanted_angle() + KEY_TURN * travel(600.0)), 0.0)
            }
            Kind::Paddle(paddle) => {
                send(game, Input::paddle(paddle.at.x + KEY_SLIDE * travel(150.0)), 0.0)
            }
            _ => {}
        }
    }

    fn grab(&mut self, game: &mut Game, hold: Hold, after_ms: f64) {
        self.holds.push(hold);
        match hold.grip {
            Grip::Flipper(side) => send(game, Input::Flipper(side, true), after_ms),
            Grip::Plunger => send(game, Input::Pull, after_ms),
            Grip::Early => {}
        }
    }

    fn release(&mut self, game: &mut Game, holder: Holder, is_cancelled: bool, after_ms: f64) {
        let Some(index) = self.holds.iter().position(|hold| hold.holder == holder) else { return };
        let grip = self.holds.remove(index).grip;
        match grip {
            _ if self.holds.iter().any(|hold| hold.grip == grip) => {}
            Grip::Flipper(side) => send(game, Input::Flipper(side, false), after_ms),
            Grip::Plunger if is_cancelled => send(game, Input::Ease, after_ms),
            Grip::Plunger => send(game, Input::Release, after_ms),
            Grip::Early => {}
        }
    }

    fn drag(&mut self, game: &mut Game, holder: Holder, point: Vec2, after_ms: f64) {
        let Some(hold) = self.holds.iter_mut().find(|hold| hold.holder == holder) else { return };
        let Some((from, since)) = hold.anchor else { return };
        let swipe = point - from;
        if game.time_ms() - since > SWIPE_MS {
            hold.anchor = Some((point, game.time_ms()));
        } else if swipe.length() >= SWIPE_PX && swipe.y < swipe.x.abs() {
            let nudge = match swipe {
                _ if -swipe.y > swipe.x.abs() => Nudge::Up,
                _ if swipe.x < 0.0 => Nudge::Left,
                _ => Nudge::Right,
            };
            hold.anchor = None;
            send(game, Input::Nudge(nudge), after_ms);
        }
    }
}

fn send(game: &mut Game, input: Input, after_ms: f64) {
    // A host's clock can be anything. An input with an impossible time still counts, at once.
    if game.input(input, after_ms.min(LONGEST_TICK)).is_err() {
        game.press_now(input);
    }
}
