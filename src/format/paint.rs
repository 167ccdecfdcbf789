//! Colours and gradients.

use std::fmt;

use crate::data::{self, Describe, Fault, Json, Read, Rule, Schema, Write};
use crate::physics::Vec2;

/// Red, green, blue and alpha. Files and canvases both write it `#rrggbb` or `#rrggbbaa`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Colour(pub [u8; 4]);

impl Colour {
    pub const BLACK: Self = Self::hex(0x000000);
    pub const WHITE: Self = Self::hex(0xffffff);

    pub const fn hex(rgb: u32) -> Self {
        Self((rgb << 8 | 0xff).to_be_bytes())
    }

    /// The same colour with its opacity multiplied by `opacity`.
    #[must_use]
    pub fn faded(self, opacity: f64) -> Self {
        let [red, green, blue, alpha] = self.0;
        Self([red, green, blue, (f64::from(alpha) * opacity).round() as u8])
    }

    /// The colour a `share` of the way to `other`.
    #[must_use]
    pub fn mixed(self, other: Self, share: f64) -> Self {
        Self([0, 1, 2, 3].map(|i| {
            (f64::from(self.0[i]) * (1.0 - share) + f64::from(other.0[i]) * share).round() as u8
        }))
    }

    #[must_use]
    pub fn lighter(self, share: f64) -> Self {
        self.mixed(Self::WHITE, share)
    }

    #[must_use]
    pub fn darker(self, share: f64) -> Self {
        self.mixed(Self::BLACK, share)
    }
}

impl Read for Colour {
    fn read(&mut self, json: &Json, _: &Rule) -> Result<(), Fault> {
        let digits = json.text().unwrap_or_default().strip_prefix('#').unwrap_or_default();
        let number =
            digits.chars().try_fold(0, |number, digit| Some(number << 4 | digit.to_digit(16)?));
        *self = match (digits.len(), number) {
            (6, Some(rgb)) => Self::hex(rgb),
            (8, Some(rgba)) => Self(rgba.to_be_bytes()),
            _ => return Err(json.is_not("a colour as #rrggbb or #rrggbbaa")),
        };
        Ok(())
    }
}

impl Write for Colour {
    fn write(&self) -> Json {
        let text = format!("#{:08x}", u32::from_be_bytes(self.0));
        text.strip_suffix("ff").unwrap_or(&text).write()
    }
}

impl Describe for Colour {
    fn describe(schema: &mut Schema, _: &Rule) -> Json {
        schema.define("Colour", "#rrggbb or #rrggbbaa.", |_| {
            Schema::of_type("string").with("pattern", "^#([0-9a-fA-F]{2}){3,4}$".write())
        })
    }
}

/// As CSS. Old mini-game canvases do not read eight hex digits, so translucent colours use `rgba`.
impl fmt::Display for Colour {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            [red, green, blue, 255] => write!(out, "#{red:02x}{green:02x}{blue:02x}"),
            [red, green, blue, alpha] => {
                write!(out, "rgba({red},{green},{blue},0.{:03})", u32::from(alpha) * 1000 / 255)
            }
        }
    }
}

/// Colours at places from 0 to 1: along a line, or outwards from `from` if there is a `radius`.
#[derive(Clone, Debug, PartialEq, Read)]
pub struct Gradient {
    #[key(default)]
    pub from: Vec2,
    #[key(default)]
    pub to: Vec2,
    #[key(0..=20_000, default)]
    pub radius: f64,
    /// Each is a place and a colour.
    #[key(0..=1)]
    pub stops: Vec<(f64, Colour)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Paint {
    Solid(Colour),
    Gradient(Gradient),
}

impl Paint {
    pub fn linear(from: Vec2, to: Vec2, stops: &[(f64, Colour)]) -> Self {
        Self::Gradient(Gradient { from, to, radius: 0.0, stops: stops.to_vec() })
    }

    pub fn radial(centre: Vec2, radius: f64, stops: &[(f64, Colour)]) -> Self {
        Self::Gradient(Gradient { from: centre, to: centre, radius, stops: stops.to_vec() })
    }
}

impl From<Colour> for Paint {
    fn from(colour: Colour) -> Self {
        Self::Solid(colour)
    }
}

impl Default for Paint {
    fn default() -> Self {
        Colour::BLACK.into()
    }
}

impl Read for Paint {
    fn read(&mut self, json: &Json, _: &Rule) -> Result<(), Fault> {
        *self = match json {
            Json::Object(_) => Self::Gradient(data::read(json)?),
            _ => Self::Solid(data::read(json)?),
        };
        Ok(())
    }
}

impl Describe for Paint {
    fn describe(schema: &mut Schema, _: &Rule) -> Json {
        schema.define("Paint", "A colour or a gradient.", |schema| {
            let choices = [Colour::describe, Gradient::describe].map(|it| it(schema, &Rule::PLAIN));
            Json::EMPTY.with("anyOf", Json::List(choices.into()))
        })
    }
}
