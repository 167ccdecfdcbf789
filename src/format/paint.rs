//! Colours and gradients.

use std::fmt;

use serde::Deserialize;
use serde::de::value::MapAccessDeserializer;
use serde::de::{Deserializer, Error, MapAccess, Visitor};

use super::{point, within};
use crate::physics::Vec2;

/// Red, green, blue and alpha. Files and canvases both write it `#rrggbb` or `#rrggbbaa`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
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

impl TryFrom<String> for Colour {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let digits = text
            .strip_prefix('#')
            .filter(|digits| digits.bytes().all(|byte| byte.is_ascii_hexdigit()));
        match digits.map(|digits| (digits.len(), u32::from_str_radix(digits, 16))) {
            Some((6, Ok(rgb))) => Ok(Self::hex(rgb)),
            Some((8, Ok(rgba))) => Ok(Self(rgba.to_be_bytes())),
            _ => Err(format!("expected a colour as #rrggbb or #rrggbbaa, found `{text}`")),
        }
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
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gradient {
    #[serde(default, deserialize_with = "point")]
    pub from: Vec2,
    #[serde(default, deserialize_with = "point")]
    pub to: Vec2,
    #[serde(default, deserialize_with = "within::<0, 20_000, _>")]
    pub radius: f64,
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

impl<'de> Deserialize<'de> for Paint {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        reader.deserialize_any(PaintVisitor)
    }
}

struct PaintVisitor;

impl<'de> Visitor<'de> for PaintVisitor {
    type Value = Paint;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a colour or a gradient")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Paint, E> {
        Colour::try_from(text.to_owned()).map(Paint::Solid).map_err(E::custom)
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Paint, A::Error> {
        let gradient = Gradient::deserialize(MapAccessDeserializer::new(map))?;
        if gradient.stops.iter().any(|(place, _)| !(0.0..=1.0).contains(place)) {
            return Err(Error::custom("expected every stop to be from 0 to 1"));
        }
        Ok(Paint::Gradient(gradient))
    }
}
