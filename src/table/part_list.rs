//! The `parts` list: the keys that all parts share, mirrors, layouts, ids and limits.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Map, Value};

use super::layouts::{Entry, Layout};
use crate::event::PartId;
use crate::format::{self, Fault, whole, within};
use crate::parts::{Fixtures, Kind, Mirror, Part};

const MAX_PARTS: usize = 10_000;
const MAX_PIECES: usize = 100_000;
const MAX_FLIPPERS: usize = 16;
/// The player's ball included.
const MAX_BALLS: usize = 256;

#[derive(Default)]
pub struct PartList {
    pub parts: Vec<Part>,
    pub fixtures: Fixtures,
    pub ids: BTreeMap<String, PartId>,
}

/// The keys that any part may have. The rest of an entry belongs to its kind.
#[derive(Deserialize)]
struct Shared {
    #[serde(rename = "type")]
    kind: String,
    id: Option<String>,
    #[serde(default, deserialize_with = "whole::<0, 1_000_000, _>")]
    points: u32,
    mirror: Option<MirrorLine>,
}

#[derive(Deserialize)]
struct MirrorLine(#[serde(deserialize_with = "within::<0, 4096, _>")] f64);

pub fn read(mut entries: Vec<Entry>, legend: &Entry) -> Result<PartList, Fault> {
    let place = |index: usize, entry: &Entry| match entry.get("id").and_then(Value::as_str) {
        Some(id) => format!("parts[{index}] ({id})"),
        None => format!("parts[{index}]"),
    };
    let (mut layouts, mut count) = (Vec::new(), 0);
    for (index, entry) in entries.iter_mut().enumerate() {
        let layout = Layout::take(entry).map_err(|fault| fault.at(&place(index, entry)))?;
        count +=
            layout.as_ref().map_or(1, Layout::count) << usize::from(entry.contains_key("mirror"));
        check_limit(count, MAX_PARTS, "parts").map_err(|fault| fault.at("parts"))?;
        layouts.push(layout);
    }

    let mut list = PartList::default();
    for (index, (entry, layout)) in entries.into_iter().zip(layouts).enumerate() {
        let place = place(index, &entry);
        match layout {
            Some(layout) => layout.expand(&entry, legend, &mut |entry| list.read_entry(entry)),
            None => list.read_entry(entry),
        }
        .map_err(|fault| fault.at(&place))?;
    }
    Ok(list)
}

impl PartList {
    fn read_entry(&mut self, mut entry: Entry) -> Result<(), Fault> {
        let mut shared = Map::new();
        shared.extend(
            ["type", "id", "points", "mirror"]
                .into_iter()
                .filter_map(|key| entry.remove_entry(key)),
        );
        let Shared { kind, id, points, mirror } = format::read(&shared.into())?;
        let id = id.unwrap_or_else(|| format!("{kind}#{}", self.parts.len()));

        let mut tagged = Map::new();
        tagged.insert(kind, entry.into());
        let kind: Kind = format::read(&tagged.into())?;

        kind.device().check().map_err(Fault::new)?;

        let twin = mirror.map(|MirrorLine(x)| {
            let mut kind = kind.clone();
            kind.device_mut().mirror(Mirror(x));
            Part { id: Mirror(x).id(&id), points, kind }
        });
        self.add(Part { id, points, kind })?;
        twin.map_or(Ok(()), |twin| self.add(twin))
    }

    fn add(&mut self, mut part: Part) -> Result<(), Fault> {
        if self.ids.insert(part.id.clone(), self.parts.len()).is_some() {
            return Err(Fault::new(format!("the id `{}` is used twice", part.id)));
        }
        self.fixtures.owner = self.parts.len();
        part.kind.device_mut().fit(&mut self.fixtures);
        self.parts.push(part);
        check_limit(self.parts.len(), MAX_PARTS, "parts")?;
        check_limit(self.fixtures.colliders.len(), MAX_PIECES, "collision pieces")?;
        check_limit(self.fixtures.flippers.len(), MAX_FLIPPERS, "flippers")?;
        check_limit(self.fixtures.captives.len() + 1, MAX_BALLS, "balls")
    }
}

pub(super) fn check_limit(count: usize, limit: usize, what: &str) -> Result<(), Fault> {
    if count > limit {
        Err(Fault::new(format!("over the limit of {limit} {what}")))
    } else {
        Ok(())
    }
}
