//! The table file: reading it, checking it, and what it comes to once loaded.

mod art;
mod layouts;
mod limits;
mod part_list;
mod pinball_rules;
mod play_digest;
mod rulebook;
mod rules;
mod run;
#[cfg(not(target_arch = "wasm32"))]
mod schema;
mod script;
mod script_linking;
mod tasks;
mod templates;
mod theme;
mod tuning;
mod volley;

pub use art::{Art, Layer, Pose};
pub use pinball_rules::{BallSave, Bonus, Combo, Lanes, Link, PinballRules, Shot};
pub use rulebook::Owner;
pub use rules::{BrickRules, Mode, ModeRules, PegRules, Rules};
pub use run::{
    Boss, Difficulty, Handling, Idea, Limb, Pattern, Pick, PickKind, Plant, RunRules, Unlock,
};
#[cfg(not(target_arch = "wasm32"))]
pub use schema::schema;
pub use script::{Cause, Counter, CounterSource, Deed, Gauge, Group, Rule, Subject, Trigger};
pub use tasks::{Lasts, MAX_TASKS, Missions, ShotOrder, Starts, Task};
pub use theme::{DisplayKind, Images, LEGIBLE_CONTRAST, Theme};
pub use tuning::{Overrides, Tuning, TuningField};
pub use volley::{Rows, VolleyBoss, VolleyRules};

use std::sync::Arc;

use schemars::JsonSchema;
use serde::Deserialize;

use self::part_list::PartList;
use crate::digest::Digest;
use crate::error::Error;
use crate::event::{PartId, PegPower};
use crate::graphics::Picture;
use crate::json::{self, Limit, Number, Value, Whole, Within};
use crate::parts::{Fixtures, Kind, Part};
use crate::physics::{Vec2, vec2};

/// The newest `format` that this version reads.
const FORMAT: u32 = 2;

/// A checked table, ready to play. Many games can share one.
#[derive(Debug)]
pub struct Table {
    /// A table of format 1 plays for ever as it did when that was the only format.
    pub format: u32,
    pub id: String,
    pub edition: u32,
    pub name: String,
    pub blurb: String,
    pub mode: Mode,
    pub size: Vec2,
    pub ball_radius: f64,
    pub tuning: Overrides,
    /// With mirrors expanded, each as it is when a game starts.
    pub parts: Vec<Part>,
    pub fixtures: Fixtures,
    /// The plunger, the launcher or the paddle.
    pub ball_source: PartId,
    pub rules: Rules,
    pub theme: Theme,
    pub art: Vec<Art>,
    /// The places in `art` of the items that are painted in every frame.
    pub animated_art: Vec<usize>,
    /// For each part, the place in the file's list of the entry that made it.
    pub entries: Vec<usize>,
    /// The file as plain JSON, for saved games and replays to carry.
    pub source: String,
    /// Of all that the file says.
    pub file_digest: Digest,
    /// Of only what affects play.
    pub play_digest: Digest,
}

/// A table or a level for Danzhu. Units are pixels, seconds and degrees, with y down.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct TableFile {
    #[serde(rename = "$schema", default)]
    _schema: String,
    #[serde(with = "Whole::<1, { FORMAT as i32 }>")]
    format: u32,
    id: String,
    /// Goes up by one when a published table's play changes.
    #[serde(default = "first_edition", with = "Whole::<1, 9999>")]
    edition: u32,
    name: String,
    /// A few words under its picture, until the player has a score on it.
    #[serde(default)]
    blurb: String,
    mode: Mode,
    /// The score display covers the top 112 of the default size. Any other is fitted below it.
    #[serde(default = "default_size", with = "Within::<Vec2, 100, 4096>")]
    size: Vec2,
    #[serde(default = "default_ball_radius", with = "Number::<6, 40>")]
    ball_radius: f64,
    #[serde(default)]
    #[schemars(with = "Option<Overrides>")]
    tuning: Option<Value>,
    /// The part that each letter of a grid or a pattern stands for.
    #[serde(default)]
    legend: Value,
    // Read from the file itself, since a copy of the list would double the memory.
    #[schemars(with = "Vec<Value>")]
    #[serde(rename = "parts")]
    _parts: Vec<serde::de::IgnoredAny>,
    #[serde(default)]
    rules: Value,
    #[serde(default)]
    theme: Theme,
    #[serde(default)]
    art: Vec<Art>,
}

pub fn first_edition() -> u32 {
    1
}

fn default_size() -> Vec2 {
    vec2(640.0, 1136.0)
}

fn default_ball_radius() -> f64 {
    14.0
}

impl Table {
    pub fn parse(text: &str) -> Result<Self, Error> {
        Self::from_json(&json::parse(text, Limit::FILE)?)
    }

