//! Where a key or a gamepad's button becomes a flip, a launch, an aim or a nudge.

use super::bindings::KeyEvent;
use super::holds::{Grip, Holder, Holds, send};
use crate::event::Side;
use crate::game::{Game, Input, Nudge};
use crate::parts::Kind;
use crate::stored::Control;

/// What a held key does to a launcher, in degrees a second, and to a paddle, in px/s.
const TURN_SPEED: f64 = 90.0;
const SLIDE_SPEED: f64 = 950.0;
/// Steering starts at this share of its speed, so that a tap is a fine adjustment.
const STARTING_SHARE: f64 = 0.15;
/// It gains the whole of its speed over this long, in ms.
const TURN_WIND_UP_MS: f64 = 600.0;
const SLIDE_WIND_UP_MS: f64 = 150.0;

#[derive(Debug, Default)]
pub struct KeyboardControls {
    /// How long a key has been turning the launcher or sliding the paddle, in ms.
    steered_ms: f64,
    /// Where it has turned the launcher to. The launcher itself may keep to notches.
    lean: Option<f64>,
}

impl KeyboardControls {
    /// The key's time is the game's.
    pub fn key(&self, game: &mut Game, holds: &mut Holds, control: Control, key: KeyEvent) {
        let holder = Holder::Key(key.code.to_owned());
        let after_ms = key.after_ms;
        if !key.is_down {
            holds.release(game, &holder, false, after_ms);
            return;
        }
        if holds.has_holder(&holder) {
            return;
        }
        match control {
            Control::Left => holds.grab(game, holder, Grip::Flipper(Side::Left), after_ms),
            Control::Right => holds.grab(game, holder, Grip::Flipper(Side::Right), after_ms),
            Control::Launch => holds.grab(game, holder, Grip::Plunger, after_ms),
            Control::NudgeLeft => send(game, Input::Nudge(Nudge::Left), after_ms),
            Control::NudgeUp => send(game, Input::Nudge(Nudge::Up), after_ms),
            Control::NudgeRight => send(game, Input::Nudge(Nudge::Right), after_ms),
        }
    }

    /// Outside pinball the flipper keys steer. Call it before each tick.
    pub fn advance(&mut self, game: &mut Game, holds: &Holds, dt_ms: f64) {
        let way = match Side::BOTH.map(|side| holds.is_held(Grip::Flipper(side))) {
            [true, false] => -1.0,
            [false, true] => 1.0,
            _ => {
                *self = Self::default();
                return;
            }
        };
        self.steered_ms += dt_ms;
        let travel = |wind_up_ms: f64| {
            way * dt_ms / 1000.0 * (STARTING_SHARE + self.steered_ms / wind_up_ms).min(1.0)
        };
        match game.ball_source() {
            Kind::Launcher(launcher) => {
                let lean = self.lean.unwrap_or(launcher.wanted_lean)
                    + TURN_SPEED * travel(TURN_WIND_UP_MS);
                let lean = *self.lean.insert(lean.clamp(-launcher.arc(), launcher.arc()));
                send(game, Input::aim(launcher.angle_at(lean)), 0.0);
            }
            Kind::Paddle(paddle) => {
                send(
                    game,
                    Input::paddle(paddle.at.x + SLIDE_SPEED * travel(SLIDE_WIND_UP_MS)),
                    0.0,
                );
            }
            _ => {}
        }
    }
}
