//! The table file: reading it, checking it, and what it comes to once loaded.

mod art;
mod layouts;
mod part_list;
mod pinball_rules;
mod rules;
mod tasks;
mod theme;
mod tuning;

pub use art::{Art, Layer};
pub use pinball_rules::{BallSave, Bonus, Combo, Lanes, Link, PinballRules, Shot};
pub use rules::{BrickRules, Mode, ModeRules, PegRules, Rules};
pub use tasks::{Action, Lasts, MOST as MOST_TASKS, Missions, Starts, Style, Task};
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
    pub mode: Mode,
    pub size: Vec2,
    pub ball_radius: f64,
    pub tuning: Overrides,
    /// With mirrors expanded, each as it is when a game starts.
    pub parts: Vec<Part>,
    pub fixtures: Fixtures,
    /// The plunger, the launcher or the paddle.
    pub server: PartId,
    pub rules: Rules,
    pub theme: Theme,
    pub art: Vec<Art>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase", expecting = "a table")]
struct TableFile {
    #[serde(rename = "format")]
    _format: f64,
    id: String,
    name: String,
    mode: Mode,
    #[serde(default = "default_size", deserialize_with = "point")]
    size: Vec2,
    #[serde(default = "default_ball_radius", deserialize_with = "within::<6, 40, _>")]
    ball_radius: f64,
    #[serde(default)]
    tuning: Overrides,
    /// The part that each letter of a grid or a pattern stands for.
    #[serde(default)]
    legend: Map<String, Value>,
    parts: Vec<Map<String, Value>>,
    #[serde(default)]
    rules: Map<String, Value>,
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
        let TableFile {
            id,
            name,
            mode,
            size,
            ball_radius,
            tuning,
            legend,
            parts,
            rules,
            theme,
            art,
            ..
        } = format::read(&json)?;
        if !SIDES.contains(&size.x) || !SIDES.contains(&size.y) {
            return Err(Fault::new("expected a width and a height from 100 to 4096").at("size"));
        }
        art::check(&art).map_err(|fault| fault.at("art"))?;

        let part_list::PartList { mut parts, fixtures, ids } = part_list::read(parts, &legend)?;
        let server = find_server(&mut parts, mode, size).map_err(|fault| fault.at("parts"))?;
        let mut rules = Rules::read(mode, rules).map_err(|fault| fault.at("rules"))?;
        if let ModeRules::Pinball(rules) = &mut rules.mode {
            rules.link(&parts, &ids).map_err(|fault| fault.at("rules"))?;
        }
        Ok(Self {
            id,
            name,
            mode,
            size,
            ball_radius,
            tuning,
            parts,
            fixtures,
            server,
            rules,
            theme,
            art,
        })
    }

    pub fn pinball_rules(&self) -> Option<&PinballRules> {
        if let ModeRules::Pinball(rules) = &self.rules.mode { Some(rules) } else { None }
    }

    /// A pinball table's shots. Other modes have none.
    pub fn shots(&self) -> &[Shot] {
        self.pinball_rules().map_or(&[], |rules| &rules.shots)
    }

    pub fn task(&self, index: u32) -> Option<&Task> {
        self.pinball_rules()?.tasks.get(index as usize)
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

/// Finds the one part that serves balls, which must be of the mode's own kind.
fn find_server(parts: &mut [Part], mode: Mode, size: Vec2) -> Result<PartId, Fault> {
    let (name, is_right): (_, fn(&Kind) -> bool) = match mode {
        Mode::Pinball => ("plunger", |kind| matches!(kind, Kind::Plunger(_))),
        Mode::Pegs => ("launcher", |kind| matches!(kind, Kind::Launcher(_))),
        Mode::Bricks => ("paddle", |kind| matches!(kind, Kind::Paddle(_))),
    };
    let places = parts.iter_mut().map(|part| part.kind.server_mut().map(|server| server.place()));
    let servers: Vec<_> =
        places.enumerate().filter_map(|(index, place)| Some((index, place?))).collect();
    match servers[..] {
        [(_, place)] if !is_within(place, size) => {
            Err(Fault::new(format!("the {name} is off the table")))
        }
        [(index, _)] if is_right(&parts[index].kind) => Ok(index),
        _ => Err(Fault::new(format!(
            "expected exactly one {name}, and nothing else that serves balls"
        ))),
    }
}
