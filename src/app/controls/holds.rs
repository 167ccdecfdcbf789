//! What each finger and key is holding down: a flipper or the plunger.

use crate::event::Side;
use crate::game::{Game, Input, LONGEST_TICK};

/// No thumb is this quick, in ms. The host has held the press back, and sent it with its release.
const INSTANT_MS: f64 = 4.0;
/// Such a press is made this long, in ms, which is enough for a full shot.
const FULL_STROKE_MS: f64 = 80.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grip {
    Flipper(Side),
    Plunger,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Holder {
    Finger(i32),
    /// By its code.
    Key(String),
}

#[derive(Debug)]
struct Hold {
    holder: Holder,
    grip: Grip,
    /// In the game's time.
    since_ms: f64,
}

#[derive(Debug, Default)]
pub struct Holds {
    holds: Vec<Hold>,
    /// For each side, when a flipper that is finishing its stroke will be let go.
    stroke_ends: [Option<f64>; 2],
}

impl Holds {
    pub fn has_holder(&self, holder: &Holder) -> bool {
        self.holds.iter().any(|hold| hold.holder == *holder)
    }

    pub fn is_held(&self, grip: Grip) -> bool {
        self.holds.iter().any(|hold| hold.grip == grip)
    }

    pub fn grab(&mut self, game: &mut Game, holder: Holder, grip: Grip, after_ms: f64) {
        self.holds.push(Hold { holder, grip, since_ms: game_time(game, after_ms) });
        match grip {
            Grip::Flipper(side) => {
                self.stroke_ends[side as usize] = None;
                send(game, Input::Flipper(side, true), after_ms);
            }
            Grip::Plunger => send(game, Input::Pull, after_ms),
        }
    }

    /// A flipper drops with the last of its holders, and the plunger fires with the first.
    /// A release that `is_cancelled` launches nothing.
    pub fn release(&mut self, game: &mut Game, holder: &Holder, is_cancelled: bool, after_ms: f64) {
        let Some(index) = self.holds.iter().position(|hold| hold.holder == *holder) else { return };
        let Hold { grip, since_ms, .. } = self.holds.remove(index);
        let is_instant = !is_cancelled && game_time(game, after_ms) - since_ms < INSTANT_MS;
        match grip {
            Grip::Plunger if !is_cancelled => send(game, Input::Release, after_ms),
            _ if self.is_held(grip) => {}
            Grip::Plunger => send(game, Input::CancelPull, after_ms),
            Grip::Flipper(side) if is_instant => {
                self.stroke_ends[side as usize] = Some(since_ms + FULL_STROKE_MS);
            }
            Grip::Flipper(side) => send(game, Input::Flipper(side, false), after_ms),
        }
    }

    /// Call it before each tick.
    pub fn advance(&mut self, game: &mut Game, dt_ms: f64) {
        let now = game_time(game, 0.0);
        for side in Side::BOTH {
            if let Some(end) = self.stroke_ends[side as usize].take_if(|end| *end <= now + dt_ms) {
                send(game, Input::Flipper(side, false), end - now);
            }
        }
    }
}

/// When an input that is sent for `after_ms` will happen, on the game's clock.
pub fn game_time(game: &Game, after_ms: f64) -> f64 {
    f64::from(game.time_ms()) + game.step_fraction() + delay(after_ms)
}

/// A host's clock can be anything. An input with an impossible time still counts, at once.
fn delay(after_ms: f64) -> f64 {
    if after_ms > 0.0 { after_ms.min(LONGEST_TICK) } else { 0.0 }
}

pub fn send(game: &mut Game, input: Input, after_ms: f64) {
    if game.input(input, delay(after_ms)).is_err() {
        game.press_now(input);
    }
}
