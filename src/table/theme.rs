//! The colours that parts and the score display are drawn in, and images to draw in their place.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::error::Error;
use crate::graphics::{Colour, Picture};

/// The least contrast at which small text is easy to read.
pub const LEGIBLE_CONTRAST: f64 = 4.5;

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
    /// In 3D the lamps on the back wall are paper lanterns. Otherwise they are plain bulbs.
    pub lanterns: bool,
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
            lanterns: true,
            images: Images::default(),
        }
    }
}

impl Theme {
    /// Whether dark text suits its background better than light text.
    pub fn is_light(&self) -> bool {
        let [red, green, blue, _] = self.background.0.map(u32::from);
        // Not by `luminance`, since this is asked in every frame.
        3 * red + 6 * green + blue > 1400
    }

    /// A colour to write in. On a dark background it is lighter by `share`, and on a light one as much
    /// darker as it takes to be read.
    pub fn ink(&self, colour: Colour, share: f64) -> Colour {
        if !self.is_light() {
            return colour.lighter(share);
        }
        let mut shades = (0..10).map(|tenths| colour.darker(f64::from(tenths) / 10.0));
        let is_legible = |shade: &Colour| shade.contrast(self.background) >= LEGIBLE_CONTRAST;
        shades.find(is_legible).unwrap_or(Colour::BLACK)
    }

    /// A colour to write on: darker by `share` in a dark theme, and lighter in a light one.
    pub fn shade(&self, colour: Colour, share: f64) -> Colour {
        if self.is_light() { colour.lighter(share) } else { colour.darker(share) }
    }

    /// For words on a button of the trim's colour.
    pub fn ink_on_trim(&self) -> Colour {
        let face = self.trim.lighter(0.2);
        let is_text_better = self.text.contrast(face) > self.background.contrast(face);
        if is_text_better { self.text } else { self.background }
    }
}

/// Each takes the place of a drawing. Those in games.json serve every table that has none of its own.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Images {
    /// Under the parts, and over the art.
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

    /// These are painted into layers that are kept, so they cannot move.
    pub fn check(&self) -> Result<(), Error> {
        if !self.all().any(Picture::is_animated) {
            return Ok(());
        }
        let problem = "these cannot have `frames`: give the part an `image` of its own";
        Err(Error::new(problem).in_key("images").in_key("theme"))
    }

    pub fn all(&self) -> impl Iterator<Item = &Picture> {
        let Self { playfield, ball, flipper, bumper, peg, target_peg, brick, paddle } = self;
        [playfield, ball, flipper, bumper, peg, target_peg, brick, paddle].into_iter().flatten()
    }
}
