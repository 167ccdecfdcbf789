//! A pinball table's rules, as data.

use schemars::JsonSchema;
use serde::Deserialize;

use super::Mode;
use super::limits::check_limit;
use super::part_list::PartList;
use super::script::{Deed, MAX_RULES, Rule, own_counters};
use super::tasks::{self, Lasts, MAX_TASKS, Missions, Task};
use crate::error::Error;
use crate::event::PartId;
use crate::json::{self, Number, Whole};
use crate::parts::{Kind, Part};

/// Sets of lanes are kept as the bits of a `u32`.
const MAX_SET: usize = 32;
const MAX_GOALS: usize = 3;

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct PinballRules {
    pub ball_save: Option<BallSave>,
    pub lanes: Vec<Lanes>,
    pub bonus: Option<Bonus>,
    pub shots: Vec<Shot>,
    pub combo: Option<Combo>,
    /// Everything else: skill shots, locks, multiballs, missions and wizard modes.
    modes: Vec<Task>,
    /// What format 1 has in place of `modes`. One with no shots finishes as it starts.
    pub tasks: Vec<Task>,
    pub missions: Option<Missions>,
    /// These hold for the whole game.
    always: Vec<Rule>,
    /// What earns each of the table's stars, in words. A `star` action gives it.
    pub goals: Vec<String>,
    /// The places of the tasks, from the highest priority down.
    #[serde(skip)]
    pub stack: Vec<usize>,
    /// Every rule, and the task that it belongs to if any does.
    #[serde(skip)]
    pub rulebook: Vec<(Option<usize>, Rule)>,
    #[serde(skip)]
    pub counter_count: usize,
}

/// The id of a part or of a task.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(from = "String")]
#[schemars(with = "String")]
pub struct Link {
    pub(super) name: String,
    /// Found as the table loads.
    pub index: usize,
}

impl From<String> for Link {
    fn from(name: String) -> Self {
        Self { name, index: 0 }
    }
}

/// A ball that drains soon after its launch comes back, once.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct BallSave {
    #[serde(with = "Whole::<1, 60>")]
    pub seconds: u32,
    pub lamp: Link,
}

/// Lanes that each light a lamp. The flippers move the lit lamps along, and lighting them all
/// raises the bonus multiplier.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Lanes {
    /// From left to right.
    pub parts: Vec<Link>,
    pub lamps: Vec<Link>,
    #[serde(with = "Whole::<0, 1_000_000>")]
    pub points: u32,
}

/// Paid at the end of a ball: a share of what that ball scored, times the multiplier.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Bonus {
    #[serde(with = "Number::<0, 1>")]
    pub share: f64,
    /// For 2×, 3× and so on. The last is the most that the multiplier reaches.
    pub lamps: Vec<Link>,
}

/// Something to aim at. It is made by hitting its part, or for a bank by dropping every target.
/// Its lamp shows when a task wants that part.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Shot {
    pub part: Link,
    pub lamp: Link,
    #[serde(with = "Whole::<0, 1_000_000>")]
    pub points: u32,
}

/// Different shots, each soon after the last. The second scores `points`, the third twice that.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Combo {
    #[serde(with = "Whole::<1, 60>")]
    pub seconds: u32,
    #[serde(with = "Whole::<0, 1_000_000>")]
    pub points: u32,
}

/// Finds what the rules name.
pub(super) struct Linker<'a> {
    list: &'a PartList,
    pub mode: Mode,
    pub tasks: Vec<String>,
}

impl<'a> Linker<'a> {
    /// For rules that have no tasks.
    pub fn new(list: &'a PartList, mode: Mode) -> Self {
        Self { list, mode, tasks: Vec::new() }
    }

    pub fn is_bank(&self, part: PartId) -> bool {
        self.mode == Mode::Pinball && matches!(self.list.parts[part].kind, Kind::DropTargets(_))
    }

    /// Finds a part of the right sort, which an error calls `what`.
    pub fn find(
        &self,
        link: &mut Link,
        what: &str,
        is_right: fn(&Part) -> bool,
    ) -> Result<(), Error> {
        let parts = &self.list.parts;
        match self.list.find(&link.name) {
            Some(index) if is_right(&parts[index]) => {
                link.index = index;
                Ok(())
            }
            _ => {
                Err(link
                    .missing(what, parts.iter().filter(|part| is_right(part)).map(|part| &part.id)))
            }
        }
    }

    pub fn part(&self, link: &mut Link) -> Result<(), Error> {
        self.find(link, "part", |part| !matches!(part.kind, Kind::Lamp(_)))
    }

    pub fn lamp(&self, link: &mut Link) -> Result<(), Error> {
        self.find(link, "lamp", |part| matches!(part.kind, Kind::Lamp(_)))
    }

    pub fn task(&self, link: &mut Link) -> Result<(), Error> {
        let found = self.tasks.iter().position(|id| *id == link.name);
        link.index = found.ok_or_else(|| link.missing("task", self.tasks.iter()))?;
        Ok(())
    }
}

impl Link {
    fn missing<'a>(&self, what: &str, ids: impl Iterator<Item = &'a String>) -> Error {
        let meant = json::nearest(&self.name, &ids.map(String::as_str).collect::<Vec<_>>());
        let advice = meant.map_or(String::new(), |id| format!(": did you mean `{id}`?"));
        Error::new(format!("there is no {what} `{}`{advice}", self.name))
    }
}

