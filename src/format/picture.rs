//! A PNG or a JPEG from the resource manifest.

use crate::data::Read;
use crate::physics::{Vec2, vec2};

/// An image, and how it lies on whatever it stands for.
#[derive(Clone, Debug, Read)]
pub struct Picture {
    /// Its name in the resource manifest.
    pub name: String,
    /// In px. Without this it fits whatever it stands for.
    #[key(1..=4096)]
    pub size: Option<Vec2>,
    /// The point of it that goes on the part's centre or pivot, as shares of its width and height.
    #[key(0..=1, default = vec2(0.5, 0.5))]
    pub anchor: Vec2,
}
