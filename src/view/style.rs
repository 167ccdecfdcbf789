//! How this player wants things drawn. Every brush carries it.

use super::Language;
use crate::graphics::Colour;
use crate::table::{DisplayKind, Images, Theme};

/// A trail goes from one of its colours to the next in this long, in ms.
const TRAIL_COLOUR_MS: u32 = 450;

#[derive(Debug)]
pub struct Style {
    pub language: Language,
    /// For tables that have none of their own.
    pub images: Images,
    /// Reduced motion: no shakes, sparks, light shows or zooms.
    pub reduced_motion: bool,
    /// High contrast: plain bright parts on black.
    pub high_contrast: bool,
    /// The device is slow, so there are fewer sparks.
    pub fewer_effects: bool,
    /// The look that the player has chosen: the ball's tint, and the colours that its trail goes through.
    pub ball: Option<Colour>,
    pub trail: Vec<Colour>,
}

static HIGH_CONTRAST: Theme = Theme {
    background: Colour::BLACK,
    trim: Colour::hex(0xffe000),
    plastic: Colour::hex(0x2f80ff),
    highlight: Colour::hex(0x30ffd0),
    text: Colour::WHITE,
    music: None,
    lift: None,
    lanterns: false,
    display: DisplayKind::Dots,
    images: Images::NONE,
};

impl Style {
    pub const PLAIN: Self = Self {
        language: Language::NONE,
        images: Images::NONE,
        reduced_motion: false,
        high_contrast: false,
        fewer_effects: false,
        ball: None,
        trail: Vec::new(),
    };

    pub fn trail_colour(&self, time_ms: u32) -> Option<Colour> {
        let step = (time_ms / TRAIL_COLOUR_MS) as usize;
        let colour = |step: usize| Some(self.trail[step.checked_rem(self.trail.len())?]);
        let share = f64::from(time_ms % TRAIL_COLOUR_MS) / f64::from(TRAIL_COLOUR_MS);
        Some(colour(step)?.mixed(colour(step + 1)?, share))
    }

    /// The colours to use in place of a theme's.
    pub fn colours<'a>(&self, theme: &'a Theme) -> &'a Theme {
        if self.high_contrast { &HIGH_CONTRAST } else { theme }
    }
}
