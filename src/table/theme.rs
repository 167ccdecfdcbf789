//! The colours that parts and the score display are drawn in.

use serde::Deserialize;

use crate::format::Colour;

#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Theme {
    /// Behind everything, and behind text.
    pub background: Colour,
    /// Rails, rims and the score.
    pub trim: Colour,
    /// Plastics, bumpers and the flippers' rubber.
    pub plastic: Colour,
    /// Whatever asks for the player's attention.
    pub highlight: Colour,
    /// Text, rubber bands and the flippers' bats.
    pub text: Colour,
    /// The loop that plays under the table, by its name in the resource manifest.
    pub music: Option<String>,
    /// A loop that joins it, in time, during a multiball.
    pub lift: Option<String>,
}

impl Default for Theme {
    fn default() -> Self {
        Self {
            background: Colour::hex(0x10142c),
            trim: Colour::hex(0xb9c4d8),
            plastic: Colour::hex(0x3868d0),
            highlight: Colour::hex(0x6ff2cf),
            text: Colour::hex(0xffffff),
            music: None,
            lift: None,
        }
    }
}