impl Lanes {
    fn link(&mut self, linker: &Linker) -> Result<(), Error> {
        for part in &mut self.parts {
            linker.part(part)?;
        }
        for lamp in &mut self.lamps {
            linker.lamp(lamp)?;
        }
        if self.lamps.len() != self.parts.len() || !(1..MAX_SET).contains(&self.parts.len()) {
            return Err(Error::new("expected 1 to 31 parts, and a lamp for each"));
        }
        Ok(())
    }
}

impl PinballRules {
    /// Finds every part, lamp and task that the rules name, and checks that the rules can be met.
    pub(super) fn link(&mut self, list: &PartList) -> Result<(), Error> {
        let key = self.adopt_modes()?;
        let tasks = self.tasks.iter().map(|task| task.id.clone()).collect();
        let linker = Linker { list, mode: Mode::Pinball, tasks };
        if let Some(save) = &mut self.ball_save {
            linker.lamp(&mut save.lamp).map_err(|error| error.in_key("ballSave"))?;
        }
        if let Some(bonus) = &mut self.bonus {
            for lamp in &mut bonus.lamps {
                linker.lamp(lamp).map_err(|error| error.in_key("bonus"))?;
            }
        }
        for (index, lanes) in self.lanes.iter_mut().enumerate() {
            lanes.link(&linker).map_err(|error| error.in_item(index).in_key("lanes"))?;
        }
        for (index, shot) in self.shots.iter_mut().enumerate() {
            let in_shot = |error: Error| error.in_item(index).in_key("shots");
            linker.part(&mut shot.part).map_err(in_shot)?;
            linker.lamp(&mut shot.lamp).map_err(in_shot)?;
        }
        let counters = own_counters(self.deeds())?;
        self.counter_count = counters.len();
        self.check_goals().map_err(|error| error.in_key("goals"))?;
        tasks::link(&mut self.tasks, &linker, &counters).map_err(|error| error.in_key(key))?;
        if let Some(missions) = &mut self.missions {
            missions.link(&self.tasks, &linker).map_err(|error| error.in_key("missions"))?;
        }
        self.gather_rules(&linker, &counters)
    }

    /// Makes the modes the tasks, and stacks them. Returns the key that the file has them under.
    fn adopt_modes(&mut self) -> Result<&'static str, Error> {
        let key = match (self.modes.is_empty(), self.tasks.is_empty()) {
            (true, _) => "tasks",
            (_, true) => "modes",
            _ => return Err(Error::new("expected `modes` or `tasks`, and not both")),
        };
        for mut mode in self.modes.drain(..) {
            mode.waits = mode.shots.is_empty() && (mode.seconds > 0 || mode.lasts != Lasts::Game);
            self.tasks.push(mode);
        }
        check_limit(self.tasks.len(), MAX_TASKS, key).map_err(|error| error.in_key(key))?;
        for (index, task) in self.tasks.iter().enumerate() {
            let place = self.stack.partition_point(|&it| self.tasks[it].priority >= task.priority);
            self.stack.insert(place, index);
        }
        Ok(key)
    }

    /// Every action, wherever it is.
    pub fn deeds(&self) -> impl Iterator<Item = &Deed> {
        let own = self.tasks.iter().flat_map(|task| &task.rules);
        let rules = own.chain(&self.always).chain(self.rulebook.iter().map(|(_, rule)| rule));
        let lists = self.tasks.iter().flat_map(|task| [&task.first, &task.then, &task.otherwise]);
        lists.chain(rules.map(|rule| &rule.then)).flatten()
    }

    fn check_goals(&self) -> Result<(), Error> {
        check_limit(self.goals.len(), MAX_GOALS, "goals")?;
        for star in 1..=MAX_GOALS {
            let is_given =
                self.deeds().any(|it| matches!(*it, Deed::Star(n) if n as usize == star));
            match (is_given, star <= self.goals.len()) {
                (true, false) => return Err(Error::new(format!("star {star} has no goal"))),
                (false, true) => return Err(Error::new(format!("nothing gives star {star}"))),
                _ => {}
            }
        }
        Ok(())
    }

    fn gather_rules(&mut self, linker: &Linker, counters: &[String]) -> Result<(), Error> {
        for (index, mut rule) in self.always.drain(..).enumerate() {
            let linked = if rule.when.is_modes_own() {
                Err(Error::new("that is only for a mode's own `rules`").in_key("when"))
            } else {
                rule.link(linker, counters, &[])
            };
            linked.map_err(|error| error.in_item(index).in_key("always"))?;
            self.rulebook.push((None, rule));
        }
        for &index in &self.stack {
            self.rulebook.extend(self.tasks[index].rules.drain(..).map(|rule| (Some(index), rule)));
        }
        check_limit(self.rulebook.len(), MAX_RULES, "rules")
    }

    /// The lamp that points at a part, as a shot or as a lane.
    pub fn lamp_of(&self, part: PartId) -> Option<PartId> {
        let shots = self.shots.iter().map(|shot| (&shot.part, &shot.lamp));
        let lanes = self.lanes.iter().flat_map(|lanes| lanes.parts.iter().zip(&lanes.lamps));
        shots.chain(lanes).find(|(link, _)| link.index == part).map(|(_, lamp)| lamp.index)
    }
}
