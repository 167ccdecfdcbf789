//! Fingers and keys to a game's inputs.

pub mod bindings;
mod holds;
mod keyboard;
pub mod pressed;
pub mod touch;

use self::bindings::KeyEvent;
use self::holds::{Grip, Holder, Holds};
use self::keyboard::KeyboardControls;
use self::pressed::Pressed;
use self::touch::{TouchControls, TouchEvent, grip_at};
use crate::game::Game;
use crate::stored::{Binding, Control};
use crate::view::Layout;

/// One game's controls. Every time here is the game's.
#[derive(Debug, Default)]
pub struct Controls {
    holds: Holds,
    touch: TouchControls,
    keyboard: KeyboardControls,
}

impl Controls {
    pub fn touch(&mut self, game: &mut Game, touch: TouchEvent, layout: &Layout) {
        self.touch.touch(game, &mut self.holds, touch, layout);
    }

    pub fn key(&mut self, game: &mut Game, control: Control, key: KeyEvent) {
        self.keyboard.key(game, &mut self.holds, control, key);
    }

    /// Call it before each tick.
    pub fn advance(&mut self, game: &mut Game, dt_ms: f64) {
        self.keyboard.advance(game, &self.holds, dt_ms);
        self.touch.advance(game, &mut self.holds, dt_ms);
        self.holds.advance(game, dt_ms);
    }

    pub fn on_ball_end(&mut self, time_ms: u32) {
        self.touch.on_ball_end(time_ms);
    }

    /// Lets go of everything, and launches nothing.
    pub fn release_all(&mut self, game: &mut Game) {
        *self = Self::default();
        game.cancel_now();
    }

    /// After a pause, whatever is still down takes its flipper again. Nothing takes the plunger.
    pub fn take_up(
        &mut self,
        game: &mut Game,
        pressed: &Pressed,
        keys: &[Binding],
        layout: &Layout,
    ) {
        for code in &pressed.keys {
            if let Some(control @ (Control::Left | Control::Right)) = bindings::control(keys, code)
            {
                let key = KeyEvent { code, is_down: true, after_ms: 0.0, command: None };
                self.key(game, control, key);
            }
        }
        for (&finger, &point) in &pressed.fingers {
            if let grip @ Grip::Flipper(_) = grip_at(game, layout.to_table(game.table(), point)) {
                self.holds.grab(game, Holder::Finger(finger), grip, 0.0);
            }
        }
    }
}
