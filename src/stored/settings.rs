//! What the player has chosen.

use serde::{Deserialize, Serialize};

use crate::graphics::Colour;
use crate::json::{Object, Whole};

/// The share of its usual speed that a slower game has.
const SLOWER_PACE: f64 = 0.7;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Settings {
    /// When they were last changed, in ms since 1970. Of two tabs' settings, the later win.
    pub changed: u64,
    /// Without this, the host's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
    pub muted: bool,
    #[serde(with = "Whole::<0, 100>")]
    pub music: u32,
    #[serde(with = "Whole::<0, 100>")]
    pub effects: u32,
    pub haptics: bool,
    #[serde(with = "Whole::<80, 120>")]
    pub flipper_sensitivity: u32,
    pub slower_game: bool,
    pub left_handed: bool,
    /// Without this, as the system has it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reduced_motion: Option<bool>,
    pub high_contrast: bool,
    /// In 3D, the camera looks straight down.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub top_down: bool,
    /// For the next run, from 0.
    #[serde(skip_serializing_if = "is_zero")]
    pub difficulty: u32,
    /// For scores.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub name: String,
    /// The ball's tint, and the colours of its trail.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ball: Option<Colour>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub trail: Vec<Colour>,
    /// These come before the usual keys.
    pub keys: Vec<Binding>,
    #[serde(flatten)]
    pub unknown_keys: Object,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Binding {
    pub code: String,
    pub control: Control,
    #[serde(flatten)]
    pub unknown_keys: Object,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Control {
    Left,
    Right,
    Launch,
    NudgeLeft,
    NudgeUp,
    NudgeRight,
}

fn is_zero(number: &u32) -> bool {
    *number == 0
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            changed: 0,
            language: None,
            muted: false,
            music: 100,
            effects: 100,
            haptics: true,
            flipper_sensitivity: 100,
            slower_game: false,
            left_handed: false,
            reduced_motion: None,
            high_contrast: false,
            top_down: false,
            difficulty: 0,
            name: String::new(),
            ball: None,
            trail: Vec::new(),
            keys: Vec::new(),
            unknown_keys: Object::new(),
        }
    }
}

impl Settings {
    /// The gain for a volume in percent. It is squared, so that the notches sound even.
    pub fn gain(&self, percent: u32) -> f64 {
        if self.muted { 0.0 } else { f64::from(percent * percent) / 10_000.0 }
    }

    /// The game's time for each ms of the player's.
    pub fn pace(&self) -> f64 {
        if self.slower_game { SLOWER_PACE } else { 1.0 }
    }
}
