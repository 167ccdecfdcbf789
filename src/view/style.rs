//! How this player wants things drawn. Every brush carries it.

use super::Language;
use crate::format::Colour;
use crate::table::{Images, Theme};

#[derive(Debug)]
pub struct Style {
    pub language: Language,
    /// For tables that have none of their own.
    pub images: Images,
    /// Reduced motion: no shakes, sparks, light shows or zooms.
    pub is_calm: bool,
    /// High contrast: plain bright parts on black.
    pub is_stark: bool,
    /// The device is slow, so there are fewer sparks.
    pub is_frugal: bool,
}

static STARK: Theme = Theme {
    background: Colour::BLACK,
    trim: Colour::hex(0xffe000),
    plastic: Colour::hex(0x2f80ff),
    highlight: Colour::hex(0x30ffd0),
    text: Colour::WHITE,
    music: None,
    lift: None,
    images: Images::NONE,
};

impl Style {
    pub const PLAIN: Self = Self {
        language: Language::NONE,
        images: Images::NONE,
        is_calm: false,
        is_stark: false,
        is_frugal: false,
    };

    /// The colours to use in place of a theme's.
    pub fn colours<'a>(&self, theme: &'a Theme) -> &'a Theme {
        if self.is_stark { &STARK } else { theme }
    }
}
