//! Grids and paths of parts. An entry with a layout stands for many, each drawn from the legend.

use serde::Deserialize;
use serde_json::{Map, Value};

use crate::format::{self, Fault, Path, point, whole, within};
use crate::physics::{Vec2, heading, vec2};

/// A part as the file gives it.
pub type Entry = Map<String, Value>;

/// The letter for a place that is left empty.
const BLANK: char = '.';

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Layout {
    Grid(Grid),
    Along(Along),
}

/// Rows of letters, read as a picture.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Grid {
    /// The place of the first letter of the first row.
    #[serde(deserialize_with = "point")]
    at: Vec2,
    #[serde(deserialize_with = "point")]
    step: Vec2,
    /// Moves every other row this far to the right.
    #[serde(default, deserialize_with = "within::<-4096, 4096, _>")]
    stagger: f64,
    rows: Vec<String>,
}

/// Parts spaced evenly along a path, which may be an arc.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Along {
    path: Path,
    #[serde(deserialize_with = "whole::<1, 10_000, _>")]
    count: u32,
    /// Letters, repeated as often as needed.
    pattern: String,
}

impl Layout {
    /// Takes the layout out of an entry, if it has one.
    pub fn take(entry: &mut Entry) -> Result<Option<Self>, Fault> {
        let Some(layout) = ["grid", "along"].into_iter().find_map(|key| entry.remove_entry(key))
        else {
            return Ok(None);
        };
        format::read(&Value::Object(Map::from_iter([layout]))).map(Some)
    }

    /// No more parts than this come of it.
    pub fn count(&self) -> usize {
        match self {
            Self::Grid(grid) => grid
                .rows
                .iter()
                .map(|row| row.chars().filter(|&letter| letter != BLANK).count())
                .sum(),
            Self::Along(along) => along.count as usize,
        }
    }

    /// Hands over one entry for each place: the keys of `shared`, then those of its letter.
    pub fn expand(
        &self,
        shared: &Entry,
        legend: &Entry,
        take: &mut dyn FnMut(Entry) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        for (number, (letter, at, angle)) in (1..).zip(self.places()) {
            let keys = legend.get(&letter.to_string()).and_then(Value::as_object);
            let keys =
                keys.ok_or_else(|| Fault::new(format!("the legend has no part for `{letter}`")))?;
            let mut entry = shared.clone();
            entry.extend(keys.clone());
            entry.insert("at".to_owned(), at.to_array().as_slice().into());
            if let Some(Value::String(id)) = entry.get_mut("id") {
                *id = format!("{id}-{number}");
            }
            // Rectangular pegs turn with their path.
            if let Some(angle) =
                angle.filter(|_| entry.get("type").is_some_and(|kind| kind == "peg"))
            {
                entry.entry("angle").or_insert(angle.into());
            }
            take(entry).map_err(|fault| fault.at(&format!("`{letter}`")))?;
        }
        Ok(())
    }

    fn places(&self) -> Vec<(char, Vec2, Option<f64>)> {
        let mut places = Vec::new();
        match self {
            Self::Grid(grid) => {
                for (row, letters) in (0..).zip(&grid.rows) {
                    let start = grid.at
                        + vec2(grid.stagger * f64::from(row % 2), grid.step.y * f64::from(row));
                    places.extend((0..).zip(letters.chars()).map(|(column, letter)| {
                        (letter, start + vec2(grid.step.x * f64::from(column), 0.0), None)
                    }));
                }
            }
            Self::Along(along) => {
                let stations = along.path.stations(along.count).into_iter();
                places.extend(
                    along
                        .pattern
                        .chars()
                        .cycle()
                        .zip(stations)
                        .map(|(letter, (at, way))| (letter, at, Some(heading(way)))),
                );
            }
        }
        places.retain(|&(letter, ..)| letter != BLANK);
        places
    }
}
