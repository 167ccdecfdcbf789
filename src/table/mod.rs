//! The table file: reading it, checking it, and what it comes to once loaded.

mod art;
mod part_list;
mod rules;
mod theme;
mod tuning;

pub use art::{Art, Layer};
pub use rules::{BallSave, Bonus, Combo, Jackpot, Lanes, Link, Rules, Shot};
pub use theme::Theme;
pub use tuning::{Knob, Overrides, Tuning};

use serde::Deserialize;
use serde_json::{Map, Value};

use crate::event::PartId;
use crate::format::{self, Fault, point, within};
use crate::parts::{Fixtures, Kind, Part};
use crate::physics::{Vec2, vec2};

/// The `format` that this version reads.
const FORMAT: f64 = 1.0;
const SIDES: std::ops::RangeInclusive<f64> = 100.0..=4096.0;

/// A checked table, ready to play. Many games can share one.
#[derive(Debug)]
pub struct Table {
    pub id: String,
    pub name: String,
    pub size: Vec2,
    pub ball_radius: f64,
    pub tuning: Overrides,
    /// With mirrors expanded, each as it is when a game starts.
    pub parts: Vec<Part>,
    pub fixtures: Fixtures,
    pub plunger: PartId,
    pub rules: Rules,
    pub theme: Theme,
    pub art: Vec<Art>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Mode {
    Pinball,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase", expecting = "a table")]
struct TableFile {
    #[serde(rename = "format")]
    _format: f64,
    id: String,
    name: String,
    #[serde(rename = "mode")]
    _mode: Mode,
    #[serde(default = "default_size", deserialize_with = "point")]
    size: Vec2,
    #[serde(default = "default_ball_radius", deserialize_with = "within::<6, 40, _>")]
    ball_radius: f64,
    #[serde(default)]
    tuning: Overrides,
    parts: Vec<Map<String, Value>>,
    #[serde(default)]
    rules: Rules,
    #[serde(default)]
    theme: Theme,
    #[serde(default)]
    art: Vec<Art>,
}

fn default_size() -> Vec2 {
    vec2(640.0, 1136.0)
}

fn default_ball_radius() -> f64 {
    14.0
}

impl Table {
    pub fn parse(text: &str) -> Result<Self, Fault> {
        let json = format::parse(text)?;
        check_format(&json)?;
        let TableFile { id, name, size, ball_radius, tuning, parts, mut rules, theme, art, .. } =
            format::read(&json)?;
        if !SIDES.contains(&size.x) || !SIDES.contains(&size.y) {
            return Err(Fault::new("expected a width and a height from 100 to 4096").at("size"));
        }
        art::check(&art).map_err(|fault| fault.at("art"))?;

        let part_list::PartList { parts, fixtures, ids } = part_list::read(parts)?;
        let plunger = find_plunger(&parts, size).map_err(|fault| fault.at("parts"))?;
        rules.link(&parts, &ids).map_err(|fault| fault.at("rules"))?;
        Ok(Self {
            id,
            name,
            size,
            ball_radius,
            tuning,
            parts,
            fixtures,
            plunger,
            rules,
            theme,
            art,
        })
    }

    /// The part with this id.
    pub fn find(&self, id: &str) -> Option<PartId> {
        self.parts.iter().position(|part| part.id == id)
    }

    /// Whether a point is on the table.
    #[inline(always)]
    pub fn contains(&self, point: Vec2) -> bool {
        is_within(point, self.size)
    }
}

#[inline(always)]
fn is_within(point: Vec2, size: Vec2) -> bool {
    point.x >= 0.0 && point.y >= 0.0 && point.x <= size.x && point.y <= size.y
}

/// Comes first, because a newer file's other keys would only give misleading errors.
fn check_format(json: &Value) -> Result<(), Fault> {
    match json.get("format").and_then(Value::as_f64) {
        Some(format) if format > FORMAT => {
            Err(Fault::new("this table needs a newer version of Danzhu").at("format"))
        }
        Some(format) if format != FORMAT => Err(Fault::new("expected 1").at("format")),
        _ => Ok(()),
    }
}

fn find_plunger(parts: &[Part], size: Vec2) -> Result<PartId, Fault> {
    let mut plungers = parts.iter().enumerate().filter_map(|(index, part)| match &part.kind {
        Kind::Plunger(plunger) => Some((index, plunger.at)),
        _ => None,
    });
    match (plungers.next(), plungers.next()) {
        (Some((index, at)), None) if is_within(at, size) => Ok(index),
        (Some(_), None) => Err(Fault::new("the plunger is off the table")),
        _ => Err(Fault::new("expected exactly one plunger")),
    }
}
