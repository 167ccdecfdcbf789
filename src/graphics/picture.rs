//! A PNG or a JPEG from the resource manifest.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::json::Within;
use crate::physics::{Vec2, vec2};

/// An image, and how it lies on whatever it stands for.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Picture {
    /// Its name in the resource manifest.
    pub name: String,
    /// In px. Without this it fits whatever it stands for.
    #[serde(default, with = "Within::<Option<Vec2>, 1, 4096>")]
    pub size: Option<Vec2>,
    /// The point of it that goes on the part's centre or pivot, as shares of its width and height.
    #[serde(default = "default_anchor", with = "Within::<Vec2, 0, 1>")]
    pub anchor: Vec2,
}

fn default_anchor() -> Vec2 {
    vec2(0.5, 0.5)
}
