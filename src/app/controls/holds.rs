//! What each finger and key is holding down. A flipper or the plunger is let go with the last of them.

use crate::event::Side;
use crate::game::{Game, Input, LONGEST_TICK};

/// What is being held. That is settled when the finger lands or the key goes down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grip {
    Flipper(Side),
    Plunger,
    /// A finger that landed just after a drain. It takes the plunger if it stays.
    Early,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Holder {
    Finger(i32),
    /// By its code.
    Key(String),
}

#[derive(Debug, Default)]
pub struct Holds(Vec<(Holder, Grip)>);

impl Holds {
    pub fn has_holder(&self, holder: &Holder) -> bool {
        self.0.iter().any(|(other, _)| other == holder)
    }

    pub fn is_held(&self, grip: Grip) -> bool {
        self.0.iter().any(|&(_, other)| other == grip)
    }

    pub fn grab(&mut self, game: &mut Game, holder: Holder, grip: Grip, after_ms: f64) {
        self.0.push((holder, grip));
        match grip {
            Grip::Flipper(side) => send(game, Input::Flipper(side, true), after_ms),
            Grip::Plunger => send(game, Input::Pull, after_ms),
            Grip::Early => {}
        }
    }

    /// A release that `is_cancelled` launches nothing.
    pub fn release(&mut self, game: &mut Game, holder: &Holder, is_cancelled: bool, after_ms: f64) {
        let Some(index) = self.0.iter().position(|(other, _)| other == holder) else { return };
        let (_, grip) = self.0.remove(index);
        if self.is_held(grip) {
            return;
        }
        match grip {
            Grip::Flipper(side) => send(game, Input::Flipper(side, false), after_ms),
            Grip::Plunger if is_cancelled => send(game, Input::CancelPull, after_ms),
            Grip::Plunger => send(game, Input::Release, after_ms),
            Grip::Early => {}
        }
    }

    /// Each finger that landed early and has stayed takes the plunger.
    pub fn promote_early(&mut self, game: &mut Game) {
        for (_, grip) in &mut self.0 {
            if *grip == Grip::Early {
                *grip = Grip::Plunger;
                send(game, Input::Pull, 0.0);
            }
        }
    }

    /// Lets go of everything, and launches nothing.
    pub fn clear(&mut self, game: &mut Game) {
        self.0.clear();
        game.cancel_now();
    }
}

pub fn send(game: &mut Game, input: Input, after_ms: f64) {
    // A host's clock can be anything. An input with an impossible time still counts, at once.
    if game.input(input, after_ms.min(LONGEST_TICK)).is_err() {
        game.press_now(input);
    }
}
