//! The `parts` list: the keys that all parts share, mirrors, layouts, ids and limits.

use std::collections::HashMap;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::Deserialize;

use super::layouts::{self, Along, Grid, Place};
use super::limits::check_limit;
use super::play_digest::PlayDigest;
use crate::error::Error;
use crate::event::PartId;
use crate::graphics::Picture;
use crate::json::{self, Object, Value, Whole, Within};
use crate::parts::{Fixtures, Kind, LevelNumber, Mirror, Part, Presence};
use crate::physics::Level;

const MAX_PARTS: usize = 10_000;
const MAX_FLIPPERS: usize = 16;
/// The captive ones, and one of the player's.
const MAX_BALLS: usize = 256;

#[derive(Default)]
pub struct PartList {
    pub parts: Vec<Part>,
    pub fixtures: Fixtures,
    /// For each part, the place in the file's list of the entry that made it.
    pub entries: Vec<usize>,
    pub digest: PlayDigest,
    by_id: HashMap<String, PartId>,
}

/// The keys that any part may have. The rest of an entry belongs to its kind.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(super) struct Entry {
    #[serde(rename = "type")]
    kind: String,
    /// The name that rules and reports use.
    id: Option<String>,
    /// Scored each time the part's switch closes.
    #[serde(with = "Whole::<0, 1_000_000>")]
    points: u32,
    /// An x to repeat it about, with `left` and `right` swapped in its id.
    #[serde(with = "Within::<Option<f64>, 0, 4096>")]
    mirror: Option<f64>,
    /// The playfield that it is on: -1 for the lower one, and 1 for the upper.
    #[serde(with = "LevelNumber")]
    level: Level,
    /// It is off the table until the rules add it.
    spare: bool,
    /// For a spare, how many of it there are.
    #[serde(with = "Within::<Option<u32>, 1, 1000>")]
    copies: Option<u32>,
    /// In place of its drawing.
    image: Option<Picture>,
    grid: Option<Grid>,
    along: Option<Along>,
}

impl Entry {
    const KEYS: &[&str] =
        &["type", "id", "points", "mirror", "level", "spare", "copies", "image", "grid", "along"];

    fn read(json: &Value) -> Result<Self, Error> {
        let entry: Self = json::read(json)?;
        if entry.grid.is_some() && entry.along.is_some() {
            return Err(Error::new("expected `grid` or `along`, and not both"));
        }
        if entry.copies.is_some() && (!entry.spare || entry.id.is_some()) {
            return Err(Error::new("only a spare with no `id` can have them").in_key("copies"));
        }
        Ok(entry)
    }

    /// No more parts than this come of it.
    fn count(&self) -> usize {
        let count = match (&self.grid, &self.along) {
            (Some(grid), _) => grid.count(),
            (_, Some(along)) => along.count(),
            _ => self.copies.unwrap_or(1) as usize,
        };
        if self.mirror.is_some() { 2 * count } else { count }
    }

    fn layout(&self) -> Option<Vec<Place>> {
        self.grid.as_ref().map(Grid::places).or_else(|| self.along.as_ref().map(Along::places))
    }
}

impl PartList {
    pub fn read(items: &[Value], legend: &Value) -> Result<Self, Error> {
        let in_entry = |error: Error, index: usize| {
            error.in_named_item(index, items[index]["id"].as_str().unwrap_or_default())
        };
        // Counted first, so that a list which is too long is refused before any of it is made.
        let mut count = 0;
        for (index, json) in items.iter().enumerate() {
            count += Entry::read(json).map_err(|error| in_entry(error, index))?.count();
            check_limit(count, MAX_PARTS, "parts")?;
        }

        let mut list = Self::default();
        for (index, json) in items.iter().enumerate() {
            list.read_entry(json, legend).map_err(|error| in_entry(error, index))?;
            list.entries.resize(list.parts.len(), index);
        }
        list.parts.shrink_to_fit();
        list.fixtures.colliders.shrink_to_fit();
        Ok(list)
    }

    pub fn find(&self, id: &str) -> Option<PartId> {
        self.by_id.get(id).copied()
    }

