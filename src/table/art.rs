//! Vector art: shapes and text that are painted and never hit.

use super::part_list::check_limit;
use crate::data::{Fault, Read};
use crate::format::{Paint, Path, Picture};
use crate::physics::Vec2;

/// Once every repeat is counted.
const MAX_MARKS: usize = 50_000;
/// A long path or text counts as another shape for each so many of its curves or letters.
const STROKES_PER_MARK: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Read)]
pub enum Layer {
    /// Under the parts.
    Playfield,
    /// On top of walls and plastics.
    Raised,
    /// Above the ball, as the apron is.
    Cover,
    /// What a toy looks like, about its own centre.
    Toy,
}

/// A shape, some text, an image, a group, or any mix of them, with where and how often to paint it.
#[derive(Clone, Debug, Read)]
#[key(default)]
pub struct Art {
    /// For whoever reads the file.
    pub note: String,
    /// Only on the outermost items.
    pub layer: Layer,

    pub path: Option<Path>,
    /// The radius of a circle about the origin.
    #[key(0..=20_000)]
    pub circle: f64,
    /// Centred on the origin.
    pub text: String,
    /// Of the text.
    #[key(4..=400, default = 24)]
    pub size: u32,
    pub fill: Option<Paint>,
    pub stroke: Option<Paint>,
    /// Of the stroke.
    #[key(0..=1000, default = 1.0)]
    pub width: f64,
    pub image: Option<Picture>,
    pub group: Vec<Art>,

    pub at: Vec2,
    #[key(0..=100, default = 1.0)]
    pub scale: f64,
    #[key(-360..=360)]
    pub rotate: f64,
    #[key(0..=1, default = 1.0)]
    pub opacity: f64,

    /// Paints it at each of these offsets from `at`, and not at `at` itself.
    pub copies: Vec<Vec2>,
    pub repeat: Option<Repeat>,
    pub scatter: Option<Scatter>,
    /// Paints it again, reflected in the vertical line at this x.
    pub mirror: Option<f64>,
}

/// Copies that each move by `step` and turn by `turn` from the one before.
#[derive(Clone, Copy, Debug, Read)]
pub struct Repeat {
    #[key(1..=1000)]
    pub count: u32,
    #[key(default)]
    pub step: Vec2,
    #[key(-360..=360, default)]
    pub turn: f64,
}

/// Copies of assorted sizes, strewn over an `area` that has `at` as its top left corner.
#[derive(Clone, Copy, Debug, Read)]
pub struct Scatter {
    #[key(1..=1000)]
    pub count: u32,
    pub area: Vec2,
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
        let stops = |paint: &Option<Paint>| {
            if let Some(Paint::Gradient(it)) = paint { it.stops.len() } else { 0 }
        };
        let strokes = item.path.as_ref().map_or(0, |path| path.0.len())
            + item.text.len()
            + stops(&item.fill)
            + stops(&item.stroke);
        let own = 1 + strokes / STROKES_PER_MARK;
        factors
            .into_iter()
            .fold(count_marks(&item.group).saturating_add(own), usize::saturating_mul)
    };
    art.iter().map(count).fold(0, usize::saturating_add)
}

/// Hands over every image in some art.
pub(super) fn find_pictures<'a>(art: &'a [Art], take: &mut dyn FnMut(&'a Picture)) {
    for item in art {
        item.image.iter().for_each(&mut *take);
        find_pictures(&item.group, take);
    }
}
