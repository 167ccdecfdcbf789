//! An image from the resource manifest, or several that play in turn.

use std::fmt;

use schemars::JsonSchema;
use serde::de::value::MapAccessDeserializer;
use serde::{Deserialize, Deserializer, de};

use crate::json::{Number, Within};
use crate::physics::{Vec2, vec2};

const MAX_FRAMES: usize = 64;

/// An image, and how it lies on whatever it stands for.
#[derive(Clone, Debug, JsonSchema)]
#[schemars(with = "PictureInFile")]
pub struct Picture {
    /// Their names in the resource manifest. There is at least one.
    frames: Vec<String>,
    fps: f64,
    pub size: Option<Vec2>,
    pub anchor: Vec2,
    /// Left for right, on a mirrored part.
    pub is_flipped: bool,
}

#[derive(JsonSchema)]
#[schemars(untagged, rename = "Picture")]
#[expect(dead_code, reason = "it only describes the two forms, for the schema")]
enum PictureInFile {
    Name(String),
    Keys(PictureKeys),
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct PictureKeys {
    /// Its name in the resource manifest, or in a sprite sheet.
    name: Option<String>,
    /// In place of `name`, the images of an animation.
    #[serde(default)]
    frames: Vec<String>,
    /// Frames a second.
    #[serde(default = "default_fps", with = "Number::<1, 60>")]
    fps: f64,
    /// In px. Without this it fits whatever it stands for.
    #[serde(default, with = "Within::<Option<Vec2>, 1, 4096>")]
    size: Option<Vec2>,
    /// The point of it that goes on the part's centre or pivot, as shares of its width and height.
    #[serde(default = "default_anchor", with = "Within::<Vec2, 0, 1>")]
    anchor: Vec2,
}

fn default_fps() -> f64 {
    8.0
}

fn default_anchor() -> Vec2 {
    vec2(0.5, 0.5)
}

impl Picture {
    pub fn frames(&self) -> &[String] {
        &self.frames
    }

    pub fn is_animated(&self) -> bool {
        self.frames.len() > 1
    }

    /// The place in [`Self::frames`] of the one that shows at a time.
    pub fn frame_at(&self, time_ms: u32) -> usize {
        (f64::from(time_ms) * self.fps / 1000.0) as usize % self.frames.len()
    }

    #[must_use]
    pub fn flipped(&self) -> Self {
        Self { is_flipped: !self.is_flipped, ..self.clone() }
    }
}

/// Not `#[serde(untagged)]`, which would hide what is wrong with its keys.
impl<'de> Deserialize<'de> for Picture {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(PictureVisitor)
    }
}

struct PictureVisitor;

impl<'de> de::Visitor<'de> for PictureVisitor {
    type Value = Picture;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("the name of an image, or an object")
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<Picture, E> {
        Ok(Picture {
            frames: vec![name.to_owned()],
            fps: default_fps(),
            size: None,
            anchor: default_anchor(),
            is_flipped: false,
        })
    }

    fn visit_map<A: de::MapAccess<'de>>(self, keys: A) -> Result<Picture, A::Error> {
        let PictureKeys { name, frames, fps, size, anchor } =
            PictureKeys::deserialize(MapAccessDeserializer::new(keys))?;
        let frames = match (name, frames.len()) {
            (Some(name), 0) => vec![name],
            (None, 1..=MAX_FRAMES) => frames,
            _ => return Err(de::Error::custom("expected a `name`, or else 1 to 64 `frames`")),
        };
        Ok(Picture { frames, fps, size, anchor, is_flipped: false })
    }
}
