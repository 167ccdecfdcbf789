//! The table file: reading it, checking it, and what it comes to once loaded.

mod art;
mod layouts;
mod part_list;
mod pinball_rules;
mod rules;
mod schema;
mod tasks;
mod templates;
mod theme;
mod tuning;

pub use art::{Art, Layer};
pub use pinball_rules::{BallSave, Bonus, Combo, Lanes, Link, PinballRules, Shot};
pub use rules::{BrickRules, Mode, ModeRules, PegRules, Rules};
pub use schema::schema;
pub use tasks::{Action, Lasts, MOST as MOST_TASKS, Missions, Starts, Style, Task};
pub use theme::{Images, Theme};
pub use tuning::{Knob, Overrides, Tuning};

use self::part_list::PartList;
use crate::data::{self, Digest, Fault, Json, Limit, Read};
use crate::event::PartId;
use crate::format::Picture;
use crate::parts::{Fixtures, Kind, Part};
use crate::physics::{Vec2, vec2};

/// The newest `format` that this version reads.
const FORMAT: u32 = 1;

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
    /// For each part, the place in the file's list of the entry that made it.
    pub entries: Vec<usize>,
    /// The file as plain JSON, for saved games and replays to carry.
    pub source: String,
    /// Of all that the file says.
    pub digest: Digest,
}

/// A table or a level for Danzhu. Units are pixels, seconds and degrees, with y down.
#[derive(Read)]
struct TableFile {
    #[key(name = "$schema", default)]
    _schema: String,
    #[key(name = "format", 1..=1)]
    _format: u32,
    id: String,
    name: String,
    mode: Mode,
    /// The score display covers the top 112 of the default size. Any other is fitted below it.
    #[key(100..=4096, default = vec2(640.0, 1136.0))]
    size: Vec2,
    #[key(6..=40, default = 14.0)]
    ball_radius: f64,
    #[key(default)]
    tuning: Overrides,
    /// The part that each letter of a grid or a pattern stands for.
    #[key(default)]
    legend: Json,
    parts: Vec<Json>,
    #[key(default)]
    rules: Json,
    #[key(default)]
    theme: Theme,
    #[key(default)]
    art: Vec<Art>,
}

impl Table {
    pub fn parse(text: &str) -> Result<Self, Fault> {
        Self::from_json(&data::parse(text, Limit::FILE)?)
    }

    pub fn from_json(json: &Json) -> Result<Self, Fault> {
        data::check_format(json, FORMAT)?;
        let file: TableFile = data::read(json)?;
        art::check(&file.art).map_err(|fault| fault.inside("art"))?;
        check_legend(&file.legend).map_err(|fault| fault.inside("legend"))?;
        let in_parts = |fault: Fault| fault.inside("parts");
        let mut list = PartList::read(&file.parts, &file.legend).map_err(in_parts)?;
        let server = find_server(&mut list.parts, file.mode, file.size).map_err(in_parts)?;
        let mut rules =
            Rules::of_mode(file.mode, &file.rules).map_err(|fault| fault.inside("rules"))?;
        if let ModeRules::Pinball(rules) = &mut rules.mode {
            rules.link(&list).map_err(|fault| fault.inside("rules"))?;
        }
        Ok(Self {
            id: file.id,
            name: file.name,
            mode: file.mode,
            size: file.size,
            ball_radius: file.ball_radius,
            tuning: file.tuning,
            parts: list.parts,
            fixtures: list.fixtures,
            server,
            rules,
            theme: file.theme,
            art: file.art,
            entries: list.entries,
            source: json.to_string(),
            digest: Digest::default().and_json(json),
        })
    }

    /// Hands over every image that it names.
    pub fn find_pictures<'a>(&'a self, take: &mut dyn FnMut(&'a Picture)) {
        self.theme.images.all().for_each(&mut *take);
        art::find_pictures(&self.art, take);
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

fn check_legend(legend: &Json) -> Result<(), Fault> {
    for (letter, keys) in if legend.is_null() { &[] } else { legend.entries()? } {
        if letter.chars().count() != 1 {
            return Err(Fault::new("expected a key of one letter").inside(letter));
        }
        keys.entries().map_err(|fault| fault.inside(letter))?;
    }
    Ok(())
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
            Err(Fault::new(&format!("the {name} is off the table")))
        }
        [(index, _)] if is_right(&parts[index].kind) => Ok(index),
        _ => Err(Fault::new(&format!(
            "expected exactly one {name}, and nothing else that serves balls"
        ))),
    }
}
