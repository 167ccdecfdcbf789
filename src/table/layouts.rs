//! Grids and paths of parts. An entry with a layout stands for many, each drawn from the legend.

use crate::data::{Fault, Json, Read, Write};
use crate::format::Path;
use crate::physics::{Vec2, heading, vec2};

/// The letter for a place that is left empty.
const BLANK: char = '.';

/// The text of each of a layout's parts is no longer than this, or a small file could fill memory.
const LONGEST_PART: usize = 1000;

/// A letter, its place, and on a path the way that the path is going.
pub type Place = (char, Vec2, Option<f64>);

pub trait Layout {
    /// No more parts than this come of it.
    fn count(&self) -> usize;

    fn places(&self, take: &mut dyn FnMut(Place));
}

/// Rows of letters, read as a picture.
#[derive(Read)]
pub struct Grid {
    /// The place of the first letter of the first row.
    at: Vec2,
    step: Vec2,
    /// Moves every other row this far to the right.
    #[key(-4096..=4096, default)]
    stagger: f64,
    rows: Vec<String>,
}

/// Parts spaced evenly along a path, which may be an arc.
#[derive(Read)]
pub struct Along {
    path: Path,
    #[key(1..=10_000)]
    count: u32,
    /// Letters, repeated as often as needed.
    pattern: String,
}

impl Layout for Grid {
    fn count(&self) -> usize {
        self.rows.iter().map(|row| row.chars().filter(|&letter| letter != BLANK).count()).sum()
    }

    fn places(&self, take: &mut dyn FnMut(Place)) {
        for (row, letters) in (0..).zip(&self.rows) {
            let start =
                self.at + vec2(self.stagger * f64::from(row % 2), self.step.y * f64::from(row));
            for (column, letter) in (0..).zip(letters.chars()) {
                take((letter, start + vec2(self.step.x * f64::from(column), 0.0), None));
            }
        }
    }
}

impl Layout for Along {
    fn count(&self) -> usize {
        self.count as usize
    }

    fn places(&self, take: &mut dyn FnMut(Place)) {
        for (letter, (at, way)) in self.pattern.chars().cycle().zip(self.path.stations(self.count))
        {
            take((letter, at, Some(heading(way))));
        }
    }
}

/// Hands over one part for each place: the keys of `entry`, then those of the place's letter.
pub fn expand(
    layout: &dyn Layout,
    entry: &Json,
    legend: &Json,
    take: &mut dyn FnMut(&Json) -> Result<(), Fault>,
) -> Result<(), Fault> {
    let mut shared = entry.entries()?.to_vec();
    shared.retain(|(key, _)| key != "grid" && key != "along");
    let (shared, mut number, mut result) = (Json::Object(shared), 0, Ok(()));
    layout.places(&mut |place| {
        if place.0 != BLANK && result.is_ok() {
            number += 1;
            result = part_at(place, number, shared.clone(), legend)
                .and_then(|part| take(&part).map_err(|fault| fault.at(&format!("`{}`", place.0))));
        }
    });
    result
}

fn part_at(
    (letter, at, angle): Place,
    number: u32,
    mut part: Json,
    legend: &Json,
) -> Result<Json, Fault> {
    let keys = legend.get(&letter.to_string()).entries();
    for (key, value) in
        keys.map_err(|_| Fault::new(&format!("the legend has no part for `{letter}`")))?
    {
        part = part.with(key, value.clone());
    }
    if part.to_string().len() > LONGEST_PART {
        return Err(Fault::new("over the limit of 1000 bytes for a part of a layout"));
    }
    if let Json::Text(id) = part.get("id") {
        let id = format!("{id}-{number}");
        part = part.with("id", Json::Text(id));
    }
    // Rectangular pegs turn with their path.
    if part.get("type").text() == Ok("peg") && part.get("angle").is_null() && angle.is_some() {
        part = part.with("angle", angle.write());
    }
    Ok(part.with("at", at.write()))
}
