//! What the player has chosen.

use super::keys::Binding;
use crate::data::{Read, Write};

/// The share of its usual speed that a slower game has.
pub const SLOWER_PACE: f64 = 0.7;
/// The least and the most flipper sensitivity, in percent.
pub const SENSITIVITY: [u32; 2] = [80, 120];

#[derive(Clone, Debug, Read, Write)]
#[key(default)]
pub struct Settings {
    /// When they were last changed, in ms since 1970. Of two tabs' settings, the later win.
    pub changed: u64,
    /// Without this, the host's.
    pub language: Option<String>,
    pub muted: bool,
    #[key(0..=100, default = 100)]
    pub music: u32,
    #[key(0..=100, default = 100)]
    pub effects: u32,
    #[key(default = true)]
    pub haptics: bool,
    #[key(80..=120, default = 100)]
    pub flipper_sensitivity: u32,
    pub slower_game: bool,
    pub left_handed: bool,
    /// Without this, as the system has it.
    pub reduced_motion: Option<bool>,
    pub high_contrast: bool,
    /// These come before the usual keys.
    pub keys: Vec<Binding>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Language,
    Sound,
    Music,
    Effects,
    Haptics,
    FlipperSensitivity,
    SlowerGame,
    LeftHanded,
    ReducedMotion,
    HighContrast,
    /// Puts the keys back as they were.
    Keys,
}

impl Settings {
    /// Moves a number a notch down or up, and anything else on to its next value.
    pub fn turn(&mut self, setting: Setting, way: i32, next_language: &str) {
        let step = |number: &mut u32, notch: i32, [least, most]: [u32; 2]| {
            *number = number.saturating_add_signed(way * notch).clamp(least, most);
        };
        match setting {
            Setting::Language => self.language = Some(next_language.to_owned()),
            Setting::Sound => self.muted ^= true,
            Setting::Music => step(&mut self.music, 10, [0, 100]),
            Setting::Effects => step(&mut self.effects, 10, [0, 100]),
            Setting::Haptics => self.haptics ^= true,
            Setting::FlipperSensitivity => step(&mut self.flipper_sensitivity, 5, SENSITIVITY),
            Setting::SlowerGame => self.slower_game ^= true,
            Setting::LeftHanded => self.left_handed ^= true,
            Setting::ReducedMotion => {
                self.reduced_motion = match self.reduced_motion {
                    None => Some(true),
                    Some(true) => Some(false),
                    Some(false) => None,
                }
            }
            Setting::HighContrast => self.high_contrast ^= true,
            Setting::Keys => self.keys.clear(),
        }
    }

    /// The gain for a volume in percent. It is squared, so that the notches sound even.
    pub fn gain(&self, percent: u32) -> f64 {
        if self.muted { 0.0 } else { f64::from(percent * percent) / 10_000.0 }
    }

    pub fn pace(&self) -> f64 {
        if self.slower_game { SLOWER_PACE } else { 1.0 }
    }
}
