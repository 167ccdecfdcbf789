//! Vector art: shapes and text that are painted and never hit.

use serde::Deserialize;

use super::part_list::check_limit;
use crate::format::{Fault, Paint, Path, angle, point, points, whole, within};
use crate::physics::Vec2;

/// Once every repeat is counted.
const MAX_MARKS: usize = 50_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Layer {
    /// Under the parts.
    #[default]
    Playfield,
    /// On top of walls and plastics.
    Raised,
    /// Above the ball, as the apron is.
    Cover,
    /// What a toy looks like, about its own centre.
    Toy,
}

/// A shape, some text, a group, or any mix of them, with where and how often to paint it.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Art {
    /// For whoever reads the file.
    pub note: String,
    /// Only on the outermost items.
    pub layer: Layer,

    pub path: Option<Path>,
    /// The radius of a circle about the origin.
    #[serde(deserialize_with = "within::<0, 20_000, _>")]
    pub circle: f64,
    /// Centred on the origin.
    pub text: String,
    #[serde(deserialize_with = "whole::<4, 400, _>")]
    pub size: u32,
    pub fill: Option<Paint>,
    pub stroke: Option<Paint>,
    #[serde(deserialize_with = "within::<0, 1000, _>")]
    pub width: f64,
    pub group: Vec<Art>,

    #[serde(deserialize_with = "point")]
    pub at: Vec2,
    #[serde(deserialize_with = "within::<0, 100, _>")]
    pub scale: f64,
    #[serde(deserialize_with = "angle")]
    pub rotate: f64,
    #[serde(deserialize_with = "within::<0, 1, _>")]
    pub opacity: f64,

    /// Paints it at each of these offsets from `at`, and not at `at` itself.
    #[serde(deserialize_with = "points")]
    pub copies: Vec<Vec2>,
    pub repeat: Option<Repeat>,
    pub scatter: Option<Scatter>,
    /// Paints it again, reflected in the vertical line at this x.
    pub mirror: Option<f64>,
}

/// Copies that each move by `step` and turn by `turn` from the one before.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Repeat {
    #[serde(deserialize_with = "whole::<1, 1000, _>")]
    pub count: u32,
    #[serde(default, deserialize_with = "point")]
    pub step: Vec2,
    #[serde(default, deserialize_with = "angle")]
    pub turn: f64,
}

/// Copies of assorted sizes, strewn over an `area` that has `at` as its top left corner.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scatter {
    #[serde(deserialize_with = "whole::<1, 1000, _>")]
    pub count: u32,
    #[serde(deserialize_with = "point")]
    pub area: Vec2,
}

impl Default for Art {
    fn default() -> Self {
        Self {
            note: String::new(),
            layer: Layer::default(),
            path: None,
            circle: 0.0,
            text: String::new(),
            size: 24,
            fill: None,
            stroke: None,
            width: 1.0,
            group: Vec::new(),
            at: Vec2::ZERO,
            scale: 1.0,
            rotate: 0.0,
            opacity: 1.0,
            copies: Vec::new(),
            repeat: None,
            scatter: None,
            mirror: None,
        }
    }
}

/// Refuses art whose repeats multiply up to more than can be painted.
pub(super) fn check(art: &[Art]) -> Result<(), Fault> {
    check_limit(count_marks(art), MAX_MARKS, "shapes, counting every copy")
}

fn count_marks(art: &[Art]) -> usize {
    let count = |item: &Art| {
        let factors = [
            item.copies.len().max(1),
            item.repeat.map_or(1, |repeat| repeat.count as usize),
            item.scatter.map_or(1, |scatter| scatter.count as usize),
            item.mirror.map_or(1, |_| 2),
        ];
        factors.into_iter().fold(count_marks(&item.group).saturating_add(1), usize::saturating_mul)
    };
    art.iter().map(count).fold(0, usize::saturating_add)
}
