//! The `parts` list: the keys that all parts share, mirrors, layouts, ids and limits.

use super::layouts::{self, Along, Grid, Layout};
use crate::data::{self, Fault, Json, Keys, Read, Rule, Strangers, Variants};
use crate::event::PartId;
use crate::parts::{Fixtures, Kind, Mirror, Part};

const MAX_PARTS: usize = 10_000;
const MAX_FLIPPERS: usize = 16;
/// The player's ball included.
const MAX_BALLS: usize = 256;

#[derive(Default)]
pub struct PartList {
    pub parts: Vec<Part>,
    pub fixtures: Fixtures,
    /// For each part, the place in the file's list of the entry that made it.
    pub entries: Vec<usize>,
    /// The parts, in the order of their ids.
    by_id: Vec<PartId>,
}

/// The keys that any part may have. The rest of an entry belongs to its kind.
#[derive(Read)]
#[key(default)]
pub(super) struct Entry {
    #[key(name = "type")]
    kind: String,
    /// The name that rules and reports use.
    id: Option<String>,
    /// Scored each time the part's switch closes.
    #[key(0..=1_000_000)]
    points: u32,
    /// An x to repeat it about, with `left` and `right` swapped in its id.
    #[key(0..=4096)]
    mirror: Option<f64>,
    grid: Option<Grid>,
    along: Option<Along>,
}

impl Entry {
    fn of(json: &Json) -> Result<Self, Fault> {
        let entry: Self = data::read_with(json, &Rule::LENIENT)?;
        if entry.grid.is_some() && entry.along.is_some() {
            return Err(Fault::new("expected `grid` or `along`, and not both"));
        }
        Ok(entry)
    }

    fn layout(&self) -> Option<&dyn Layout> {
        match (&self.grid, &self.along) {
            (Some(grid), _) => Some(grid),
            (_, along) => Some(along.as_ref()?),
        }
    }
}

impl PartList {
    pub fn read(entries: &[Json], legend: &Json) -> Result<Self, Fault> {
        let place = |index: usize| {
            move |fault: Fault| {
                fault.named_item(index, entries[index].get("id").text().unwrap_or_default())
            }
        };
        // Counted first, so that a list which is too long is refused before any of it is made.
        let mut count = 0;
        for (index, json) in entries.iter().enumerate() {
            let entry = Entry::of(json).map_err(place(index))?;
            count += entry.layout().map_or(1, Layout::count) << usize::from(entry.mirror.is_some());
            check_limit(count, MAX_PARTS, "parts")?;
        }

        let mut list = Self::default();
        for (index, json) in entries.iter().enumerate() {
            match Entry::of(json)?.layout() {
                Some(layout) => {
                    layouts::expand(layout, json, legend, &mut |json| list.read_part(json))
                }
                None => list.read_part(json),
            }
            .map_err(place(index))?;
            list.entries.resize(list.parts.len(), index);
        }
        Ok(list)
    }

    pub fn find(&self, id: &str) -> Option<PartId> {
        self.search(id).ok().map(|place| self.by_id[place])
    }

    fn search(&self, id: &str) -> Result<usize, usize> {
        self.by_id.binary_search_by(|&part| self.parts[part].id.as_str().cmp(id))
    }

    fn read_part(&mut self, json: &Json) -> Result<(), Fault> {
        let entry = Entry::of(json)?;
        if entry.layout().is_some() {
            return Err(Fault::new("expected one part in the legend, and not a layout"));
        }
        let mut kind = read_kind(&entry.kind, json)?;
        let id = entry.id.unwrap_or_else(|| format!("{}#{}", entry.kind, self.parts.len()));
        let twin_id = entry.mirror.map(|x| (Mirror(x), Mirror(x).id(&id)));
        self.add(Part { id, points: entry.points, kind: kind.clone() })?;
        let Some((mirror, id)) = twin_id else { return Ok(()) };
        kind.device_mut().mirror(mirror);
        self.add(Part { id, points: entry.points, kind })
    }

    fn add(&mut self, mut part: Part) -> Result<(), Fault> {
        let Err(place) = self.search(&part.id) else {
            return Err(Fault::new(&format!("the id `{}` is used twice", part.id)).inside("id"));
        };
        self.by_id.insert(place, self.parts.len());
        self.fixtures.owner = self.parts.len();
        part.kind.device_mut().fit(&mut self.fixtures);
        self.parts.push(part);
        check_limit(self.parts.len(), MAX_PARTS, "parts")?;
        check_limit(self.fixtures.colliders.len(), Fixtures::MOST_COLLIDERS, "collision pieces")?;
        check_limit(self.fixtures.flippers.len(), MAX_FLIPPERS, "flippers")?;
        check_limit(self.fixtures.captives.len() + 1, MAX_BALLS, "balls")
    }
}

fn read_kind(name: &str, json: &Json) -> Result<Kind, Fault> {
    if name.is_empty() {
        let is_slip = |key: &&String| data::nearest(key, &["type"]).is_some();
        return Err(
            match json
                .entries()?
                .iter()
                .map(|(key, _)| key)
                .find(|key| *key != "type" && is_slip(key))
            {
                Some(key) => data::unknown("key", key, &["type"]),
                None => Fault::new("missing the key `type`"),
            },
        );
    }
    let mut kind = Kind::named("type", name).map_err(|fault| fault.inside("type"))?;
    if let Some((part, _)) = kind.content() {
        part.read(json, &Rule::Allowing(Strangers::Only(Entry::KEYS)))?;
    }
    kind.device().check().map_err(Fault::new)?;
    Ok(kind)
}

pub(super) fn check_limit(count: usize, limit: usize, what: &str) -> Result<(), Fault> {
    if count > limit {
        Err(Fault::new(&format!("over the limit of {limit} {what}")))
    } else {
        Ok(())
    }
}
