//! The colours that parts and the score display are drawn in, and images to draw in their place.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::graphics::{Colour, Picture};

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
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
    pub display: DisplayKind,
    pub images: Images,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum DisplayKind {
    Dots,
    /// Drums with figures on them, which turn to the sound of chimes.
    Reels,
}

impl Default for Theme {
    fn default() -> Self {
        Self {
            background: Colour::hex(0x10142c),
            trim: Colour::hex(0xb9c4d8),
            plastic: Colour::hex(0x3868d0),
            highlight: Colour::hex(0x6ff2cf),
            text: Colour::WHITE,
            music: None,
            lift: None,
            display: DisplayKind::Dots,
            images: Images::default(),
        }
    }
}

/// Each takes the place of a drawing. Those in games.json serve every table that has none of its own.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Images {
    /// In place of the art under the parts.
    pub playfield: Option<Picture>,
    pub ball: Option<Picture>,
    /// A left flipper, level and pointing right, with its anchor on the pivot.
    pub flipper: Option<Picture>,
    pub bumper: Option<Picture>,
    pub peg: Option<Picture>,
    /// Without this a target is `peg` with a star on it.
    pub target_peg: Option<Picture>,
    pub brick: Option<Picture>,
    pub paddle: Option<Picture>,
}

impl Images {
    pub const NONE: Self = Self {
        playfield: None,
        ball: None,
        flipper: None,
        bumper: None,
        peg: None,
        target_peg: None,
        brick: None,
        paddle: None,
    };

    pub fn all(&self) -> impl Iterator<Item = &Picture> {
        let Self { playfield, ball, flipper, bumper, peg, target_peg, brick, paddle } = self;
        [playfield, ball, flipper, bumper, peg, target_peg, brick, paddle].into_iter().flatten()
    }
}
