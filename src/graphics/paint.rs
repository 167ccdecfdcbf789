//! Colours and gradients.

use std::borrow::Cow;
use std::fmt;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::value::MapAccessDeserializer;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::error::Error;
use crate::json::{self, Number, Point, Value};
use crate::physics::Vec2;

/// Red, green, blue and alpha. Files and canvases both write it `#rrggbb` or `#rrggbbaa`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Value")]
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

    /// From 0 to 1, as the Web Content Accessibility Guidelines define it.
    pub fn luminance(self) -> f64 {
        let linear = |channel: u8| match f64::from(channel) / 255.0 {
            level @ ..=0.04045 => level / 12.92,
            level => ((level + 0.055) / 1.055).powf(2.4),
        };
        let [red, green, blue, _] = self.0;
        0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue)
    }

    /// The ratio, from 1 to 21, by which it stands out when it is painted on a background.
    pub fn contrast(self, background: Self) -> f64 {
        let shown = background.mixed(self, f64::from(self.0[3]) / 255.0);
        let [ink, paper] = [shown, background].map(|colour| colour.luminance() + 0.05);
        ink.max(paper) / ink.min(paper)
    }
}

impl TryFrom<Value> for Colour {
    type Error = Error;

    fn try_from(json: Value) -> Result<Self, Error> {
        let digits = json.as_str().and_then(|text| text.strip_prefix('#')).unwrap_or_default();
        let is_hex = digits.chars().all(|digit| digit.is_ascii_hexdigit());
        match (digits.len(), u32::from_str_radix(digits, 16)) {
            (6, Ok(rgb)) if is_hex => Ok(Self::hex(rgb)),
            (8, Ok(rgba)) if is_hex => Ok(Self(rgba.to_be_bytes())),
            _ => Err(json::mismatch("a colour as #rrggbb or #rrggbbaa", &json)),
        }
    }
}

impl Serialize for Colour {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let text = format!("#{:08x}", u32::from_be_bytes(self.0));
        serializer.serialize_str(text.strip_suffix("ff").unwrap_or(&text))
    }
}

impl JsonSchema for Colour {
    fn schema_name() -> Cow<'static, str> {
        "Colour".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({
            "type": "string",
            "pattern": "^#([0-9a-fA-F]{2}){3,4}$",
            "description": "#rrggbb or #rrggbbaa.",
        })
    }
}

/// As CSS. Old mini-game canvases do not read eight hex digits, so translucent colours use `rgba`.
impl fmt::Display for Colour {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            [red, green, blue, 255] => {
                write!(out, "#{:06x}", u32::from_be_bytes([0, red, green, blue]))
            }
            [red, green, blue, alpha] => {
                write!(out, "rgba({red},{green},{blue},0.{:03})", u32::from(alpha) * 1000 / 255)
            }
        }
    }
}

/// Colours at places from 0 to 1: along a line, or outwards from `from` if there is a `radius`.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Gradient {
    #[serde(default, with = "Point::<Vec2>")]
    pub from: Vec2,
    #[serde(default, with = "Point::<Vec2>")]
    pub to: Vec2,
    #[serde(default, with = "Number::<0, 20_000>")]
    pub radius: f64,
    /// Each is a place and a colour.
    #[serde(deserialize_with = "read_stops")]
    #[schemars(with = "Vec<Stop>")]
    pub stops: Vec<(f64, Colour)>,
}

#[derive(Deserialize, JsonSchema)]
#[schemars(inline)]
struct Stop(#[serde(with = "Number::<0, 1>")] f64, Colour);

fn read_stops<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<(f64, Colour)>, D::Error> {
    let stops = Vec::<Stop>::deserialize(deserializer)?;
    Ok(stops.into_iter().map(|Stop(place, colour)| (place, colour)).collect())
}

/// A colour or a gradient.
#[derive(Clone, Debug, PartialEq, JsonSchema)]
#[schemars(untagged)]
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

/// Not `#[serde(untagged)]`, which would hide what is wrong inside a gradient.
impl<'de> Deserialize<'de> for Paint {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(PaintVisitor)
    }
}

struct PaintVisitor;

impl<'de> de::Visitor<'de> for PaintVisitor {
    type Value = Paint;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a colour or a gradient")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Paint, E> {
        Colour::try_from(Value::from(text)).map(Paint::Solid).map_err(E::custom)
    }

    fn visit_map<A: de::MapAccess<'de>>(self, keys: A) -> Result<Paint, A::Error> {
        Gradient::deserialize(MapAccessDeserializer::new(keys)).map(Paint::Gradient)
    }
}