    pub fn from_json(json: &Value) -> Result<Self, Error> {
        json::check_format(json, FORMAT)?;
        let file: TableFile = json::read(json)?;
        if matches!(file.mode, Mode::Run | Mode::Volley) && file.format < 2 {
            return Err(Error::new("this `mode` needs format 2").in_key("format"));
        }
        let tuning = file.tuning.as_ref().map(Overrides::from_json).transpose();
        let tuning = tuning.map_err(|error| error.in_key("tuning"))?.unwrap_or_default();
        file.theme.images.check()?;
        art::check(&file.art).map_err(|error| error.in_key("art"))?;
        layouts::check_legend(&file.legend).map_err(|error| error.in_key("legend"))?;
        let in_parts = |error: Error| error.in_key("parts");
        let parts = json["parts"].as_array().map_or(&[][..], Vec::as_slice);
        let mut list = PartList::read(parts, &file.legend).map_err(in_parts)?;
        art::check_figures(&file.art, &list).map_err(|error| error.in_key("art"))?;
        let ball_source =
            find_ball_source(&mut list.parts, file.mode, file.size).map_err(in_parts)?;
        let rules =
            Rules::read(file.mode, &file.rules, &list).map_err(|error| error.in_key("rules"))?;
        Ok(Self {
            format: file.format,
            id: file.id,
            edition: file.edition,
            name: file.name,
            blurb: file.blurb,
            mode: file.mode,
            size: file.size,
            ball_radius: file.ball_radius,
            tuning,
            parts: list.parts,
            fixtures: list.fixtures,
            ball_source,
            rules,
            theme: file.theme,
            animated_art: (0..file.art.len()).filter(|&it| file.art[it].is_animated()).collect(),
            art: file.art,
            entries: list.entries,
            source: json.to_string(),
            file_digest: Digest::of_json(json),
            play_digest: list.digest.finish(json),
        })
    }

    /// How many balls the player can have at once. Captive balls are extra.
    pub fn max_balls(&self) -> usize {
        match (self.format, self.mode) {
            (1, _) => 8,
            (_, Mode::Run) => 64,
            _ => 256,
        }
    }

    /// The name of every image that it has.
    pub fn image_names(&self) -> impl Iterator<Item = &String> {
        let own = self.parts.iter().filter_map(|part| part.image.as_deref());
        let pictures = self.theme.images.all().chain(art::pictures(&self.art)).chain(own);
        pictures.flat_map(Picture::frames)
    }

    pub fn pinball_rules(&self) -> Option<&PinballRules> {
        if let ModeRules::Pinball(rules) = &self.rules.mode { Some(rules) } else { None }
    }

    pub fn run_rules(&self) -> Option<&Arc<RunRules>> {
        if let ModeRules::Run(rules) = &self.rules.mode { Some(rules) } else { None }
    }

    /// Those of a run, or Volley's charms. Other modes have none.
    pub fn picks(&self) -> &[Pick] {
        match &self.rules.mode {
            ModeRules::Run(rules) => &rules.picks,
            ModeRules::Volley(rules) => &rules.picks,
            _ => &[],
        }
    }

    /// Whether it is a level of pegs that is played with a helper.
    pub fn has_helpers(&self) -> bool {
        let calls_helper = |part: &Part| matches!(&part.kind, Kind::Peg(peg) if peg.power == Some(PegPower::Helper));
        self.mode == Mode::Pegs && self.parts.iter().any(calls_helper)
    }

    /// A pinball table's shots. Other modes have none.
    pub fn shots(&self) -> &[Shot] {
        self.pinball_rules().map_or(&[], |rules| &rules.shots)
    }

    pub fn task(&self, index: u32) -> Option<&Task> {
        self.pinball_rules()?.tasks.get(index as usize)
    }

    /// Whether a task is one of the missions, or the wizard mode that follows them.
    pub fn is_mission(&self, task: u32) -> bool {
        let missions = self.pinball_rules().and_then(|rules| rules.missions.as_ref());
        missions.is_some_and(|it| it.with_wizard().any(|index| index == task as usize))
    }

    /// The part with this id.
    pub fn find(&self, id: &str) -> Option<PartId> {
        self.parts.iter().position(|part| part.id == id)
    }

    /// Whether a point is on the table.
    pub fn contains(&self, point: Vec2) -> bool {
        is_within(point, self.size)
    }
}

fn is_within(point: Vec2, size: Vec2) -> bool {
    (0.0..=size.x).contains(&point.x) && (0.0..=size.y).contains(&point.y)
}

/// Finds the one part that serves balls, which must be of the mode's own kind.
fn find_ball_source(parts: &mut [Part], mode: Mode, size: Vec2) -> Result<PartId, Error> {
    let (name, is_right): (_, fn(&Kind) -> bool) = match mode {
        Mode::Pinball | Mode::Run => ("plunger", |kind| matches!(kind, Kind::Plunger(_))),
        Mode::Pegs | Mode::Volley => ("launcher", |kind| matches!(kind, Kind::Launcher(_))),
        Mode::Bricks => ("paddle", |kind| matches!(kind, Kind::Paddle(_))),
    };
    let mut sources = Vec::new();
    for (index, part) in parts.iter_mut().enumerate() {
        if let Some(source) = part.kind.ball_source_mut() {
            sources.push((index, source.place()));
        }
    }
    match sources[..] {
        [(_, place)] if !is_within(place, size) => {
            Err(Error::new(format!("the {name} is off the table")))
        }
        [(index, _)] if is_right(&parts[index].kind) => Ok(index),
        _ => Err(Error::new(format!(
            "expected exactly one {name}, and nothing else that serves balls"
        ))),
    }
}
