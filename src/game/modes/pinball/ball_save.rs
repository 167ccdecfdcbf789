//! Ball save: once a ball, an early drain costs nothing.

use super::Light;
use crate::table::BallSave;

/// The lamp blinks for the last of the save, in ms.
const WARNING_MS: u32 = 2000;
/// The save outlasts its lamp by this, in ms, for a ball that is already past the flippers.
const GRACE_MS: u32 = 600;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveState {
    Unused,
    Running { until: u32 },
    Spent,
}

impl SaveState {
    /// Starts on a ball's first launch.
    pub fn start(&mut self, rule: Option<&BallSave>, now: u32) {
        if let (Self::Unused, Some(rule)) = (*self, rule) {
            *self = Self::Running { until: now.saturating_add(rule.seconds * 1000) };
        }
    }

    /// Returns whether a ball that drains now is saved.
    pub fn spend(&mut self, now: u32) -> bool {
        matches!(std::mem::replace(self, Self::Spent), Self::Running { until } if now.saturating_sub(until) < GRACE_MS)
    }

    pub fn light(self, now: u32) -> Light {
        match self {
            Self::Unused => Light::On,
            Self::Running { until } if now < until.saturating_sub(WARNING_MS) => Light::On,
            Self::Running { until } if now < until => Light::Blinking,
            _ => Light::Off,
        }
    }
}
