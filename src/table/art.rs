//! Vector art: shapes and text that are painted and never hit.

use schemars::JsonSchema;
use serde::Deserialize;

use super::Mode;
use super::limits::check_limit;
use super::part_list::PartList;
use super::pinball_rules::{Link, Linker};
use crate::error::Error;
use crate::graphics::{Paint, Path, Picture};
use crate::json::{Number, Point, Points, Whole};
use crate::parts::{Kind, LevelNumber};
use crate::physics::{Level, Vec2};

/// Once every repeat is counted.
const MAX_MARKS: usize = 50_000;
/// A long path or text counts as another shape for each so many of its curves or letters.
const STROKES_PER_MARK: usize = 32;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Layer {
    /// Under the parts.
    #[default]
    Playfield,
    /// On top of walls and plastics.
    Raised,
    /// Above the ball, as the apron is.
    Cover,
    /// What a toy or a character looks like, about its own centre.
    Toy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Pose {
    Calm,
    Hurt,
    Beaten,
}

/// A shape, some text, an image, a group, or any mix of them, with where and how often to paint it.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Art {
    /// For whoever reads the file.
    pub note: String,
    /// Only on the outermost items.
    pub layer: Layer,
    /// The playfield that it is on. Only on the outermost items.
    #[serde(with = "LevelNumber")]
    pub level: Level,
    /// On the `toy` layer, the id of the character that it is a piece of. Each is above the last.
    pub part: String,
    /// The only pose in which this piece shows.
    pub pose: Option<Pose>,
    /// How many degrees this piece swings about its `at`, to each side.
    #[serde(with = "Number::<-180, 180>")]
    pub wag: f64,
    /// How far this piece moves towards the ball, as eyes do.
    #[serde(with = "Number::<0, 100>")]
    pub gaze: f64,

    pub path: Option<Path>,
    /// The radius of a circle about the origin.
    #[serde(with = "Number::<0, 20_000>")]
    pub circle: f64,
    /// Centred on the origin.
    pub text: String,
    /// Of the text.
    #[serde(with = "Whole::<4, 400>")]
    pub size: u32,
    pub fill: Option<Paint>,
    pub stroke: Option<Paint>,
    /// Of the stroke.
    #[serde(with = "Number::<0, 1000>")]
    pub width: f64,
    pub image: Option<Picture>,
    pub group: Vec<Art>,

    #[serde(with = "Point::<Vec2>")]
    pub at: Vec2,
    #[serde(with = "Number::<0, 100>")]
    pub scale: f64,
    #[serde(with = "Number::<-360, 360>")]
    pub rotate: f64,
    #[serde(with = "Number::<0, 1>")]
    pub opacity: f64,

    /// Paints it at each of these offsets from `at`, and not at `at` itself.
    #[serde(with = "Points")]
    pub copies: Vec<Vec2>,
    pub repeat: Option<Repeat>,
    pub scatter: Option<Scatter>,
    /// Paints it again, reflected in the vertical line at this x.
    #[serde(with = "Point::<Option<f64>>")]
    pub mirror: Option<f64>,
}

impl Default for Art {
    fn default() -> Self {
        Self {
            note: String::new(),
            layer: Layer::default(),
            level: 0,
            part: String::new(),
            pose: None,
            wag: 0.0,
            gaze: 0.0,
            path: None,
            circle: 0.0,
            text: String::new(),
            size: 24,
            fill: None,
            stroke: None,
            width: 1.0,
            image: None,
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

impl Art {
    /// For an outermost item.
    pub fn is_animated(&self) -> bool {
        self.layer != Layer::Toy && self.image.as_ref().is_some_and(Picture::is_animated)
    }
}

/// Copies that each move by `step` and turn by `turn` from the one before.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Repeat {
    #[serde(with = "Whole::<1, 1000>")]
    pub count: u32,
    #[serde(default, with = "Point::<Vec2>")]
    pub step: Vec2,
    #[serde(default, with = "Number::<-360, 360>")]
    pub turn: f64,
}

/// Copies of assorted sizes, strewn over an `area` that has `at` as its top left corner.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Scatter {
    #[serde(with = "Whole::<1, 1000>")]
    pub count: u32,
    #[serde(with = "Point::<Vec2>")]
    pub area: Vec2,
}

/// Refuses art whose repeats multiply up to more than can be painted.
pub(super) fn check(art: &[Art]) -> Result<(), Error> {
    check_limit(count_marks(art), MAX_MARKS, "shapes, counting every copy")
}

/// Refuses a piece of a character that the table does not have.
pub(super) fn check_figures(art: &[Art], parts: &PartList) -> Result<(), Error> {
    for (index, item) in art.iter().enumerate().filter(|(_, item)| !item.part.is_empty()) {
        let link = &mut Link::from(item.part.clone());
        Linker::new(parts, Mode::Pinball)
            .find(link, "character", |part| matches!(part.kind, Kind::Character(_)))
            .map_err(|error| error.in_key("part").in_item(index))?;
    }
    Ok(())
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

/// Every image in some art.
pub(super) fn pictures(art: &[Art]) -> Vec<&Picture> {
    art.iter().flat_map(|item| item.image.iter().chain(pictures(&item.group))).collect()
}
