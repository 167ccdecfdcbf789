//! All that a player can do.

use super::history::REWIND_MS;
use crate::error::Error;
use crate::event::Side;
use crate::json;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// A flipper button goes down or up.
    Flipper(Side, bool),
    /// Starts the charge.
    Pull,
    /// Launches, if a charge was started.
    Release,
    /// Ends a charge without launching.
    CancelPull,
    /// Lets go of everything, and launches nothing.
    Cancel,
    Nudge(Nudge),
    /// The angle for the launcher to turn to, from 0 to 360.
    Aim(Quantised),
    /// The x for the middle of the paddle.
    Paddle(Quantised),
    /// The slower setting went on or off. It changes nothing in the game, and is only recorded.
    Slower(bool),
    /// A run's set-up, before its first step: a pick that is never to be offered, and the difficulty.
    Close(i32),
    Difficulty(i32),
    /// The set-up of a level of pegs: its helper, by its place among them.
    Helper(i32),
    /// Takes one of the picks on offer, or with -1 none.
    Pick(i32),
    /// The socket for the part that was picked.
    Place(i32),
    Reroll,
    /// Ends a run that has been won, in place of going on to its endless nights.
    Finish,
    /// Winds the game back by this many ms.
    Rewind(i32),
    /// Rewards: one more ball after the last has drained, and a reroll that costs no coins.
    Continue,
    FreeReroll,
}

/// A number to the nearest sixty-fourth, so that a recording of it is small and exact.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Quantised(pub(super) i32);

impl Quantised {
    fn new(value: f64) -> Self {
        Self((value * 64.0).round() as i32)
    }

    pub fn value(self) -> f64 {
        f64::from(self.0) / 64.0
    }
}

/// The way that a nudge sends the ball.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nudge {
    Left = -1,
    Up = 0,
    Right = 1,
}

impl Input {
    pub fn aim(degrees: f64) -> Self {
        Self::Aim(Quantised(
            Quantised::new(degrees - 360.0 * (degrees / 360.0).trunc()).0.rem_euclid(360 * 64),
        ))
    }

    pub fn paddle(x: f64) -> Self {
        Self::Paddle(Quantised::new(x))
    }

    pub fn is_set_up(self) -> bool {
        matches!(self, Self::Close(_) | Self::Difficulty(_) | Self::Helper(_))
    }

    pub fn is_reward(self) -> bool {
        matches!(self, Self::Continue | Self::FreeReroll)
    }

    /// Reads an input of the public interface.
    pub fn named(name: &str, value: f64) -> Result<Self, Error> {
        let is_down = value > 0.0;
        let input = match name {
            "cancel" => return Ok(Self::Cancel),
            "reroll" => return Ok(Self::Reroll),
            "continue" => return Ok(Self::Continue),
            "rewind" => return Ok(Self::Rewind(REWIND_MS as i32)),
            "pick" | "place" if value.fract() != 0.0 => {
                return Err(Error::new("expected a whole number").labelled(name));
            }
            "pick" => Self::Pick(value as i32),
            "place" => Self::Place(value as i32),
            "aim" => Self::aim(value),
            "paddle" => Self::paddle(value),
            "left" => Self::Flipper(Side::Left, is_down),
            "right" => Self::Flipper(Side::Right, is_down),
            "launch" if is_down => Self::Pull,
            "launch" => Self::Release,
            "nudge" if value < 0.0 => Self::Nudge(Nudge::Left),
            "nudge" if value > 0.0 => Self::Nudge(Nudge::Right),
            "nudge" => Self::Nudge(Nudge::Up),
            _ => {
                let names = [
                    "left", "right", "launch", "cancel", "nudge", "aim", "paddle", "pick", "place",
                    "reroll", "continue", "rewind",
                ];
                return Err(json::unknown("input", name, &names));
            }
        };
        if value.is_finite() {
            Ok(input)
        } else {
            Err(Error::new("expected a finite value").labelled(name))
        }
    }
}