    fn read_entry(&mut self, json: &Value, legend: &Value) -> Result<(), Error> {
        let entry = Entry::read(json)?;
        let Some(places) = entry.layout() else {
            return (0..entry.copies.unwrap_or(1)).try_for_each(|_| self.read_part(json));
        };
        for (number, place) in (1..).zip(places) {
            let part = layouts::part_at(&place, number, json::expect_object(json)?, legend)?;
            self.read_part(&part)
                .map_err(|error| error.labelled(&format!("`{}`", place.letter)))?;
        }
        Ok(())
    }

    fn read_part(&mut self, json: &Value) -> Result<(), Error> {
        let entry = Entry::read(json)?;
        if entry.grid.is_some() || entry.along.is_some() {
            return Err(Error::new("expected one part in the legend, and not a layout"));
        }
        let keys = json::expect_object(json)?;
        let mut kind = read_kind(&entry.kind, keys)?;
        if entry.spare && kind.placement_mut().is_none() {
            let error = Error::new(format!("a `{}` cannot be a spare", entry.kind));
            return Err(error.in_key("spare"));
        }
        if !entry.spare && matches!(kind, Kind::Piece(_)) {
            return Err(Error::new("a `piece` must be a spare, for a run to deal").in_key("spare"));
        }
        if !entry.spare && matches!(kind, Kind::Numbered(_)) {
            return Err(Error::new("it must be a spare, for Volley to deal").in_key("spare"));
        }
        let is_main_only = kind.ball_source_mut().is_some() || matches!(kind, Kind::CaptiveBall(_));
        if entry.level != 0 && is_main_only {
            let error = Error::new(format!("a `{}` must be on level 0", entry.kind));
            return Err(error.in_key("level"));
        }
        if entry.level == 0 && matches!(kind, Kind::Deck(_)) {
            return Err(Error::new("a `deck` must be on level 1 or -1").in_key("level"));
        }
        self.digest.add_part(keys);

        let mut part = Part {
            id: entry.id.unwrap_or_else(|| format!("{}#{}", entry.kind, self.parts.len())),
            points: entry.points,
            level: entry.level,
            presence: if entry.spare { Presence::Spare } else { Presence::Fixed },
            kind,
            image: entry.image.map(Arc::new),
        };
        let Some(mirror) = entry.mirror.map(Mirror) else { return self.add(part) };
        self.add(part.clone())?;
        part.id = mirror.id(&part.id);
        part.kind.device_mut().mirror(mirror);
        part.image = part.image.map(|image| image.flipped().into());
        self.add(part)
    }

    fn add(&mut self, mut part: Part) -> Result<(), Error> {
        let index = self.parts.len();
        if self.by_id.insert(part.id.clone(), index).is_some() {
            return Err(Error::new(format!("the id `{}` is used twice", part.id)).in_key("id"));
        }
        self.fixtures.owner = index;
        self.fixtures.level = part.level;
        part.kind.device_mut().fit(&mut self.fixtures);
        if part.is_spare() {
            for collider in self.fixtures.colliders_of(index) {
                self.fixtures.colliders[collider].is_spare = true;
                self.fixtures.colliders[collider].enabled = false;
            }
        }
        self.parts.push(part);
        check_limit(self.parts.len(), MAX_PARTS, "parts")?;
        check_limit(self.fixtures.colliders.len(), Fixtures::MAX_COLLIDERS, "collision pieces")?;
        check_limit(self.fixtures.flippers.len(), MAX_FLIPPERS, "flippers")?;
        check_limit(self.fixtures.captives.len() + 1, MAX_BALLS, "balls")
    }
}

fn read_kind(name: &str, keys: &Object) -> Result<Kind, Error> {
    if name.is_empty() {
        let is_misspelt = |key: &&String| *key != "type" && json::nearest(key, &["type"]).is_some();
        return Err(match keys.keys().find(is_misspelt) {
            Some(key) => json::unknown("key", key, &["type"]),
            None => Error::new("missing the key `type`"),
        });
    }
    let kind = Kind::read(name, keys, Entry::KEYS)?;
    kind.device().check().map_err(Error::new)?;
    Ok(kind)
}
