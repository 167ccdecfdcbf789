//! Finds the text of a theme that would be hard to read.

use serde::Serialize;

use crate::graphics::Colour;
use crate::table::{LEGIBLE_CONTRAST, Theme};

/// Titles and buttons are large, so they need less.
const LARGE_CONTRAST: f64 = 3.0;

#[derive(Debug, Serialize)]
pub struct FaintText {
    /// The theme's keys for the ink, and for what it is on.
    pub ink: &'static str,
    pub paper: &'static str,
    pub contrast: f64,
    pub least: f64,
}

/// Each colour is taken as it is written in, which on a light theme may be darker.
pub fn faint_texts(theme: &Theme) -> Vec<FaintText> {
    let on_background = |ink, colour: Colour, least| FaintText {
        ink,
        paper: "background",
        contrast: colour.contrast(theme.background),
        least,
    };
    let texts = [
        on_background("text", theme.text, LEGIBLE_CONTRAST),
        on_background("highlight", theme.ink(theme.highlight, 0.0), LEGIBLE_CONTRAST),
        on_background("trim", theme.ink(theme.trim, 0.25), LARGE_CONTRAST),
        FaintText {
            ink: if theme.ink_on_trim() == theme.text { "text" } else { "background" },
            paper: "trim",
            contrast: theme.ink_on_trim().contrast(theme.trim.lighter(0.2)),
            least: LARGE_CONTRAST,
        },
    ];
    texts.into_iter().filter(|text| text.contrast < text.least).collect()
}
