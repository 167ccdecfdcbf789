//! Grids and paths of parts. An entry with a layout stands for many, each drawn from the legend.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::error::Error;
use crate::graphics::Path;
use crate::json::{self, Number, Object, Point, Value, Whole};
use crate::physics::{Vec2, direction, heading, vec2};

/// The letter for a place that is left empty.
const BLANK: char = '.';

/// The text of each of a layout's parts is no longer than this, or a small file could fill memory.
const MAX_PART_BYTES: usize = 1000;

pub struct Place {
    pub letter: char,
    pub at: Vec2,
    /// The way that a path, or the row of a turned grid, is going.
    angle: Option<f64>,
}

/// Rows of letters, read as a picture.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Grid {
    /// The place of the first letter of the first row.
    #[serde(with = "Point::<Vec2>")]
    at: Vec2,
    #[serde(with = "Point::<Vec2>")]
    step: Vec2,
    /// Moves every other row this far to the right.
    #[serde(default, with = "Number::<-4096, 4096>")]
    stagger: f64,
    /// Turns the whole grid about `at`.
    #[serde(default, with = "Number::<-360, 360>")]
    angle: f64,
    rows: Vec<String>,
}

/// Parts spaced evenly along a path, which may be an arc.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Along {
    path: Path,
    #[serde(with = "Whole::<1, 10_000>")]
    count: u32,
    /// Letters, repeated as often as needed.
    pattern: String,
}

impl Grid {
    pub fn count(&self) -> usize {
        self.rows.iter().flat_map(|row| row.chars()).filter(|&letter| letter != BLANK).count()
    }

    pub fn places(&self) -> Vec<Place> {
        let mut places = Vec::new();
        for (row, letters) in (0..).zip(&self.rows) {
            let start =
                self.at + vec2(self.stagger * f64::from(row % 2), self.step.y * f64::from(row));
            for (column, letter) in (0..).zip(letters.chars()) {
                if letter != BLANK {
                    let at = start + vec2(self.step.x * f64::from(column), 0.0);
                    places.push(Place { letter, at, angle: None });
                }
            }
        }
        if self.angle != 0.0 {
            for place in &mut places {
                place.at = self.at + direction(self.angle).rotate(place.at - self.at);
                place.angle = Some(self.angle);
            }
        }
        places
    }
}

impl Along {
    /// Blanks included.
    pub fn count(&self) -> usize {
        self.count as usize
    }

    pub fn places(&self) -> Vec<Place> {
        let letters = self.pattern.chars().cycle();
        letters
            .zip(self.path.stations(self.count))
            .filter(|&(letter, _)| letter != BLANK)
            .map(|(letter, (at, way))| Place { letter, at, angle: Some(heading(way)) })
            .collect()
    }
}

pub fn check_legend(legend: &Value) -> Result<(), Error> {
    if legend.is_null() {
        return Ok(());
    }
    for (letter, keys) in json::expect_object(legend)? {
        if letter.chars().count() != 1 {
            return Err(Error::new("expected a key of one letter").in_key(letter));
        }
        json::expect_object(keys).map_err(|error| error.in_key(letter))?;
    }
    Ok(())
}

/// A layout's `number`th part: the keys of its `entry`, then those of the place's letter.
pub fn part_at(place: &Place, number: u32, entry: &Object, legend: &Value) -> Result<Value, Error> {
    let Some(letter_keys) = legend[place.letter.to_string()].as_object() else {
        return Err(Error::new(format!("the legend has no part for `{}`", place.letter)));
    };
    let shared_keys = entry.iter().filter(|(key, _)| *key != "grid" && *key != "along");
    let mut part: Value =
        shared_keys.chain(letter_keys).map(|(key, value)| (key.clone(), value.clone())).collect();
    if part.to_string().len() > MAX_PART_BYTES {
        return Err(Error::new("over the limit of 1000 bytes for a part of a layout"));
    }
    if let Some(id) = part["id"].as_str() {
        part["id"] = format!("{id}-{number}").into();
    }
    // Rectangular pegs turn with their path.
    if let Some(angle) = place.angle
        && part["type"] == "peg"
        && part["angle"].is_null()
    {
        part["angle"] = angle.into();
    }
    part["at"] = place.at.to_array().into();
    Ok(part)
}
