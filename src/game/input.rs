//! All that a player can do.

use crate::event::Side;
use crate::format::Fault;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// A flipper button goes down or up.
    Flipper(Side, bool),
    /// Starts the plunger's charge.
    Pull,
    /// Fires the plunger, if it was pulled.
    Release,
    /// Lets the plunger back without firing it.
    Ease,
    /// Lets go of everything, and launches nothing.
    Cancel,
    Nudge(Nudge),
}

/// The way that a nudge sends the ball.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nudge {
    Left = -1,
    Up = 0,
    Right = 1,
}

impl Input {
    /// Reads an input of the public interface. `None` is one that pinball does not use.
    pub fn named(name: &str, value: f64) -> Result<Option<Self>, Fault> {
        let is_down = value > 0.0;
        let input = match name {
            "cancel" => return Ok(Some(Self::Cancel)),
            "aim" | "paddle" => return Ok(None),
            "left" => Self::Flipper(Side::Left, is_down),
            "right" => Self::Flipper(Side::Right, is_down),
            "launch" if is_down => Self::Pull,
            "launch" => Self::Release,
            "nudge" if value < 0.0 => Self::Nudge(Nudge::Left),
            "nudge" if value > 0.0 => Self::Nudge(Nudge::Right),
            "nudge" => Self::Nudge(Nudge::Up),
            _ => {
                let names = "left, right, launch, cancel, nudge, aim, paddle";
                return Err(Fault::new(format!("unknown input `{name}`, expected one of {names}")));
            }
        };
        if value.is_finite() {
            Ok(Some(input))
        } else {
            Err(Fault::new("expected a finite value").at(name))
        }
    }
}
